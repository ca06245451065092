"""book.toml and SUMMARY.md. Preprocessors and renderers are never run."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course.config import read_toml
from ninefold_site.course.dialect import Dialect
from ninefold_site.course.project import Listed, Project, Stated
from ninefold_site.course.text import read_text
from ninefold_site.problems import Report

SUMMARY = "SUMMARY.md"
MAX_LENGTH = 500_000
MAX_NESTING = 100  # a list and its item count one each
LISTS = ("bullet_list", "ordered_list")


def read_book(file: Path, encoding: str, report: Report, cache: BuildCache) -> Project:
    table, text = read_toml(file, encoding, report)
    book = table.get("book")

    def stated(key: str) -> Stated | None:
        value = book.get(key, "") if isinstance(book, dict) else ""
        found = re.search(rf"^[ \t]*(book\.)?{key}\b", text, re.MULTILINE)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        if not isinstance(value, str):
            report.note(file, line, f"{key} is left out: it must be text in quotes.")
            return None
        return Stated(value.strip(), file, line) if value.strip() else None

    title = stated("title")
    source = stated("src") or Stated("src", file, 1)
    dialect = Dialect(file.parent, mdbook=True)
    return Project(dialect, source, title.text if title else "", stated("language"))


def read_summary(file: Path, encoding: str, report: Report, cache: BuildCache) -> Sequence[Listed]:
    read = partial(_summary, file, encoding)
    return cache.get_checked("summary", (file, file.read_bytes()), read, report)


def _summary(file: Path, encoding: str, report: Report) -> list[Listed]:
    text = read_text(file, encoding, Report())  # it is also a page, and is reported as one
    if len(text) > MAX_LENGTH:
        cause = f"no order is taken from this: it is past the limit of {MAX_LENGTH:,} characters."
        report.note(file, 1, cause)
        return []
    tokens = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).parse(text)
    try:
        return _contents(SyntaxTreeNode(tokens), file, report)
    except RecursionError:  # emphasis has no limit of its own
        report.note(file, 1, "no order is taken from this: its marks are nested too deeply.")
        return []


def _contents(summary: SyntaxTreeNode, file: Path, report: Report) -> list[Listed]:
    blocks = [block for block in summary.children if block.type != "html_block"]
    contents: list[Listed] = []
    part = contents
    for block in blocks:
        if block.tag == "h1" and block is not blocks[0]:  # the first is the summary's own title
            part = []
            contents.append(Listed(_plain(block), None, part))
        elif block.type in LISTS:
            part += _items(block, file, report)
        elif block.type == "paragraph":  # prefix and suffix chapters, which belong to no part
            contents += _links(block, file)
    return contents


def _items(listing: SyntaxTreeNode, file: Path, report: Report) -> Iterator[Listed]:
    for item in listing.children:
        own = [block for block in item.children if block.type == "paragraph"]
        links = [link for block in own for link in _links(block, file)]
        lists = [block for block in item.children if block.type in LISTS]
        children = [child for block in lists for child in _items(block, file, report)]
        if not links:
            links = [Listed(" ".join(map(_plain, own)), None)]
            cause = "this entry has no link. Write [Title](page.md), with %20 for a space."
            report.note(file, _line(item), cause)
        yield replace(links[0], children=children)
        yield from links[1:]


def _links(paragraph: SyntaxTreeNode, file: Path) -> Iterator[Listed]:
    line = _line(paragraph)
    for node in paragraph.walk():
        line += node.type in ("softbreak", "hardbreak")
        if node.type == "link":
            path = unquote(str(node.attrs["href"]))  # a draft has none
            yield Listed(_plain(node), Stated(path, file, line) if path else None)


def _plain(title: SyntaxTreeNode) -> str:
    nodes = list(title.walk())
    kept = ["text", "code_inline"]
    if not any(n.type == "html_inline" and n.content.startswith(("</", "<!")) for n in nodes):
        kept.append("html_inline")  # the <T> of Box<T>
    words = (n.content if n.type in kept else " " * n.type.endswith("break") for n in nodes)
    return "".join(words).strip()


def _line(block: SyntaxTreeNode) -> int:
    return block.map[0] + 1 if block.map else 1
