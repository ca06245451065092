"""mdBook's `{{#include FILE}}` and its kin, and the lines of Rust that it hides."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ninefold_site.lessons.includes.files import Included, ProjectFiles

LINK = re.compile(
    r"\\(?P<escaped>\{\{#[^{}]*\}\})"
    r"|\{\{\s*#(?P<kind>include|rustdoc_include|playground|playpen|title)\s+(?P<rest>[^{}]+)\}\}"
)
RANGE = re.compile(r"(?P<first>[0-9]{0,9})(?P<colon>:(?P<last>[0-9]{0,9}))?")
ANCHOR = re.compile(r"ANCHOR(?P<end>_END)?:\s*(?P<name>[\w-]+)")
HIDDEN = re.compile(r"\s*#(?: |$)")
DEEPEST = 10  # as in mdBook


def mdbook_lines(text: str, files: ProjectFiles) -> Iterator[Included]:
    for files.page_line, line in enumerate(text.split("\n"), 1):
        yield from files.take(_expanded(line, [files.page], files).split("\n"))


def without_hidden_lines(code: list[str]) -> list[str]:
    """A line that starts `# ` is there for the compiler alone, and `##` is a plain `#`."""
    return [re.sub(r"^(\s*)##", r"\1#", line) for line in code if not HIDDEN.match(line)]


def _expanded(text: str, within: Sequence[Path], files: ProjectFiles) -> str:
    def included(link: re.Match[str]) -> str:
        if link["escaped"] or link["kind"] == "title":
            return link["escaped"] or ""
        name, _, part = "".join(link["rest"].split()[:1]).partition(":")
        if len(within) > DEEPEST:
            files.note(f"“{name}” is not included: includes go only {DEEPEST} deep.")
            return ""
        if not (file := files.find(name, [within[-1].parent])):
            return link[0]
        lines = _part(files.read(file).removesuffix("\n").split("\n"), part)
        if lines is None:
            files.note(f"“{name}” has no anchor “{part}” to include.")
        code = _expanded("\n".join(lines or ()), [*within, file], files)
        code = f"```rust\n{code}\n```" if link["kind"].startswith("play") else code
        before = text[text.rfind("\n", 0, link.start()) + 1 : link.start()]
        return code.replace("\n", "\n" + before) if before.isspace() else code

    return LINK.sub(included, text)


def _part(lines: list[str], part: str) -> list[str] | None:
    """By line numbers, such as `2:10`, or between the comments that hold an anchor."""
    if span := RANGE.fullmatch(part):
        last = span["last"] if span["colon"] else span["first"]
        return lines[max(int(span["first"] or 1) - 1, 0) : int(last) if last else None]
    marks = [ANCHOR.search(line) for line in lines]
    places = [index for index, mark in enumerate(marks) if mark and mark["name"] == part]
    if not places:
        return None
    end = places[1] if len(places) > 1 else len(lines)
    return [lines[index] for index in range(places[0], end) if not marks[index]]
