"""`##Title` is a heading, as in MkDocs. One hash needs its space, or #include would be one."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from ninefold_site.lessons.markdown.github.lines import INTERRUPTS, push_inline, words_of

TIGHT = re.compile(r"#{2,6}+(?=[^\W\d])|#{1,6}+(?=\u3000)")


def plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.after("heading", "tight_heading", _tight_heading, INTERRUPTS)


def _tight_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    hashes = TIGHT.match(words := words_of(state, start))
    if not hashes or state.is_code_block(start):
        return False
    if not silent:
        tag = f"h{hashes.end()}"
        state.push("heading_open", tag, 1).map = [start, start + 1]
        push_inline(state, re.sub(r" #+$", "", words[hashes.end() :].strip()), start)
        state.push("heading_close", tag, -1)
        state.line = start + 1
    return True
