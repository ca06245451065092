"""A course's Markdown files as pages: their languages, names, addresses and order."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course.front_matter import split_front_matter
from ninefold_site.course.text import read_text
from ninefold_site.problems import Report


@dataclass(frozen=True)
class Page:
    file: Path
    path: str  # within the course: en/a/b.md
    language: str
    name: str  # the same in every translation: a/b, or empty for the home page
    route: str  # where it is published: en/a/b/
    meta: Mapping[str, str]
    text: str
    borrowed_from: str = ""  # the language of its text, if it stands in for a translation

    @property
    def course_folder(self) -> Path:
        return self.file.parents[self.path.count("/")]

    @property
    def folder(self) -> str:
        """Within the course. Its code runs there."""
        return self.path.rpartition("/")[0]

    @property
    def draft(self) -> bool:
        return self.meta.get("draft") == "true"

    @property
    def numbered(self) -> bool:
        """False for a side road or a page of reference."""
        return self.meta.get("numbered") != "false"


def is_markdown(path: str) -> bool:
    return path.lower().endswith((".md", ".markdown"))


def page_name(path: str) -> str:
    is_folders_page = _stem(path) in ("index", "readme")
    return path.rpartition("/" if is_folders_page else ".")[0]


def read_pages(
    folder: Path,
    markdown: list[str],
    homes: Mapping[str, str],
    encoding: str,
    report: Report,
    cache: BuildCache,
) -> list[Page]:
    pages: dict[str, Page] = {}
    # Each README comes last, to give way to its folder's index.
    for path in sorted(markdown, key=lambda path: _stem(path) == "readme"):
        file = cache.get(("file", path), folder, partial(folder.joinpath, path))
        language = next((name for name, home in homes.items() if path.startswith(home)), None)
        if language is None:
            if _stem(path) != "readme":
                where = ", ".join(homes.values())
                report.warn(file, 1, f"this page is not published. Move it into one of: {where}")
            continue
        name = page_name(path.removeprefix(homes[language]))
        route = homes[language] + (f"{name}/" if name else "")
        # Addresses that differ only in case are one folder on Windows and macOS.
        if rival := pages.get(route.casefold()):
            if (_stem(path), _stem(rival.path)) != ("readme", "index"):
                report.error(file, 1, f"this and {rival.file} would be the same page. Rename one.")
            continue
        read = partial(_read, file, encoding)
        meta, text = cache.get_checked(("text", path), file.read_bytes(), read, report)
        pages[route.casefold()] = Page(file, path, language, name, route, meta, text)
    return sorted(pages.values(), key=lambda page: _natural_order(page.name))


def with_stand_ins(pages: Sequence[Page], homes: Mapping[str, str]) -> list[Page]:
    """Adds the default language's page wherever another language lacks its own."""
    return sorted([*pages, *_stand_ins(pages, homes)], key=lambda page: _natural_order(page.name))


def _stand_ins(pages: Sequence[Page], homes: Mapping[str, str]) -> Iterator[Page]:
    default, *others = homes
    present = {(page.language, page.name) for page in pages}
    for language in others:
        for page in pages:
            if page.language == default and (language, page.name) not in present:
                route = homes[language] + page.route.removeprefix(homes[default])
                yield replace(page, language=language, route=route, borrowed_from=default)


def _read(file: Path, encoding: str, report: Report) -> tuple[dict[str, str], str]:
    return split_front_matter(read_text(file, encoding, report), file, report)


def _stem(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0].lower()


@functools.cache
def _natural_order(name: str) -> list[str | int]:
    """Lesson 2 before lesson 10, and a folder's own page before the pages in it."""
    parts = re.split(r"([0-9]+)", name.casefold().replace("/", "\0"))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
