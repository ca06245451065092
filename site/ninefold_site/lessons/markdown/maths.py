"""A formula in its page: drawn, or else shown as it was written and reported at its line."""

import re
from html import escape

from ninefold_site.lessons.formulas import BadFormula
from ninefold_site.lessons.markdown.outline import without_code
from ninefold_site.lessons.markdown.source import Formula, Source
from ninefold_site.lessons.tex import COMMAND

MOST_LINES = 20  # reported for one formula that a page repeats


def formula_html(formula: Formula, page: str, source: Source) -> str:
    """`page` is the Markdown that holds it."""
    try:
        return source.formulas.html(formula.tex, display=formula.display)
    except BadFormula as fault:
        # The line of the command at fault, within a formula of several.
        command = COMMAND.search(str(fault))
        place = max(formula.written.find(command[0]), 0) if command else 0
        report = source.warn if formula.warns else source.note
        for line in [formula.line] if formula.line else _lines_holding(formula.written, page):
            cause = f"this formula cannot be drawn: {fault}"
            report(line + formula.written.count("\n", 0, place), cause)
        return f"<code>{escape(formula.written)}</code>"


def _lines_holding(written: str, page: str) -> list[int]:
    """Its lines may have lost the indentation, or the quote's marks, that they have in the page."""
    pattern = re.compile(r"[\s>]*".join(map(re.escape, re.split(r"[\s>]+", written))))
    for text in without_code(page), page:
        if places := [found.start() for found in pattern.finditer(text)][:MOST_LINES]:
            return [text.count("\n", 0, place) + 1 for place in places]
    return [1]
