"""The github dialect: markdown-it-py, with a named rule for each thing that the manual adds."""

from functools import cache

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token

from ninefold_site.lessons.markdown.github import (
    attributes,
    boxes,
    emoji,
    emphasis,
    footnotes,
    formulas,
    html_blocks,
    indentation,
    links,
    tight_headings,
)
from ninefold_site.lessons.markdown.raw_html import RawHtml
from ninefold_site.lessons.markdown.source import FencedBlock, Source

RULES = (
    *(boxes, footnotes, html_blocks, indentation, tight_headings),
    *(attributes, emoji, emphasis, formulas, links),
)
MOST_LEVELS = 100  # of tokens; the library drops what is deeper, so this is past our own limit


class _AnyAddress(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """An author may write raw HTML anyway, and a `file:` address needs its warning."""
        return True


@cache
def parser() -> MarkdownIt:
    options = {"maxNesting": MOST_LEVELS, "xhtmlOut": False, "tasklists": True}
    markdown = _AnyAddress("commonmark", options).enable(["table", "strikethrough"])
    for rule in RULES:
        markdown.use(rule.plugin)
    return markdown


def to_html(text: str, source: Source) -> str:
    environment = {"source": source}
    # The last line of a fence that is never closed must end like any other.
    tokens = parser().parse(text.removesuffix("\n") + "\n", environment)
    everything = [inner for token in tokens for inner in (token, *(token.children or ()))]
    raw = [token for token in everything if token.type in ("html_block", "html_inline")]
    raw_html = RawHtml((token.content for token in raw), source)
    for token in raw:
        token.content = raw_html.html(token.content, block=token.block)
    for token in everything:
        if token.type == "fence":
            token.type, token.content = "html_block", source.set_aside(_fenced(token)) + "\n"
        elif token.tag == "s":
            token.tag = "del"
    html: str = parser().renderer.render(tokens, parser().options, environment)
    return html


def _fenced(token: Token) -> FencedBlock:
    start, end = token.map or (0, 0)
    label, body = unescapeAll(token.info).strip(), token.content.split("\n")[:-1]
    return FencedBlock(label, start + 1, body, closed=end - start == len(body) + 2)
