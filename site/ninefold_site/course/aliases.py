"""The earlier names of renamed lessons."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from ninefold_site.course.pages import Page, is_markdown, page_name
from ninefold_site.problems import Report

# Folders that every system can make, and that stay within the site.
PART = r'(?![. ])[^/\\:*?"<>|#\x00-\x1f]{1,80}(?<![. ])'
NAME = re.compile(rf"{PART}(/{PART}){{0,9}}")
OUR_FILES = ("index.html", "404.html", "sitemap.xml", "service-worker.js")


def read_aliases(
    pages: Sequence[Page], homes: Mapping[str, str], files: Collection[str], report: Report
) -> dict[str, str]:
    """Each earlier name, with its lesson's name today. One translation speaks for all."""
    aliases: dict[str, str] = {}
    taken = {page.name.casefold(): page for page in pages}
    published = {path.casefold() for path in files}
    for page in pages:
        for line, written in listed_aliases(page):
            if "#" in written:  # see lessons/moved_anchors.py
                continue
            name = alias_name(written)
            rival = taken.get(name.casefold())
            if not NAME.fullmatch(name):
                cause = "is not a lesson's name, such as old-name or unit-1/old-name"
            elif rival and rival.name != page.name:
                cause = f"is the address of {rival.path}"
            elif any(_is_in_the_way(home + name, published) for home in homes.values()):
                cause = "is the address of a file"
            else:
                if not rival:
                    aliases[name], taken[name.casefold()] = page.name, page
                continue
            report.note(page.file, line, f"the alias “{written}” {cause}, so it is left out.")
    return aliases


def listed_aliases(page: Page) -> Iterator[tuple[int, str]]:
    """Each as it was written, after the number of its line."""
    listed = "" if page.borrowed_from else page.meta.get("aliases", "")
    for entry in filter(None, listed.split("\n")):
        line, _, written = entry.partition(" ")
        yield int(line), written


def alias_name(written: str) -> str:
    path = unicodedata.normalize("NFC", written).strip("/")
    return page_name(path if is_markdown(path) else f"{path}.md")


def _is_in_the_way(route: str, files: Collection[str]) -> bool:
    page = PurePosixPath(route.casefold(), "index.html")
    is_ours = route.startswith("assets/") or any(part in OUR_FILES for part in page.parent.parts)
    return is_ours or any(str(path) in files for path in (page, *page.parents))
