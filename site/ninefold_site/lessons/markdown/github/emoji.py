"""Emoji by GitHub's names for them, such as `:tada:`."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# Not within a[1:100:2], nor Sphinx's :label:`name`.
NAME = re.compile(r"(?<![A-Za-z0-9]):[a-z0-9_+-]++:(?![A-Za-z0-9`])")


def plugin(markdown: MarkdownIt) -> None:
    markdown.inline.ruler.push("emoji", _emoji)


def _emoji(state: StateInline, silent: bool) -> bool:
    found = NAME.match(state.src, state.pos, state.posMax)
    if not found or found[0] not in _characters():
        return False
    if not silent:
        state.push("emoji_open", "span", 1).attrs = {"class": "emoji", "title": found[0]}
        state.push("text", "", 0).content = _characters()[found[0]]
        state.push("emoji_close", "span", -1)
    state.pos = found.end()
    return True


@cache
def _characters() -> dict[str, str]:
    from pymdownx.emoji import gemoji  # a large table, which few courses need

    index = gemoji({}, None)
    codes = {name: e.get("unicode_alt") or e.get("unicode") for name, e in index["emoji"].items()}
    codes |= {alias: codes[name] for alias, name in index["aliases"].items()}
    return {
        name: "".join(chr(int(point, 16)) for point in code.split("-"))
        for name, code in codes.items()
        if code  # GitHub's own pictures have no character
    }
