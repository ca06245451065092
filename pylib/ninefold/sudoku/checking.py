"""The rules, stated plainly. Nothing here is shared with the solver, so each can test the other."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Grid, Unit

Verdict = Literal["solved", "unfinished", "conflict"]


@dataclass(frozen=True)
class Conflict:
    """A digit that a unit holds more than once."""

    unit: Unit
    digit: int
    cells: tuple[int, ...]
    names: tuple[str, ...]  # of those cells

    @property
    def reason(self) -> Phrase:
        return Phrase("checking.clash", unit=self.unit.phrase, digit=self.digit, cells=self.names)


def conflicts(grid: Grid) -> tuple[Conflict, ...]:
    """Every clash: rows, then columns, then boxes, and by digit within a unit."""
    found = []
    for unit in grid.geometry.units:
        for digit in _repeated_digits(grid, unit):
            cells = tuple(cell for cell in unit.cells if grid.cells[cell] == digit)
            found.append(Conflict(unit, digit, cells, grid.geometry.named(cells)))
    return tuple(found)


def verdict(grid: Grid) -> Verdict:
    return _verdict_on(grid, grid.geometry.units)


def boxes_only_verdict(grid: Grid) -> Verdict:
    """The tempting mistake: a checker that forgets the rows and the columns."""
    return _verdict_on(grid, grid.geometry.boxes)


def fools_boxes_only(grid: Grid) -> bool:
    """Whether the boxes-only checker calls this grid solved when it is not."""
    return boxes_only_verdict(grid) == "solved" != verdict(grid)


def _verdict_on(grid: Grid, units: Iterable[Unit]) -> Verdict:
    if any(_repeated_digits(grid, unit) for unit in units):
        return "conflict"
    return "solved" if grid.is_full else "unfinished"


def _repeated_digits(grid: Grid, unit: Unit) -> list[int]:
    digits = [grid.cells[cell] for cell in unit.cells]
    return [digit for digit in sorted(set(digits)) if digit and digits.count(digit) > 1]
