"""Figures that the build works out, so that a lesson cannot get them wrong."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from ninefold.host import Catalogue, Phrase, Refusal, evaluate, expression_fault
from ninefold_site.course import Page
from ninefold_site.course.text import line_of
from ninefold_site.problems import Report
from ninefold_site.supervising.watchdog import timed

T = TypeVar("T")

MAX_ITEMS, MAX_CHARACTERS = 1_000_000, 20_000_000  # in one value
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
                return self._show(match[2], line, _ValueReader.words) if match[2] else match[0]
            except Miscalculation as error:
                self.report.error(self.page.file, line, str(error))
                return "?"

        return INLINE.sub(replace, text) if "{python}" in text else text

    def table(self, columns: list[str], expression: str) -> list[str]:
        """The lines of a Markdown table."""
        line = line_of(self.page.text, expression.strip().partition("\n")[0])
        return self._show(expression, line, lambda reader, value: reader.table(columns, value))

    def _show(self, expression: str, line: int, read: Callable[["_ValueReader", Any], T]) -> T:
        """Reading a value runs the course's code too, if it is lazy or has its own `__str__`."""
        reader = _ValueReader(Catalogue(self.page.language))
        try:
            return timed((self.page.file, line), lambda: read(reader, _evaluate(expression)))
        except Miscalculation:
            raise
        except Refusal as refusal:
            raise Miscalculation(Catalogue()(refusal.reason)) from None
        except (Exception, SystemExit) as error:
            raise Miscalculation(Catalogue()(expression_fault(error))) from None


@dataclass
class _ValueReader:
    """Puts one value into words, and refuses it if it goes on too long."""

    say: Catalogue
    items: int = 0
    characters: int = 0

    def table(self, columns: list[str], value: object) -> list[str]:
        given = value.items() if isinstance(value, dict) else value
        rows = [list(self._members(row)) for row in self._members(given)]
        if any(len(row) != len(columns) for row in rows):
            raise Miscalculation(f"each row must have {len(columns)} cells, one for each column.")
        numeric = [all(isinstance(row[n], int) for row in rows) for n in range(len(columns))]
        rule = ["--:" if right else "---" for right in numeric]
        cells = [[self.words(cell).replace("|", r"\|") for cell in row] for row in rows]
        return [f"| {' | '.join(row)} |" for row in [columns, rule, *cells]]

    def words(self, value: object) -> str:
        if isinstance(value, Phrase):
            text = self.say(value)
        elif isinstance(value, int) and not isinstance(value, bool):
            text = f"{value:,}".replace("-", "−")
        elif isinstance(value, Iterable) and not isinstance(value, str):
            members = self._members(sorted(value) if isinstance(value, set | frozenset) else value)
            return self.say("common.between_items").join(map(self.words, members))
        else:
            text = " ".join(str(value).split("\n"))
        self.characters += len(text)
        if self.characters > MAX_CHARACTERS:
            raise Miscalculation(f"this value is over the limit of {MAX_CHARACTERS:,} characters.")
        text.encode()  # raises for half of a surrogate pair, which no page can hold
        return text

    def _members(self, value: Any) -> Iterator[object]:
        if not (isinstance(value, Iterable) or hasattr(value, "__getitem__")):
            raise Miscalculation("rows must give a dict, or a list of rows.")
        for member in value:
            self.items += 1
            if self.items > MAX_ITEMS:
                raise Miscalculation(f"this value is over the limit of {MAX_ITEMS:,} items.")
            yield member


def _evaluate(expression: str) -> object:
    value = evaluate(expression)
    if value is None or callable(value):
        raise Miscalculation(f"{expression.strip()} gives no value to show.")
    return value
