"""Stars that CommonMark misjudges: beside Chinese, where no space marks a word, and in sums."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis, strikethrough

from ninefold_site.lessons.markdown.spans import ARITHMETIC

RUN = re.compile(r"\*+|~~+")
UNSPACED = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")


def plugin(markdown: MarkdownIt) -> None:
    markdown.inline.ruler.before("strikethrough", "arithmetic", _arithmetic)
    markdown.inline.ruler.before("strikethrough", "chinese_emphasis", _chinese_emphasis)


def _arithmetic(state: StateInline, silent: bool) -> bool:
    found = ARITHMETIC.match(state.src, state.pos, state.posMax)
    if found and not silent:
        state.pending += found[0]
        state.pos = found.end()
        return True
    return False


def _chinese_emphasis(state: StateInline, silent: bool) -> bool:
    """In `**注意：**先手`, the second pair closes although punctuation comes before it."""
    run = RUN.match(state.src, state.pos, state.posMax)
    if silent or not run:
        return False
    before = state.src[run.start() - 1] if run.start() else " "
    after = state.src[run.end()] if run.end() < state.posMax else " "
    if not UNSPACED.search(before + after):
        return False
    known = len(state.delimiters)
    (emphasis if run[0][0] == "*" else strikethrough).tokenize(state, silent)
    for delimiter in state.delimiters[known:]:
        delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
    return True
