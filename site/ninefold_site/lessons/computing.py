"""Figures that the build works out, so that a lesson cannot get them wrong."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ninefold.host import Catalogue, Phrase, Refusal, evaluate
from ninefold_site.course import Page
from ninefold_site.problems import Report

# A longer run of backticks is matched only to be passed over: that is how to quote this syntax.
INLINE = re.compile(r"(``+).*?\1|`\{python\} +([^`]+)`")


class Miscalculation(Exception):
    """An expression or a name that gave nothing to show."""


@dataclass(frozen=True)
class Calculator:
    page: Page
    report: Report

    def inline(self, text: str, line: int) -> str:
        """One line of a lesson, with each `{python} expression` replaced by its value."""

        def replace(match: re.Match[str]) -> str:
            try:
                return self._words(_evaluate(match[2])) if match[2] else match[0]
            except Miscalculation as error:
                self.report.error(self.page.file, line, str(error))
                return "?"

        return INLINE.sub(replace, text) if "{python}" in text else text

    def table(self, columns: list[str], expression: str) -> list[str]:
        """The lines of a Markdown table."""
        value = _evaluate(expression)
        try:
            rows = [list(row) for row in (value.items() if isinstance(value, dict) else value)]  # type: ignore[attr-defined]
        except TypeError:
            raise Miscalculation("rows must give a dict, or a list of rows.") from None
        if any(len(row) != len(columns) for row in rows):
            raise Miscalculation(f"each row must have {len(columns)} cells, one for each column.")
        numeric = [all(isinstance(row[n], int) for row in rows) for n in range(len(columns))]
        rule = ["--:" if right else "---" for right in numeric]
        cells = [[self._words(cell).replace("|", r"\|") for cell in row] for row in rows]
        return [f"| {' | '.join(row)} |" for row in [columns, rule, *cells]]

    def _words(self, value: object) -> str:
        say = Catalogue(self.page.language)
        if isinstance(value, Phrase):
            return say(value)
        if isinstance(value, int) and not isinstance(value, bool):
            return f"{value:,}".replace("-", "−")
        if isinstance(value, Iterable) and not isinstance(value, str):
            members = sorted(value) if isinstance(value, set | frozenset) else value
            return say("common.between_items").join(map(self._words, members))
        return " ".join(str(value).split("\n"))


def _evaluate(expression: str) -> object:
    try:
        value = evaluate(expression)
    except Refusal as refusal:
        raise Miscalculation(Catalogue()(refusal.reason)) from None
    if value is None or callable(value):
        raise Miscalculation(f"{expression.strip()} gives no value to show.")
    return value
