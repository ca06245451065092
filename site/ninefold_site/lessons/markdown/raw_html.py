"""HTML among Markdown, and what only looks like it, such as `<stdio.h>` and `vector<int>`."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from html import escape, unescape

from markdown_it.common.html_blocks import block_names

from ninefold_site.lessons.markdown.source import Source
from ninefold_site.lessons.markdown.spans import DOLLARS, between_dollars

VALUE = r""""[^"]*+"|'[^']*+'|[^\s"'<>`]++"""
ATTRIBUTE = re.compile(rf"\s++(?P<key>[a-zA-Z_:@][\w:.-]*+)(?:\s*+=\s*+(?P<value>{VALUE}))?")
ATTRIBUTES = rf"(?>(?:\s++[a-zA-Z_:@][\w:.-]*+(?:\s*+=\s*+(?:{VALUE}))?)*)"
TAG = re.compile(rf"</?(?P<name>[a-zA-Z][a-zA-Z0-9-]*+)(?P<attributes>{ATTRIBUTES})\s*+/?>")
COMMENT = r"<!--(?>(?:(?!<!--|-->)[\s\S])*)-->"
CLOSING = re.compile(r"</([a-zA-Z][a-zA-Z0-9-]*+)\s*>")
ANGLE = re.compile(rf"{COMMENT}|{TAG.pattern}|<(?=[a-zA-Z][\w./]*+>)|<!--(?!-?>)")
NEVER_CLOSED = re.compile(r"(?i:br|hr|wbr)|p|li|d[dt]|t[dhr]|thead|tbody|tfoot|col|colgroup")
MARKDOWN_ATTRIBUTE = re.compile(r"""\smarkdown(?:=["']?\w+["']?)?(?=[\s>])""")
NOT_WORDS = re.compile(
    r"<(a|code|pre|script|style|textarea|svg|math)(?=[\s>]).*?(?:</\1>|\Z)"
    rf"|{COMMENT}|</?[a-z][\w-]*+{ATTRIBUTES}[^<>]*+>",
    re.DOTALL | re.IGNORECASE,
)


def with_words(html: str, change: Callable[[str], str]) -> str:
    """The HTML with each run of its words passed through `change`, other than links and code."""
    parts, done = [], 0
    for found in NOT_WORDS.finditer(html):
        parts += [change(html[done : found.start()]), found[0]]
        done = found.end()
    return "".join([*parts, change(html[done:])])


class RawHtml:
    """Tells a page's tags from its words in angle brackets: those are never closed."""

    def __init__(self, pieces: Iterable[str], source: Source) -> None:
        """`pieces` are all that the library took for HTML."""
        self.closed = {name for piece in pieces for name in CLOSING.findall(piece)}
        self.source = source

    def html(self, piece: str, *, block: bool) -> str:
        def judged(found: re.Match[str]) -> str:
            if not found["name"]:
                return found[0] if found[0].endswith("-->") else escape(found[0])
            opens_a_block = block and found["name"].lower() in block_names
            if opens_a_block or self._is_real(found):
                return MARKDOWN_ATTRIBUTE.sub("", found[0])
            return escape(found[0], quote=False)

        # A script's own angle brackets are not ours to judge.
        code = re.search(r"<(?:script|style|textarea)\b|<[?]|<!\[", piece, re.IGNORECASE)
        end = code.start() if code and block else len(piece)
        html = ANGLE.sub(judged, piece[:end]) + piece[end:]
        return with_words(html, self._with_formulas) if block and "$" in html else html

    def _is_real(self, tag: re.Match[str]) -> bool:
        name, attributes = tag["name"], tag["attributes"]
        if "=" in attributes or tag[0].endswith("/>") or MARKDOWN_ATTRIBUTE.search(tag[0]):
            return True
        if len(name) == 1 and name != "p":
            return not attributes and name in self.closed  # not a<b and c>d, nor List<B>
        return bool(NEVER_CLOSED.fullmatch(name)) or not self.closed.isdisjoint(
            (name, name.lower())
        )

    def _with_formulas(self, words: str) -> str:
        def mark(found: re.Match[str]) -> str:
            formula = between_dollars(found, warns=False)
            return self.source.set_aside(replace(formula, tex=unescape(formula.tex)))

        return DOLLARS.sub(mark, words)
