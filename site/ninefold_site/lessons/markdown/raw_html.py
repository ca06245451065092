"""HTML among Markdown, and what only looks like it, such as `<stdio.h>` and `vector<int>`."""

import re
from collections.abc import Iterable
from html import escape

from markdown.util import BLOCK_LEVEL_ELEMENTS

VALUE = r""""[^"]*+"|'[^']*+'|[^\s"'<>`]++"""
ATTRIBUTE = re.compile(rf"\s++(?P<key>[a-zA-Z_:@][\w:.-]*+)(?:\s*+=\s*+(?P<value>{VALUE}))?")
ATTRIBUTES = rf"(?>(?:\s++[a-zA-Z_:@][\w:.-]*+(?:\s*+=\s*+(?:{VALUE}))?)*)"
TAG = re.compile(rf"</?(?P<name>[a-zA-Z][a-zA-Z0-9-]*+)(?P<attributes>{ATTRIBUTES})\s*+/?>")
COMMENT = r"<!--(?>(?:(?!<!--|-->)[\s\S])*)-->"
NAME = re.compile(r"</?([a-zA-Z][a-zA-Z0-9]*+)(?=[\s>]|/>|$)")
CLOSING = re.compile(r"</([a-zA-Z][a-zA-Z0-9-]*+)\s*>")
ANGLE = re.compile(rf"{COMMENT}|{TAG.pattern}|<(?=[a-zA-Z][\w./]*+>)|<!--")
MARKDOWN_ATTRIBUTE = re.compile(r"""\smarkdown(?:=["']?\w+["']?)?(?=[\s>])""")

VERBATIM = ("pre", "script", "style", "textarea")
# The rest are common words too: #include <map>.
BLOCKS = frozenset(BLOCK_LEVEL_ELEMENTS) - {"map", "group", "output", "object", "option", "math"}
NEVER_CLOSED = re.compile(r"(?i:br|hr|wbr)|p|li|d[dt]|t[dhr]|thead|tbody|tfoot|col|colgroup")


def starts_block(line: str, *, in_paragraph: bool) -> bool:
    if line.startswith("<!--"):
        return True
    tag = TAG.match(line)
    alone = not line[tag.end() :].strip() if tag else ">" not in line
    name = NAME.match(line)
    if name and name[1].lower() in BLOCKS:
        # "<script> runs code" is a sentence, and must not swallow the page.
        return alone or not tag or "<" in line[1:] or line[tag.end()] != " " or "=" in tag[0]
    return bool(tag and "=" in tag[0] and alone and not in_paragraph)


def verbatim_end(line: str) -> str:
    """What ends the block that this line starts, if a blank line does not."""
    if line.startswith("<!--"):
        return "-->"
    name = NAME.match(line)
    return (
        f"</{name[1].lower()}>" if name and line[1] != "/" and name[1].lower() in VERBATIM else ""
    )


def invites_markdown(line: str) -> bool:
    """Whether Markdown may follow at once, with no blank line."""
    line = line.rstrip()
    ends = ("</summary>", "<details>", "<details open>", "</details>")
    return line.endswith(ends) or (line.endswith(">") and asks_for_markdown(line))


def asks_for_markdown(html: str) -> bool:
    return "markdown" in html and any(
        MARKDOWN_ATTRIBUTE.search(tag["attributes"] + " ") for tag in TAG.finditer(html)
    )


class Tags:
    """Tells a page's tags from its words in angle brackets: those are never closed."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.closed = {name for text in texts for name in CLOSING.findall(text)}

    def html(self, tag: re.Match[str]) -> str:
        """For a match of TAG."""
        name, written = tag["name"], tag[0]
        if not self._is_real(tag):
            return escape(written, quote=False)
        if "markdown" in written:
            written = MARKDOWN_ATTRIBUTE.sub("", written)
        if name in ("table", "pre") and written[1] != "/" and "tabindex" not in written:
            return f'<{name} tabindex="0"{written[len(name) + 1 :]}'  # it may scroll
        return written

    def block(self, html: str) -> str:
        def replace(found: re.Match[str]) -> str:
            if found["name"]:
                return self.html(found)
            return found[0] if found[0].endswith("-->") else escape(found[0])

        # A script's own angle brackets are not ours to judge.
        code = re.search(r"<(?:script|style|textarea)\b", html, re.IGNORECASE)
        end = code.start() if code else len(html)
        return ANGLE.sub(replace, html[:end]) + html[end:]

    def _is_real(self, tag: re.Match[str]) -> bool:
        name, attributes = tag["name"], tag["attributes"]
        if "=" in attributes or tag[0].endswith("/>"):
            return True
        if len(name) == 1 and name != "p":
            return not attributes and name in self.closed  # not a<b and c>d, nor List<B>
        return bool(NEVER_CLOSED.fullmatch(name)) or not self.closed.isdisjoint(
            (name, name.lower())
        )
