"""Two spaces are enough to nest, however wide the mark above. CommonMark asks for its width."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

from ninefold_site.lessons.markdown.github.lines import words_of

LEAST = 2
CODE = 4
NUMBER = re.compile(r"([0-9]{1,9})[.)][ \t]")


def plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.before("table", "two_space_nesting", _two_space_nesting)


def inner_indent(state: StateBlock, lines: range, mark: int, usual: int, number: str = "") -> int:
    """The indentation of what a mark in this column holds. A list item has its own `number`."""
    indent = usual
    for line in lines:
        if state.isEmpty(line) or state.sCount[line] >= indent:
            continue
        numbered = NUMBER.match(words_of(state, line))
        is_next_item = number and numbered and int(numbered[1]) == int(number) + 1
        if (is_next_item and indent == usual) or state.sCount[line] < mark + LEAST:
            break
        indent = state.sCount[line]
    return indent


def _two_space_nesting(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Runs as an item opens, and makes no block. The list's rule restores the indentation."""
    item = state.tokens[-1] if state.tokens else None
    if item and item.type == "list_item_open" and item.map and item.map[0] == start:
        before = state.src[state.bMarks[start] : state.bMarks[start] + state.tShift[start]]
        gap = len(before) - len(before.rstrip(" "))
        mark = state.sCount[start] - gap - len(item.info + item.markup)
        indent = inner_indent(state, range(start + 1, end), mark, state.blkIndent, item.info)
        if 0 < gap <= CODE and indent < state.blkIndent:
            # The first line now starts at its words, or part of the mark would be read as text.
            state.bMarks[start] += state.tShift[start]
            state.tShift[start] = 0
            state.blkIndent = state.sCount[start] = indent
    return False
