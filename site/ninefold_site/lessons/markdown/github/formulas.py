"""Finding formulas: between dollars that are not prices, as an environment, or as in mdBook."""

import re
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from ninefold_site.lessons.markdown.github.lines import words_of
from ninefold_site.lessons.markdown.source import Formula, Source
from ninefold_site.lessons.markdown.spans import DOLLARS, between_dollars

ENVIRONMENT = re.compile(r"(?<![^\n ])\\begin\{([a-zA-Z]+\*?)\}.*?\\end\{\1\}(?= *(?:\n|\Z))", re.S)
MDBOOK = re.compile(r"\\\\\((?P<inline>.+?)\\\\\)|\\\\\[(?P<display>.+?)\\\\\]", re.DOTALL)
UNCLOSED = re.compile(r"(?<![^\n])\$\$(?=\n|$)")
OPENING = re.compile(r"^\$\$|\$\$$|^\\begin\{(?P<environment>[a-zA-Z]+\*?)\}|^(?P<square>\\\\\[)")


def plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.before("lheading", "formula_lines", _formula_lines)
    markdown.inline.ruler.before("escape", "formula", _formula)
    markdown.core.ruler.after("inline", "formula_marks", _formula_marks)


def _formula_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Runs as a paragraph opens, and keeps in it a formula's lines that start with + or =."""
    interrupters = state.md.block.ruler.getRules("paragraph")
    closing, opened = "", start
    for line in range(start, end):
        words = words_of(state, line).rstrip()
        if not words:
            break
        if not closing:
            if line > start and any(rule(state, line, end, True) for rule in interrupters):
                break
            closing, opened = _closing(words), line
        elif closing in words:
            # The library's way to say that a line belongs to the paragraph above it.
            state.sCount[opened + 1 : line + 1] = [-1] * (line - opened)
            closing = ""
    return False


def _closing(line: str) -> str:
    """What would end the formula that this line leaves open."""
    found = OPENING.search(line)
    if not found:
        return ""
    name = found["environment"]
    closing = rf"\end{{{name}}}" if name else r"\\]" if found["square"] else "$$"
    return closing if line.count(closing) == (closing == "$$") else ""


def _formula(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "$\\":
        return False
    where = state.src, state.pos, state.posMax
    source: Source = state.env["source"]
    formula: Formula | None = None
    if found := DOLLARS.match(*where):
        formula = between_dollars(found)
    elif found := ENVIRONMENT.match(*where):
        formula = Formula(found[0], found[0], display=True, warns=False)
    elif source.dialect.mdbook and (found := MDBOOK.match(*where)):
        # mdBook reads a formula as Markdown first, so its authors escape what that would change.
        tex = unescapeAll(found["inline"] or found["display"])
        formula = Formula(tex, found[0], bool(found["display"]), warns=False)
    elif not (found := UNCLOSED.match(*where)):
        return False
    if not silent:
        token = state.push("text_special", "", 0)
        token.content = found[0]
        token.meta = {"formula": formula, "below": state.src.count("\n", 0, state.pos)}
    state.pos = found.end()
    return True


def _formula_marks(state: StateCore) -> None:
    """Only now is each formula's line known. One in a picture's description stays as written."""
    source: Source = state.env["source"]
    for block in state.tokens:
        for token in block.children or ():
            if "formula" in token.meta and block.map:
                formula, line = token.meta["formula"], block.map[0] + 1 + token.meta["below"]
                if formula:
                    token.content = source.set_aside(replace(formula, line=line))
                else:
                    cause = "this $$ has no partner. Close the formula, with no blank line in it."
                    source.warn(line, cause)
