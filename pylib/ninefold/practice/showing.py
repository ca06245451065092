"""What `show` can draw: a board or a Sudoku grid, however the reader chose to store it."""

from ninefold.practice.events import RunEvent
from ninefold.sudoku.grid import CELL_COUNTS, Grid

BOARD_SIZES = (9, 16)
BLANKS = ("-", ".", " ", "_", "", "0", "None")


def as_board_or_grid(value: object) -> RunEvent | None:
    """From a string, a flat list or a list of rows."""
    cells = list(value.cells) if isinstance(value, Grid) else _cells(value)
    symbols = ["." if str(cell) in BLANKS else str(cell).upper() for cell in cells]
    if len(symbols) in BOARD_SIZES and set(symbols) <= set("XO.") and "0" not in map(str, cells):
        return RunEvent("board", "".join(symbols).replace(".", "-"))
    if len(symbols) in CELL_COUNTS:
        digits = "123456789"[: round(len(symbols) ** 0.5)]
        if set(symbols) <= {".", *digits}:
            return RunEvent("grid", "".join(symbols))
    return None


def _cells(value: object) -> list[object]:
    if not isinstance(value, str | list | tuple) or len(value) > 400:
        return []
    if isinstance(value, str):
        return list(value if len(value) in BOARD_SIZES else "".join(value.split()))
    if all(isinstance(row, str | list | tuple) and len(row) == len(value) for row in value):
        return [cell for row in value for cell in row]
    return [cell if isinstance(cell, str | int | None) else "?" for cell in value]
