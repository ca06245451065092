"""What the block rules share."""

from markdown_it.ruler import RuleOptionsType
from markdown_it.rules_block import StateBlock

# For a rule whose block may follow these at once, with no blank line.
INTERRUPTS: RuleOptionsType = {"alt": ["paragraph", "reference", "blockquote", "list"]}


def words_of(state: StateBlock, line: int) -> str:
    """The line, after its indentation and the marks of the blocks around it."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def push_inline(state: StateBlock, text: str, line: int) -> None:
    token = state.push("inline", "", 0)
    token.content, token.map, token.children = text, [line, line + 1], []
