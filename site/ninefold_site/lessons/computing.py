"""Numbers and code that the build works out or looks up, so that a lesson cannot get them wrong."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from ninefold import course_code
from ninefold.analysis.figures import game
from ninefold.locales import Catalogue
from ninefold.phrases import Phrase, Refusal
from ninefold_site.problems import Report, advice
from ninefold_site.runtime.bundles import engine_sources

FACTS = "facts.py"
# A longer run of backticks is matched only to be passed over: that is how to quote this syntax.
INLINE = re.compile(r"(``+).*?\1|`\{python\} +([^`]+)`")


class Miscalculation(Exception):
    """An expression or a name that gave nothing to show."""


@dataclass(frozen=True)
class Computer:
    file: Path
    language: str
    report: Report

    def inline(self, text: str, line: int) -> str:
        """One line of a lesson, with each `{python} expression` replaced by its value."""

        def replace(match: re.Match[str]) -> str:
            try:
                return self._words(evaluate(match[2])) if match[2] else match[0]
            except Miscalculation as error:
                self.report.error(self.file, line, str(error))
                return "?"

        return INLINE.sub(replace, text) if "{python}" in text else text

    def table(self, columns: list[str], expression: str) -> list[str]:
        """The lines of a Markdown table."""
        value = evaluate(expression)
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
        say = Catalogue(self.language)
        if isinstance(value, Phrase):
            return say(value)
        if isinstance(value, int) and not isinstance(value, bool):
            return f"{value:,}".replace("-", "−")
        if isinstance(value, Iterable) and not isinstance(value, str):
            members = sorted(value) if isinstance(value, set | frozenset) else value
            return say("common.between_items").join(map(self._words, members))
        return " ".join(str(value).split("\n"))


def evaluate(expression: str) -> object:
    """With `game` at hand, and whatever the course's facts.py defines."""
    try:
        own = (
            vars(course_code.load(FACTS))
            if FACTS.removesuffix(".py") in course_code.names("")
            else {}
        )
        value = eval(expression.strip(), {"game": game} | own)
    except Refusal as refusal:
        raise Miscalculation(Catalogue()(refusal.reason)) from None
    except (Exception, SystemExit) as error:
        line = course_code.line_in(error, FACTS)
        place = f" (at {FACTS}:{line})" if line else ""
        raise Miscalculation(f"{type(error).__name__}: {error}{place}") from None
    if value is None or callable(value):
        raise Miscalculation(f"{expression.strip()} gives no value to show.")
    return value


def quoted(address: str) -> list[str]:
    """The source of a function, class or method of the course or the engine: `noughts.winner`."""
    parts = address.split(".")
    engine = engine_sources() if parts[0] == "ninefold" else {}
    for length in range(len(parts) - 1, 0, -1):
        folder, module = "/".join(parts[: length - 1]), parts[length - 1]
        path = f"{folder}/{module}.py".lstrip("/")
        if path in engine:
            return _definition(engine[path].decode(), parts[length:], path)
        if module in course_code.names(folder):
            return _definition(course_code.source(path), parts[length:], path)
    raise Miscalculation(f"no module holds “{address}”. Write module.function, as in shapes.area.")


def _definition(source: str, names: list[str], path: str) -> list[str]:
    try:
        body = ast.parse(source).body
    except SyntaxError as error:
        raise Miscalculation(f"{path}:{error.lineno}: {error.msg}") from None
    for name in names:
        known = {
            node.name: node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)
        }
        if name not in known:
            raise Miscalculation(f"{path} does not define “{name}”.{advice(name, known)}")
        found = known[name]
        body = found.body
    first = min(node.lineno for node in [found, *found.decorator_list])
    return dedent("\n".join(source.split("\n")[first - 1 : found.end_lineno])).split("\n")
