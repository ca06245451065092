"""MathML by latex2mathml, for the formulas that math-core refuses.

It spaces them less well, but knows some 2,800 more symbols and forgives more, and courses rely on
both. Its reasons for refusing are not shown, as math-core's are clearer.
"""

import re
import unicodedata
from contextlib import suppress
from html import escape, unescape
from xml.etree.ElementTree import Element

from ninefold_site.lessons.tex import COMMAND, BadFormula

# latex2mathml garbles any other environment without a word, so its kin are renamed to these.
MATRICES = ("matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "Vmatrix", "smallmatrix")
ENVIRONMENTS = {
    **{name: name for name in (*MATRICES, "array", "cases", "split", "align", "align*")},
    **dict.fromkeys(("aligned", "eqnarray", "eqnarray*"), "align*"),
    **dict.fromkeys(("gather", "gather*", "gathered", "multline", "multline*"), "matrix"),
    **dict.fromkeys(("equation", "equation*", "displaymath"), ""),
    "dcases": "cases",
}
ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([^{}]*)\}")
# A few definitions can expand without end, and the rest would add links or markup.
REFUSED = re.compile(
    r"\\((?:re)?new(?:command|environment)|def|let|DeclareMathOperator|href|url|style|class)"
    r"(?![a-zA-Z])"
)
CHARACTER = re.compile(r"&#x[0-9a-fA-F]{1,6};")
ARITY = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2)
ARITY |= dict.fromkeys(("msubsup", "munderover"), 3)
UNWANTED_ATTRIBUTES = ("xmlns", "href", "style", "class", "id")
# Chromium ignores mathvariant, so each letter becomes Unicode's letter of that style.
STYLES = {"sans-serif-italic": "SANS-SERIF ITALIC", "bold-italic": "BOLD ITALIC"}


def lenient_mathml(tex: str, display: bool) -> str:
    # Imported late: loading its table of symbols is slow, and few formulas need it.
    from latex2mathml.converter import convert_to_element

    if refused := REFUSED.search(tex):
        raise BadFormula(f"{refused[0]} is not supported.")
    tex = ENVIRONMENT.sub(_environment, tex)
    if r"\\" in tex and r"\begin" not in tex and r"\substack" not in tex:
        tex = rf"\begin{{matrix}}{tex}\end{{matrix}}"  # browsers break lines only in a table
    try:
        return _markup(convert_to_element(tex, display="block" if display else "inline"))
    except Exception as error:  # its own errors share no base, and it lets others through
        raise BadFormula(str(error)) from None


def _environment(found: re.Match[str]) -> str:
    name = ENVIRONMENTS.get(found[2])
    if name is None:
        raise BadFormula(f"{found[0]} is not supported.")
    return name and f"\\{found[1]}{{{name}}}"


def _markup(element: Element) -> str:
    """Written out here, as latex2mathml's own way unescapes whatever is in \\text."""
    tag = element.tag
    text = CHARACTER.sub(lambda found: unescape(found[0]), element.text or "")
    if tag == "mtext":
        text = re.sub(r"\\([%&#_${}])", r"\1", text)
    if unknown := COMMAND.search(text):
        raise BadFormula(f"{unknown[0]} is not a known command.")
    if (extra := len(element) - ARITY.get(tag, len(element))) > 0 and element[0].tag == "mo":
        # Under a power, a binomial or a matrix comes apart from its brackets.
        base = Element("mrow")
        base.extend(element[: extra + 1])
        element[: extra + 1] = [base]
    if len(element) != ARITY.get(tag, len(element)):
        raise BadFormula("a command lacks an argument.")
    if style := element.get("mathvariant"):
        text = "".join(_styled(letter, style) for letter in text)
    attributes = "".join(
        f' {key}="{escape(value)}"'
        for key, value in element.items()
        if key not in UNWANTED_ATTRIBUTES
    )
    return f"<{tag}{attributes}>{escape(text)}{''.join(map(_markup, element))}</{tag}>"


def _styled(letter: str, style: str) -> str:
    style = STYLES.get(style, style.upper())
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    # A few, such as ℝ, were in Unicode before the rest, and are named without the first word.
    for candidate in f"MATHEMATICAL {style} {name}", f"{style} {name}":
        with suppress(KeyError):
            return unicodedata.lookup(candidate)
    return letter
