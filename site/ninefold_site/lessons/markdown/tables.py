"""GitHub's tables."""

import re
from collections.abc import Iterator

from ninefold_site.lessons.markdown import limits
from ninefold_site.lessons.markdown.source import Source

RULE_CELL = re.compile(r":?-+:?")
PIPE = re.compile(r"\\.|(?P<pipe>\|)")
PIPE_OUTSIDE_SPANS = re.compile(r"\\.|(`++)[^`]++\1|\$(?! )[^$]++(?<! )\$(?!\d)|(?P<pipe>\|)")
ALIGNMENTS = {(True, False): "left", (False, True): "right", (True, True): "center"}


def is_table_head(head: str, rule: str) -> bool:
    if "|" not in rule or rule.startswith("- ") or rule.strip("|:- \t\xa0"):
        return False
    cells = _split(rule, PIPE)
    return all(map(RULE_CELL.fullmatch, cells)) and len(_cells(head, len(cells))) == len(cells)


def table_cells(lines: list[str], start: int, source: Source) -> Iterator[tuple[int, list[str]]]:
    """The line and cells of each row, the head first."""
    columns = len(_split(lines[1], PIPE))
    for number, line in enumerate(lines, start):
        limits.check_paragraph(line, number)
        if number == start + 1:
            continue
        cells = _cells(line, columns)
        if any(cells[columns:]):
            cause = f"this row has {len(cells)} cells, and its table has {columns} columns."
            source.warn(number, rf"{cause} Write \| for a bar within a cell.")
            cells[columns - 1] = " | ".join(cells[columns - 1 :])
        yield number, cells[:columns]


def column_styles(rule: str) -> list[dict[str, str]]:
    sides = (ALIGNMENTS.get((cell[0] == ":", cell[-1] == ":")) for cell in _split(rule, PIPE))
    return [{"style": f"text-align: {side}"} if side else {} for side in sides]


def _cells(row: str, columns: int) -> list[str]:
    """A bar in code or a formula divides cells, as on GitHub, unless that makes too many."""
    cells = _split(row, PIPE)
    if len(cells) > columns and len(row) <= limits.PARAGRAPH:
        cells = _split(row, PIPE_OUTSIDE_SPANS)
    return [cell.replace(r"\|", "|") for cell in cells]


def _split(row: str, pipes: re.Pattern[str]) -> list[str]:
    row = row.strip().removeprefix("|")
    cells, start = [], 0
    for found in pipes.finditer(row):
        if found["pipe"]:
            cells.append(row[start : found.start()].strip())
            start = found.end()
    return [*cells, row[start:].strip()] if start < len(row) or not cells else cells
