"""TeX formulas as MathML, which browsers draw with no script."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element

from ninefold_site.lessons.markdown import limits
from ninefold_site.lessons.markdown.source import Source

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
COMMAND = re.compile(r"\\[a-zA-Z]+")
TEXT = re.compile(r"\\text\{[^{}]*\}")
CHARACTER = re.compile(r"&#x[0-9a-fA-F]{1,6};")
ARITY = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2)
ARITY |= dict.fromkeys(("msubsup", "munderover"), 3)
UNWANTED_ATTRIBUTES = ("xmlns", "href", "style", "class", "id")
# Chromium ignores mathvariant, so each letter becomes Unicode's letter of that style.
STYLES = {"sans-serif-italic": "SANS-SERIF ITALIC", "bold-italic": "BOLD ITALIC"}
LONG = 20  # characters drawn: an inline formula may then be wider than a phone


class BadFormula(Exception):
    """What is wrong, as a sentence."""


def formula_html(tex: str, line: int, source: Source, *, display: bool) -> str:
    """A formula that cannot be drawn is shown as it was written, with a warning."""
    try:
        return _html(tex.strip(), display)
    except BadFormula as fault:
        # The line of the command at fault, within a formula of several.
        command = COMMAND.search(str(fault))
        line += tex.count("\n", 0, max(tex.find(command[0]), 0)) if command else 0
        source.warn(line, f"this formula cannot be drawn: {fault}")
        sign = "$$" if display else "$"
        return f"<code>{sign}{escape(tex)}{sign}</code>"


@lru_cache(maxsize=4096)
def _html(tex: str, display: bool) -> str:
    # Imported late: loading its table of symbols is slow, and most courses have no formulas.
    from latex2mathml.converter import convert_to_element

    _check(tex)
    tex = TEXT.sub(_text_and_formulas, ENVIRONMENT.sub(_environment, tex))
    if r"\\" in tex and r"\begin" not in tex and r"\substack" not in tex:
        tex = rf"\begin{{matrix}}{tex}\end{{matrix}}"  # browsers break lines only in a table
    try:
        math = convert_to_element(tex, display="block" if display else "inline")
        html = _markup(math)
    except BadFormula:
        raise
    except Exception as error:  # its own errors share no base, and it lets others through
        raise BadFormula(_cause(error)) from None
    if display:
        return f'<span class="formula display" tabindex="0">{html}</span>'
    if len(unescape("".join(math.itertext()))) > LONG:
        return f'<span class="formula" tabindex="0">{html}</span>'
    return html


def _check(tex: str) -> None:
    if len(tex) > limits.FORMULA:
        raise BadFormula(f"it is longer than {limits.FORMULA:,} characters. Split it.")
    if refused := REFUSED.search(tex):
        raise BadFormula(f"{refused[0]} is not supported.")
    bare = re.sub(r"\\.", "", tex)
    if bare.count("{") != bare.count("}"):
        raise BadFormula("its braces do not pair.")
    if re.search(r"[0-9] ?%", bare):
        raise BadFormula(r"% would hide the rest of its line. Write \% for per cent.")


def _environment(found: re.Match[str]) -> str:
    name = ENVIRONMENTS.get(found[2])
    if name is None:
        raise BadFormula(f"{found[0]} is not supported.")
    return name and f"\\{found[1]}{{{name}}}"


def _text_and_formulas(text: re.Match[str]) -> str:
    """A formula within \\text is taken out of it."""
    return re.sub(r"(?<!\\)\$([^$]+)\$", r"}{\1}\\text{", text[0])


def _cause(error: Exception) -> str:
    name = type(error).__name__
    if isinstance(error, RecursionError):
        return "it is nested too deeply."
    if type(error).__module__.startswith("latex2mathml") and "Token" not in name:
        return re.sub(r"(?<=.)(?=[A-Z])", " ", name.removesuffix("Error")).lower() + "."
    return "a command lacks an argument, or has a wrong one."


def _markup(element: Element) -> str:
    """Written out here, as latex2mathml's own way unescapes whatever is in \\text."""
    tag = element.tag
    text = CHARACTER.sub(lambda found: unescape(found[0]), element.text or "")
    if tag == "mtext":
        text = re.sub(r"\\([%&#_${}])", r"\1", text)
    if unknown := COMMAND.search(text):
        within = " within text" if tag == "mtext" else ""
        raise BadFormula(f"{unknown[0]} is not a known command{within}.")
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
