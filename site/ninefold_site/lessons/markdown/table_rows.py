"""Rows with more cells than their table has columns. Both libraries would drop the rest."""

import re
from collections.abc import Iterator

from ninefold_site.lessons.markdown.outline import lines_of
from ninefold_site.lessons.markdown.source import Source

BAR = "\ufdd2"  # stands for a | that divides nothing
RULE = re.compile(r"^[ \t>]*+(?=[^\n]*\|)(?=[^\n]*-)[-:| \t]++$", re.MULTILINE)
DIVIDER = re.compile(r"(?<!\\)\|")
SPAN = re.compile(r"\\.|(`++)[^`]++\1|\$(?! )[^$]++(?<! )\$(?!\d)")


def with_bars_hidden(text: str, source: Source) -> str:
    """A bar in code or a formula divides cells, as on GitHub, unless that makes too many."""
    if not RULE.search(text):
        return text
    lines = text.split("\n")
    long_rows = dict(_long_rows(lines))
    if not long_rows:
        return text
    trial = [
        SPAN.sub(_hidden, line) if index in long_rows else line for index, line in enumerate(lines)
    ]
    rows = lines_of("\n".join(trial), "tr_open")
    for index, columns in long_rows.items():
        if index + 1 in rows:
            lines[index] = _within(columns, trial[index], index + 1, source)
    return "\n".join(lines)


def _long_rows(lines: list[str]) -> Iterator[tuple[int, int]]:
    """The index of each line that may be such a row, with its table's columns."""
    columns = 0
    for index, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
        if not line.strip(" \t>"):
            columns = 0
        elif not columns and RULE.match(following):
            columns = len(_cells(following))
        if columns and len(_cells(line)) > columns:
            yield index, columns


def _cells(row: str) -> list[str]:
    return DIVIDER.split(row.lstrip(" \t>").rstrip().removeprefix("|").removesuffix("|"))


def _hidden(span: re.Match[str]) -> str:
    return DIVIDER.sub(BAR, span[0])


def _within(columns: int, row: str, line: int, source: Source) -> str:
    cells = _cells(row)
    if not any(map(str.strip, cells[columns:])):
        return row
    cause = f"this row has {len(cells)} cells, and its table has {columns} columns."
    source.warn(line, rf"{cause} Write \| for a bar within a cell.")
    excess = "|".join(cells[columns - 1 :])
    return DIVIDER.sub(BAR, excess).join(row.rsplit(excess, 1))
