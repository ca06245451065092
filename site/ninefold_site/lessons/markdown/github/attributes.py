"""MkDocs' attributes: `## Part {#name}`, `![](a.png){ width=50% }`, or a paragraph's last line."""

import re
from itertools import pairwise

from markdown.extensions.attr_list import get_attrs_and_remainder
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# Only what is plainly attributes, so that a heading may end with {1, 2, 3}.
ATTRIBUTE = r"""[#.][^\W\d][\w:.-]*+|[a-z][\w-]++=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]++)|download"""
LIST = rf"\{{:? *+((?>(?:(?:{ATTRIBUTE}) *+)+))\}}"
AFTER_SPAN, ON_THE_LINE, BELOW = map(re.compile, (LIST, rf" {LIST} *$", rf"\n *{LIST} *$"))
ENDINGS = {"paragraph_open": BELOW} | dict.fromkeys(
    ("heading_open", "th_open", "td_open"), ON_THE_LINE
)


def plugin(markdown: MarkdownIt) -> None:
    markdown.core.ruler.before("inline", "block_attributes", _block_attributes)
    markdown.core.ruler.before("text_join", "span_attributes", _span_attributes)


def _block_attributes(state: StateCore) -> None:
    for block, words in pairwise(state.tokens):
        ending = ENDINGS.get(block.type)
        if ending and words.content.endswith("}") and (found := ending.search(words.content)):
            words.content = words.content[: found.start()].rstrip()
            _assign(block, found[1])


def _span_attributes(state: StateCore) -> None:
    for block in state.tokens:
        opened: list[Token] = []
        for token, after in pairwise(block.children or () if "{" in block.content else ()):
            if token.nesting == 1:
                opened.append(token)
            elif token.nesting == -1 or token.type in ("image", "code_inline"):
                span = opened.pop() if token.nesting else token
                if after.type == "text" and (found := AFTER_SPAN.match(after.content)):
                    after.content = after.content[found.end() :]
                    _assign(span, found[1])


def _assign(token: Token, attributes: str) -> None:
    for key, value in get_attrs_and_remainder(attributes)[0]:
        if key == ".":
            token.attrJoin("class", value or "")
        else:
            token.attrSet(key, value or "")
