"""Names that a course's files cannot have in a site."""

import os
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from ninefold_site.course import Course
from ninefold_site.problems import Report

# Files of ours that a course's own replace, and what that costs. A 404.html or sitemap.xml is free.
REPLACEABLE = {
    "service-worker.js": "the site will not work offline",
    "assets/licences.txt": "the site will not give the licences of its libraries",
}
# Files of ours that a site cannot do without.
RESERVED = (
    "assets/ninefold-inventory.json",
    "assets/ninefold-sizes.json",
    "assets/search/pagefind.js",
    "assets/search/pagefind-entry.json",
)


def refuse_undecodable_names(course: Course, report: Report) -> None:
    """Raises Failure, since no page, link or address can be made of such a name."""
    named = {page.path: page.file for page in course.pages} | dict(course.files)
    if not all(map(course.config.title.into, course.homes)):  # it is then the site's title
        named[course.folder.resolve().name] = course.folder.resolve()
    odd = [file for name, file in named.items() if _legible(name) != name]
    for file in odd:
        report.error(Path(_legible(str(file))), 1, "this name is not UTF-8. Rename it.")
    if odd:
        report.conclude(strict=False)


def report_taken_names(course: Course, report: Report) -> None:
    """Says where a course's file and one of ours have the same name."""
    for name, cost in REPLACEABLE.items():
        if name in course.files:
            cause = f"this takes the place of Ninefold's own {name}, so {cost}. Rename it."
            report.note(course.files[name], 1, cause)
    for name in course.files.keys() & RESERVED:
        cause = "this is not published, as Ninefold needs its name. Rename it."
        report.note(course.files[name], 1, cause)
    for name in course.files.keys() & _folders_of(RESERVED):
        report.error(course.files[name], 1, "Ninefold needs this name for a folder. Rename it.")


def _folders_of(names: Collection[str]) -> set[str]:
    return {str(folder) for name in names for folder in PurePosixPath(name).parents}


def _legible(name: str) -> str:
    """Python holds a byte that it cannot decode as half of a surrogate pair."""
    if not any("\ud800" <= character <= "\udfff" for character in name):
        return name
    return os.fsencode(name).decode(errors="backslashreplace")
