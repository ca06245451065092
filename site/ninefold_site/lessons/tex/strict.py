"""MathML by math-core, which spaces a formula as TeX does and refuses what it does not know."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from ninefold_site.lessons.tex import TOKEN, BadFormula

if TYPE_CHECKING:
    from math_core import LatexToMathML

# Common commands that it lacks, in terms of those that it has.
MACROS = {
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "displaylines": r"\begin{gathered}#1\end{gathered}",
    "pmb": r"\boldsymbol{#1}",
    "cr": r"\\",
    "TeX": r"\text{TeX}",
    "LaTeX": r"\text{LaTeX}",
    **dict.fromkeys(("mbox", "hbox", "textnormal"), r"\text{#1}"),
    **dict.fromkeys(("dotsb", "dotsi", "dotsm"), r"\cdots"),
    **dict.fromkeys(("dotsc", "dotso"), r"\ldots"),
}
# Each pattern is replaced in turn.
SPELLINGS = {
    r"(\\\\)\*?\[ *-?[0-9.]+ *[a-z]{2} *\]": r"\1",  # it would print the gap between two rows
    r"(?<!\\)((?:\\\\)*)\\\n": r"\1\\ ",
    r"\\\\\s*(?=\\end\b|$)": "",  # TeX draws no empty last row
    r"\\label\s*\{[^{}]*\}|\\(small|normalsize)(?![a-zA-Z])": "{}",
    r"(\\(?:left|[bB]igg?l?))\s*<": r"\1\\langle ",
    r"(\\(?:right|[bB]igg?r?))\s*>": r"\1\\rangle ",
    r"(\\(?!operatorname|tag|hspace)[a-zA-Z]+)\*": r"\1 *",  # it would take the star into the name
    r"(\\mathfrak\s*(?:\{[a-zA-HJ-Z ]*)?)I": r"\1ℑ",  # it would draw an H
    r"\\operatorname\{\\mathrm\{([^{}]*)\}\}": r"\\operatorname{\1}",
    r"(\\begin\{align(?:ed)?at\*?\})\s*\{[0-9]+\}": r"\1",
}
ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([a-zA-Z*]+)\}")
# The name of each without a \tag in the formula, and with one. Only `align` numbers its own rows.
ENVIRONMENTS = {
    **dict.fromkeys(("align*", "alignat", "alignat*"), ("aligned", "align*")),
    **dict.fromkeys(("eqnarray", "eqnarray*"), ("aligned", "align*")),
    **dict.fromkeys(("alignedat", "split"), ("aligned", "aligned")),
    **dict.fromkeys(("gather", "gather*", "multline", "multline*"), ("gathered", "gather*")),
    **dict.fromkeys(("equation", "equation*", "displaymath"), ("", "")),
}
TAGGED = (r"\begin{align}", r"\begin{align*}", r"\begin{gather*}")
ROW_ENDS = (r"\\", r"\newline", r"\cr")
# These would add a link or an id to the page, or define a macro that nothing limits.
REFUSED = re.compile(
    r"\\(href|url|(eq)?ref|label|let|global|g?def|(new|renew|provide)command)(?![a-zA-Z])"
)
DEEPEST = 100  # groups within groups; some thousands would overflow its stack
# Chromium draws the combining arrow of \vec beside its letter, not above it.
COMBINING_ARROW, ARROW = ">\u20d7</mo>", ' mathsize="70%">→</mo>'


def strict_mathml(tex: str, display: bool) -> str:
    from math_core import LatexError

    tex = _respelled(tex)
    if refused := REFUSED.search(tex):
        raise BadFormula(f"{refused[0]} is not supported.")
    if any(depth > DEEPEST for _, depth in _depths(tex)):
        raise BadFormula("it is nested too deeply.")
    try:
        html = _converter().convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise BadFormula(_cause(str(error), tex)) from None
    return html.replace(COMBINING_ARROW, ARROW)


@cache
def _converter() -> "LatexToMathML":
    # Imported late, as most courses have no formulas.
    from math_core import LatexToMathML

    return LatexToMathML(macros=MACROS, allow_unreliable_rendering=True, fancy_error=False)


def _respelled(tex: str) -> str:
    """The same formula, in the part of TeX that math-core reads."""
    tagged = r"\tag" in tex

    def environment(found: re.Match[str]) -> str:
        name = ENVIRONMENTS.get(found[2], (found[2], found[2]))[tagged]
        return f"\\{found[1]}{{{name}}}" if name else " "

    for pattern, replacement in SPELLINGS.items():
        tex = re.sub(pattern, replacement, tex)
    tex = ENVIRONMENT.sub(environment, tex)
    if tagged and not any(opening in tex for opening in TAGGED):
        return f"\\begin{{gather*}}{tex}\n\\end{{gather*}}"
    if any(token in ROW_ENDS and not depth for token, depth in _depths(tex)):
        return f"\\begin{{gathered}}{tex}\n\\end{{gathered}}"  # only a table has rows
    return tex


def _depths(tex: str) -> Iterator[tuple[str, int]]:
    """Each token, with the number of groups that are open after it."""
    depth = 0
    for token in TOKEN.findall(tex):
        depth += (token in ("{", r"\begin", r"\left")) - (token in ("}", r"\end", r"\right"))
        yield token, depth


def _cause(error: str, tex: str) -> str:
    """math-core gives the offset of the fault, and then a sentence."""
    offset, _, cause = error.partition(": ")
    if unknown := re.match(r'Unknown command "(.*)"', cause):
        return f"{unknown[1]} is not a known command."
    if unknown := re.match(r'Unknown environment "(.*)"', cause):
        return f"\\begin{{{unknown[1]}}} is not supported."
    if cause.startswith("Expected argument"):
        return "a command, ^ or _ lacks an argument."
    token = TOKEN.match(tex, int(offset))
    place = f"at {token[0]}, " if token and token[0].strip() else ""
    return place + cause[0].lower() + cause[1:]
