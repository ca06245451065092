"""Where a block of HTML starts and ends, when that is not where CommonMark has it."""

import re

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_core import StateCore

from ninefold_site.lessons.markdown.github.lines import words_of
from ninefold_site.lessons.markdown.raw_html import MARKDOWN_ATTRIBUTE, TAG

BARE_TAG = re.compile(r"<([a-zA-Z][a-zA-Z0-9-]*+)>")
VERBATIM = re.compile(r"<(?:[!?]|(?:pre|script|style|textarea)\b)", re.IGNORECASE)
BEFORE_MARKDOWN = ("</summary>", "<details>", "<details open>", "</details>")


def plugin(markdown: MarkdownIt) -> None:
    interrupted = ["paragraph", "reference", "blockquote"]
    markdown.block.ruler.at("html_block", _html_block, {"alt": interrupted})
    markdown.block.ruler.before("code", "indented_html", _indented_html)
    markdown.core.ruler.after("block", "markdown_in_html", _markdown_in_html)


def _html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not html_block(state, start, end, True) and silent:
        return False
    if not words_of(state, start).startswith("<") or _is_never_closed(state, start, silent):
        return False
    if silent or VERBATIM.match(words_of(state, start)):
        return html_block(state, start, end, silent)
    stop = _end_of_block(state, start, end)
    if not html_block(state, start, start + 1, False):
        return False
    token, state.line = state.tokens[-1], stop
    token.map, token.content = [start, stop], state.getLines(start, stop, state.blkIndent, True)
    return True


def _is_never_closed(state: StateBlock, start: int, silent: bool) -> bool:
    """Such a line, as in “<script> runs code”, is text, and must not swallow the page."""
    words, place = words_of(state, start), state.bMarks[start]
    if words.startswith("<!--") and state.src.find("-->", place) < 0:
        if not silent and (source := state.env.get("source")):
            source.warn(start + 1, "this is never closed. End it with -->.")
        return True
    tag = BARE_TAG.match(words)
    if not tag or tag[1].lower() in block_names:
        return False
    return not re.compile(f"</{tag[1]}>", re.IGNORECASE).search(state.src, place)


def _end_of_block(state: StateBlock, start: int, end: int) -> int:
    """At a blank line outside a comment, at a fence, or where Markdown may follow at once."""
    in_comment = False
    for line in range(start, end):
        words = words_of(state, line).rstrip()
        outside = state.sCount[line] < state.blkIndent
        if not in_comment and line > start and (outside or words[:3] in ("", "```", "~~~")):
            return line
        if words.rfind("<!--") > words.rfind("-->"):
            in_comment = state.src.find("-->", state.eMarks[line]) >= 0
        elif "-->" in words:
            in_comment = False
        invites = words.endswith(BEFORE_MARKDOWN) or (words[-1:] == ">" and _asks(words))
        if invites and not in_comment:
            return line + 1
    return end


def _indented_html(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """More of the HTML above, after a blank line, is not code."""
    follows_html = state.tokens and state.tokens[-1].type == "html_block"
    if not (follows_html and state.is_code_block(start) and TAG.match(words_of(state, start))):
        return False
    state.line = _end_of_block(state, start, end)
    token = state.push("html_block", "", 0)
    token.map = [start, state.line]
    token.content = state.getLines(start, state.line, state.blkIndent, True)
    return True


def _markdown_in_html(state: StateCore) -> None:
    for token in state.tokens:
        if (
            token.type == "html_block"
            and not VERBATIM.match(token.content)
            and _asks(token.content)
        ):
            token.type, token.children = "inline", []


def _asks(html: str) -> bool:
    """Whether a tag has `markdown` among its attributes."""
    return "markdown" in html and any(
        MARKDOWN_ATTRIBUTE.search(tag["attributes"] + " ") for tag in TAG.finditer(html)
    )
