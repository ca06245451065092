"""Finding the mkdocs.yml or book.toml that names a course's folder."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course.mdbook import SUMMARY, read_book, read_summary
from ninefold_site.course.mkdocs import read_mkdocs
from ninefold_site.course.project import Project
from ninefold_site.problems import Report

READERS = {"mkdocs.yml": read_mkdocs, "mkdocs.yaml": read_mkdocs, "book.toml": read_book}
PLACES = (".", "..", "../..")  # the last is for a folder such as docs/en


def project_folder(folder: Path, encoding: str = "") -> Path:
    """What `Course.dialect.project` will be. It reads no lesson."""
    project = find_project(folder, encoding, Report(), BuildCache())
    return project.dialect.project if project else folder


def find_project(folder: Path, encoding: str, report: Report, cache: BuildCache) -> Project | None:
    """Gives only notes, as a course builds without these files."""
    doubts = Report()  # why a file that is there was not used
    for place, file in _candidates(folder):
        found = Report()
        try:
            project = READERS[file.name](file, encoding, found, cache)
            if _names(project, folder, found):
                _as_notes(found, report)
                return _with_summary(project, folder, encoding, report, cache)
            if place == "." and (meant := _source(project)).is_dir():
                cause = f"this project's pages are in {meant}. You probably meant that folder"
                doubts.note(file, project.source.line, f"{cause}, which gets its title and order.")
        except OSError as error:
            found.error(file, 1, f"nothing is taken from this file: {error.strerror}.")
        if place != PLACES[-1]:
            doubts.problems |= {fault for fault in found.problems if fault.level == "error"}
    _as_notes(doubts, report)
    return None


def _candidates(folder: Path) -> Iterator[tuple[str, Path]]:
    for place in PLACES:
        for name in READERS:
            if (file := Path(os.path.normpath(folder / place / name))).is_file():
                yield place, file


def _source(project: Project) -> Path:
    """The folder of its Markdown. Some projects name a copy that a script makes: build/docs."""
    named = _named(project)
    return named if named.is_dir() else project.dialect.project / named.name


def _named(project: Project) -> Path:
    return Path(os.path.normpath(project.dialect.project / project.source.text.replace("\\", "/")))


def _names(project: Project, folder: Path, report: Report) -> bool:
    source = _source(project)
    if not (source.is_dir() and source.samefile(folder)):
        return False
    if source != _named(project):
        cause = f"there is no folder “{project.source.text}”, so it is taken to mean {source}."
        report.note(project.source.file, project.source.line, cause)
    return True


def _with_summary(
    project: Project, folder: Path, encoding: str, report: Report, cache: BuildCache
) -> Project:
    if not project.dialect.mdbook:
        return project
    if not (folder / SUMMARY).is_file():
        cause = f"this book has no {SUMMARY}, so its pages are in order of name."
        report.note(project.source.file, project.source.line, cause)
        return project
    return replace(project, contents=read_summary(folder / SUMMARY, encoding, report, cache))


def _as_notes(found: Report, report: Report) -> None:
    for problem in found.problems:
        report.note(problem.file, problem.line, problem.cause)
