"""From a block of rows to grids: finding the size, the labels and the margins."""

from collections import Counter
from dataclasses import dataclass, replace
from math import isqrt

from ninefold.phrases import Refusal, excerpt
from ninefold.sudoku.grid import CELL_COUNTS, SIZES, Grid
from ninefold.sudoku.reading.cells import BLANKS, DIGITS, LINE_MARKS, VOID, has_digit
from ninefold.sudoku.reading.rows import Row

PENCIL_MARK_COUNT = 9 * 81  # one character for every candidate
VALUES = dict.fromkeys(BLANKS + VOID, 0) | {digit: int(digit) for digit in DIGITS}


@dataclass(frozen=True)
class Found:
    grid: Grid
    line: int
    note: str = ""  # the key of a notice about what was passed over beside it
    beside: str = ""
    row_lines: tuple[int, ...] = ()  # if it was read row by row


def whole_grid(row: Row) -> Found:
    """The grid that is written on one line."""
    count = len(row.cells)
    if count == PENCIL_MARK_COUNT:
        raise Refusal("reading.pencil_marks", line=row.line, text=excerpt("".join(row.cells), 9))
    expected = min(CELL_COUNTS, key=lambda cells: abs(cells - count))
    misfits = sum(VALUES.get(cell, 0) > isqrt(expected) or len(cell) > 1 for cell in row.cells)
    if expected < max(CELL_COUNTS) and (misfits > 1 or abs(count - expected) > 3):
        raise Refusal("reading.width", line=row.line, count=count)
    grid = Grid(_digits(row, isqrt(expected), expected))
    has_extras = has_digit(row.beside) and "<" not in row.beside  # markup is no news
    return Found(grid, row.line, "reading.extras" if has_extras else "", row.beside)


def size_of(rows: list[Row]) -> int:
    """The size of grid that these rows are nearest to."""
    telling, width = _telling(rows), _usual_width(rows)
    highest = max(VALUES.get(cell, 0) for row in telling for cell in row.cells)
    if width in SIZES and (highest <= width or len(rows) % width == 0):
        return width
    if len(rows) in SIZES and (highest <= len(rows) or len(rows) == width + 1):
        return len(rows)
    return min((size for size in SIZES if size >= highest), key=lambda size: abs(size - width))


def _telling(rows: list[Row]) -> list[Row]:
    return [row for row in rows if has_digit(row.cells) and not row.damaged] or rows


def _usual_width(rows: list[Row]) -> int:
    return Counter(len(row.cells) for row in _telling(rows)).most_common(1)[0][0]


def true_rows(rows: list[Row]) -> list[Row]:
    """Without the borders and titles that only their neighbours can tell from rows."""
    width = _usual_width(rows)
    blanks = {cell for row in rows if has_digit(row.cells) for cell in row.cells}
    return [
        row
        for row in rows
        if not (row.damaged and abs(len(row.cells) - width) > 1)
        and not (set(row.cells) <= set(LINE_MARKS) - blanks)
    ]


def grids_in(rows: list[Row]) -> list[Found]:
    """The grids that a block of rows makes up, with no row left over."""
    rows = true_rows(rows)
    if not any(row.cells != (VOID,) * len(row.cells) for row in rows) and len(rows) not in SIZES:
        return []
    if len(rows) == 1 and (rows[0].optional or rows[0].damaged):
        return []
    if [len(row.cells) for row in rows] == [27] * 3:  # a band to a line
        return [whole_grid(Row(rows[0].line, rows[0].cells + rows[1].cells + rows[2].cells))]
    size = size_of(rows)
    unlabelled = _without_row_numbers(rows, size)
    note = "reading.labels" if unlabelled != rows else ""
    rows = _without_side_margins(unlabelled, size)
    rows = [row for row in rows if len(row.cells) == size or not row.optional]
    digits = [_digits(row, size, size) for row in rows]
    if rows and _counts_up(rows[0].cells):
        rows[0] = replace(rows[0], optional=True)
    starts = _starts(rows, size)
    if starts and starts[0] and _counts_up(rows[0].cells):
        note = "reading.labels"
    lines = tuple(row.line for row in rows)
    return [
        Found(Grid(sum(digits[at : at + size], ())), lines[at], note, "", lines[at : at + size])
        for at in starts
    ]


def _counts_up(cells: tuple[str, ...]) -> bool:
    return len(cells) in SIZES and "".join(cells) in (
        DIGITS[: len(cells)],
        ("0" + DIGITS)[: len(cells)],
    )


def _without_row_numbers(rows: list[Row], size: int) -> list[Row]:
    body = rows[-size:]
    numbered = all(len(row.cells) == size + 1 for row in body)
    if len(rows) > size + 1 or not (numbered and _counts_up(tuple(row.cells[0] for row in body))):
        return rows
    return [replace(row, cells=row.cells[-size:]) for row in rows]


def _without_side_margins(rows: list[Row], size: int) -> list[Row]:
    """A spreadsheet's empty columns go, where the written ones leave no doubt which they are."""
    used = [at for row in rows for at, cell in enumerate(row.cells) if cell != VOID]
    # In rows of unequal length, a delimiter too many may have moved the digits along.
    is_ragged = len({len(row.cells) for row in rows if not row.optional}) > 1
    if is_ragged or not used or max(used) - min(used) + 1 != size:
        return rows
    left = min(used)
    return [replace(row, cells=row.cells[left : left + size]) for row in rows]


def _starts(rows: list[Row], size: int) -> list[int]:
    """Where each grid starts, if there is just one way to leave out only optional rows."""
    if len(rows) == size:
        return [0]
    # The ways to account for the rows from each index on, counted from the end.
    ways = [0] * len(rows) + [1]
    taken = [False] * len(rows)
    for at in reversed(range(len(rows))):
        block = rows[at : at + size]
        fits = len(block) == size and ways[at + size] > 0
        taken[at] = fits and not all(row.optional for row in block)
        skipped = ways[at + 1] if rows[at].optional else 0
        ways[at] = min(2, skipped + (ways[at + size] if taken[at] else 0))
    if ways[0] > 1:
        raise Refusal("reading.margins", line=rows[0].line, size=size)
    if not ways[0]:
        key = "reading.rows" if len(rows) < 2 * size - 1 else "reading.rows_of_several"
        raise Refusal(key, line=rows[0].line, count=len(rows), size=size)
    starts, at = [], 0
    while at < len(rows):
        if taken[at]:
            starts.append(at)
        at += size if taken[at] else 1
    return starts


def _digits(row: Row, size: int, count: int) -> tuple[int, ...]:
    digits = tuple([VALUES.get(cell, size + 1) for cell in row.cells])
    # A cell of several characters explains a wrong length too, so it is reported first.
    if len(digits) != count and all(len(cell) == 1 for cell in row.cells):
        raise Refusal("reading.cells", line=row.line, count=len(digits), expected=count)
    if max(digits) > size:
        cell = next(cell for cell in row.cells if VALUES.get(cell, size + 1) > size)
        rising = len(cell) > 1 and list(cell) == sorted(set(cell) & set(DIGITS))
        key = "reading.pencil_marks" if rising else "reading.not_a_digit"
        raise Refusal(key, line=row.line, text=excerpt(cell), size=size)
    return digits
