"""Which lines of a page are code, rows or prose. Python-Markdown keeps no line numbers, so
markdown-it-py's blocks answer this for both dialects."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markdown_it.token import Token

from ninefold_site.lessons.markdown.github import parser
from ninefold_site.lessons.markdown.spans import CODE_SPAN

CODE_SPANS = re.compile(rf"(?<![`\\]){CODE_SPAN}")
LONGEST_SEARCH = 20_000  # characters; looking for a backtick's partner is quadratic


@lru_cache(maxsize=2)
def outline(text: str) -> Sequence[Token]:
    """The page's blocks, with nothing within a paragraph read."""
    tokens: list[Token] = []
    parser().block.parse(text, parser(), {}, tokens)
    return tokens


def lines_of(text: str, *kinds: str) -> set[int]:
    """The lines, from 1, of the blocks of these kinds."""
    spans = (token.map for token in outline(text) if token.type in kinds and token.map)
    return {line + 1 for start, end in spans for line in range(start, end)}


def code_lines(text: str) -> set[int]:
    return lines_of(text, "fence", "code_block")


@lru_cache(maxsize=2)
def without_code(text: str) -> str:
    """The text with its code taken out. No line moves."""
    code = code_lines(text)
    lines = ("" if number in code else line for number, line in enumerate(text.split("\n"), 1))
    return "\n\n".join(map(_without_spans, "\n".join(lines).split("\n\n")))


def _without_spans(paragraph: str) -> str:
    if len(paragraph) > LONGEST_SEARCH:
        return paragraph
    return CODE_SPANS.sub(lambda span: "``" + "\n" * span[0].count("\n"), paragraph)
