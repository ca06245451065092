"""Addresses that CommonMark would break up: a file's name with spaces, and a bare address."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from ninefold_site.lessons.markdown.spans import (
    BARE_ADDRESS,
    CODE_SPAN,
    DOLLARS,
    without_closing_punctuation,
)

ADDRESS = r"""(?>(?:(?! ++["'])[^()<>\n]|\([^()<>\n]*+\))+)"""
DESTINATION = re.compile(
    rf"\\.|(?<!`){CODE_SPAN}|{DOLLARS.pattern}"
    rf"""|(?<=\]\()(?P<address>{ADDRESS})(?= *+(?:"[^"]*+"|'[^']*+')? *+\))""",
    re.DOTALL,
)
# Anything else with a space in it is more likely a call, as in f[0](1, 2).
PATH = re.compile(r"^(?:\.\.?/|#|https?://)|(?:\.[A-Za-z]\w*+|/)(?:[#?].*)?$")
SCHEME = re.compile(r"https?$")


def plugin(markdown: MarkdownIt) -> None:
    markdown.core.ruler.before("inline", "spaces_in_address", _spaces_in_address)
    markdown.inline.ruler.after("text", "bare_address", _bare_address)


def _spaces_in_address(state: StateCore) -> None:
    def bracketed(found: re.Match[str]) -> str:
        address = (found["address"] or "").strip()
        return f"<{address}>" if " " in address and PATH.search(address) else found[0]

    for token in state.tokens:
        if token.type == "inline" and "](" in token.content:
            token.content = DESTINATION.sub(bracketed, token.content)


def _bare_address(state: StateInline, silent: bool) -> bool:
    """Keeps its underscores and stars as text. Both dialects make it a link afterwards."""
    if silent or not state.src.startswith("://", state.pos):
        return False
    scheme = SCHEME.search(state.src, max(state.pos - len("https"), 0), state.pos)
    found = scheme and BARE_ADDRESS.match(state.src, scheme.start(), state.posMax)
    if not found:
        return False
    end = found.start() + len(without_closing_punctuation(found[0]))
    state.pending += state.src[state.pos : end].replace("&amp;", "&")
    state.pos = end
    return True
