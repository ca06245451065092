"""A page's blocks, and the lines that open them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ninefold_site.lessons.markdown import raw_html
from ninefold_site.lessons.markdown.cursor import TAB, LineCursor

Container = Literal["page", "quote", "item", "box", "fold", "tab", "footnote"]
Leaf = Literal["paragraph", "heading", "rule", "fence", "code", "html", "table"]

FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
# Two hashes need no space, as in MkDocs; one does, or #include would be a heading.
HEADING = re.compile(r"#{1,6}+(?=[ \t\u3000]|$)|#{2,6}+(?=[^\W\d])")
RULE = re.compile(r"([-*_])(?>(?:[ \t]*+\1){2,})[ \t]*")
ITEM = re.compile(r"(?:[-*+]|[0-9]{1,9}[.)])(?=[ \t]|$)")
BOX = re.compile(r"""(!!!|\?\?\?\+?) ?(?=[\w"])([\w -]*+(?:["“].*["”])?)[ \t]*""")
TAB_TITLE = re.compile(r"""(===[!+]{0,2}) +["“](.*)["”][ \t]*""")
FOOTNOTE = re.compile(r"\[\^([^\[\]]+)\]:")
MARKS = frozenset("`~#-*_+0123456789>!?=[<")
TOKEN = re.compile("\ue000widget[0-9]+\ue001")  # the label of a fence that is drawn later


@dataclass(slots=True)
class Block:
    kind: Container | Leaf
    line: int
    mark: str = ""  # what opened it, such as ``` or 1. or ##
    label: str = ""  # what followed the mark
    indent: int = 0  # of the mark
    width: int = 0  # the indentation of what it holds
    spaced: bool = False  # whether a blank line came before it
    closed: bool = False
    lines: list[str] = field(default_factory=list)
    children: list["Block"] = field(default_factory=list)

    def descendants(self) -> Iterator["Block"]:
        waiting = self.children[::-1]
        while waiting:
            block = waiting.pop()
            yield block
            waiting += block.children[::-1]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


def opening(line: LineCursor, *, in_paragraph: bool) -> Block | None:
    """The block that starts here, if any. A container's mark is taken from the line."""
    words, number, indent = line.words.replace("\xa0", " "), line.number, line.indent
    if words[0] not in MARKS:
        return None
    if words[0] == ">":
        line.take(1)
        line.dedent(1)
        return Block("quote", number)
    if words[0] == "<":
        starts = raw_html.starts_block(words, in_paragraph=in_paragraph)
        return Block("html", number, raw_html.verbatim_end(words)) if starts else None
    if found := FENCE.match(words):
        return Block("fence", number, found[0], words[found.end() :].strip(), indent)
    if found := HEADING.match(words):
        return Block("heading", number, found[0], lines=[_unclosed(words[found.end() :].strip())])
    if RULE.fullmatch(words):
        return Block("rule", number)
    if found := ITEM.match(words):
        return _item(line, found[0], in_paragraph)
    if found := BOX.fullmatch(words) or TAB_TITLE.fullmatch(words):
        line.take(len(words))
        kind: Container = "box" if words[0] == "!" else "fold" if words[0] == "?" else "tab"
        return Block(kind, number, found[1], found[2].strip(), indent, indent + TAB)
    if found := FOOTNOTE.match(words):
        line.take(found.end())
        line.dedent(line.indent)
        return Block("footnote", number, "", found[1], indent, indent + TAB)
    return None


def _item(line: LineCursor, mark: str, in_paragraph: bool) -> Block | None:
    empty = not line.words[len(mark) :].strip()
    # A sentence may wrap just before a year, or before a lone dash.
    if in_paragraph and (empty or mark[:-1] not in ("", "1")):
        return None
    indent = line.indent
    line.take(len(mark))
    gap = 1 if empty or line.indent > TAB else line.indent
    line.dedent(gap)
    return Block("item", line.number, mark, "", indent, indent + len(mark) + gap)


def _unclosed(heading: str) -> str:
    """Without closing hashes, though C# keeps its own."""
    bare = heading.rstrip("#")
    return bare.rstrip() if bare[-1:] in " \t" else heading
