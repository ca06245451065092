"""A table's empty margin looks like an empty row, so it can fill in for a row that was damaged."""

import re
from collections.abc import Iterator, Sequence

from ninefold.sudoku.reading.cells import BAR, VOID, cell_in, has_digit, is_cell

DELIMITER = re.compile(rf"[,;\t]|{BAR.pattern}")
OUTER_BARS = re.compile(f"^ *{BAR.pattern}|{BAR.pattern} *$")
REACH = 2  # lines from a grid's edge, as a border may lie between


def doubtful_lines(rows: Sequence[int], lines: Sequence[str]) -> Iterator[int]:
    """Lines that were passed over but may be rows of the grid read from these, counted from 1."""
    first, last = rows[0], rows[-1]
    # An empty last row may stand in for one lost higher up, and an empty first for one lower down.
    above, below = (REACH * _is_empty(lines[edge - 1]) for edge in (last, first))
    if above or below:
        near = range(max(first - above, 1), min(last + below, len(lines)) + 1)
        yield from (at for at in near if at not in rows and _looks_like_a_row(lines[at - 1]))


def _is_empty(line: str) -> bool:
    return not DELIMITER.sub("", line).strip()


def _looks_like_a_row(line: str) -> bool:
    fields = [cell_in(field) for field in DELIMITER.split(OUTER_BARS.sub("", line))]
    is_mostly_cells = len(fields) > 1 and 2 * sum(map(is_cell, fields)) >= len(fields)
    return is_mostly_cells and (VOID in fields or has_digit(line))
