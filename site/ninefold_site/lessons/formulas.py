"""TeX formulas as MathML, which browsers draw with no script."""

import re
from contextlib import suppress
from html import unescape

from ninefold_site.lessons.tex import LIMIT, BadFormula
from ninefold_site.lessons.tex.lenient import lenient_mathml
from ninefold_site.lessons.tex.macros import Macros
from ninefold_site.lessons.tex.strict import strict_mathml

__all__ = ["BadFormula", "Formulas"]

LONG = 20  # characters drawn: an inline formula may then be wider than a phone
NOT_DRAWN = re.compile("<[^<>]*>|&ApplyFunction;")
TEXT = re.compile(r"\\text\{[^{}]*\}")


class Formulas:
    """The formulas of one page, in order: a command that one defines holds for the rest."""

    def __init__(self) -> None:
        self._macros = Macros()

    def html(self, tex: str, *, display: bool) -> str:
        """Raises BadFormula. A formula that only defines commands gives the empty string."""
        tex = tex.strip()
        _check(tex)
        expanded = self._macros.expand(tex).strip()
        if tex and not expanded:
            return ""
        html = _mathml(TEXT.sub(_text_and_formulas, expanded), display)
        if display:
            return f'<span class="formula display" tabindex="0">{html}</span>'
        if len(unescape(NOT_DRAWN.sub("", html))) > LONG:
            return f'<span class="formula" tabindex="0">{html}</span>'
        return html


def _check(tex: str) -> None:
    if len(tex) > LIMIT:
        raise BadFormula(f"it is longer than {LIMIT:,} characters. Split it.")
    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}"):
        raise BadFormula("its braces do not pair.")
    if re.search(r"[0-9] ?%", re.sub("#[1-9]", "", bare)):
        raise BadFormula(r"% would hide the rest of its line. Write \% for per cent.")


def _text_and_formulas(text: re.Match[str]) -> str:
    """A formula within \\text is taken out of it, as neither library reads it there."""
    return re.sub(r"(?<!\\)\$([^$]+)\$", r"}{\1}\\text{", text[0])


def _mathml(tex: str, display: bool) -> str:
    try:
        return strict_mathml(tex, display)
    except BadFormula:
        with suppress(BadFormula):
            return lenient_mathml(tex, display)
        raise
