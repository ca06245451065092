"""Plain backtracking, kept slow and simple so that a reader can watch it.

The search takes the first empty cell and tries, in order, each digit that clashes with nothing.
Every digit tried is a guess. With propagation it first fills in all naked and hidden singles, and
that is the only difference, so the two counts of guesses can be compared.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.sudoku.checking import verdict
from ninefold.sudoku.grid import Grid, Unit

MAX_GUESSES = 100_000
MAX_KEPT = 2_000
EVENTS_PER_PAUSE = 20

SearchEventKind = Literal["guess", "forced", "dead_end", "undo", "solved", "no_solution"]


@dataclass(frozen=True)
class SearchEvent:
    kind: SearchEventKind
    grid: Grid  # as it stands afterwards
    guesses: int  # so far, this one included
    cell: int | None = None
    digit: int = 0
    unit: Unit | None = None  # where the digit had one place left, or none

    @property
    def reason(self) -> Phrase:
        cell = None if self.cell is None else self.grid.geometry.names[self.cell]
        if self.unit:
            key = f"backtracking.{self.kind}_in_unit"
            return Phrase(key, cell=cell, digit=self.digit, unit=self.unit.phrase)
        return Phrase(f"backtracking.{self.kind}", cell=cell, digit=self.digit)


@dataclass(frozen=True)
class Trace:
    events: tuple[SearchEvent, ...]  # the first ones, to step through
    last: SearchEvent
    length: int  # of the whole search, in events

    @property
    def guesses(self) -> int:
        return self.last.guesses

    @property
    def finished(self) -> bool:
        """False if the search was stopped at its limit of guesses."""
        return self.last.kind in ("solved", "no_solution")


def trace(
    grid: Grid, propagate: bool, max_guesses: int = MAX_GUESSES, keep: int = MAX_KEPT
) -> Job[Trace]:
    """Searches until the first solution or the limit, and keeps the first `keep` events."""
    kept: list[SearchEvent] = []
    last, length = SearchEvent("undo", grid, 0), 0
    for event in events(grid, propagate):
        if event.guesses > max_guesses:
            break
        last, length = event, length + 1
        if length <= keep:
            kept.append(event)
        if length % EVENTS_PER_PAUSE == 0:
            yield EVENTS_PER_PAUSE
    return Trace(tuple(kept), last, length)


def events(grid: Grid, propagate: bool) -> Iterator[SearchEvent]:
    """The search, one event at a time. It can run for hours; `trace` sets a limit."""
    # For each open guess: the grid before it, its cell, and its digit followed by those untried.
    stack: list[tuple[Grid, int, list[int]]] = []
    guesses = 0
    if verdict(grid) == "conflict":
        yield SearchEvent("no_solution", grid, guesses)
        return
    while not grid.is_full:
        event = _deduction(grid, guesses) if propagate else None
        if event is None:
            cell = grid.cells.index(0)
            if digits := _allowed(grid, cell):
                stack.append((grid, cell, digits))
            else:
                event = SearchEvent("dead_end", grid, guesses, cell)
        if event:
            yield event
            if event.kind == "forced":
                grid = event.grid
                continue
            while stack:
                grid, cell, digits = stack[-1]
                yield SearchEvent("undo", grid, guesses, cell, digits.pop(0))
                if digits:
                    break
                stack.pop()
            else:
                yield SearchEvent("no_solution", grid, guesses)
                return
        grid, cell, digits = stack[-1]
        grid = grid.with_digit(cell, digits[0])
        guesses += 1
        yield SearchEvent("guess", grid, guesses, cell, digits[0])
    yield SearchEvent("solved", grid, guesses)


def _allowed(grid: Grid, cell: int) -> list[int]:
    cells, shape = grid.cells, grid.geometry
    taken = {cells[peer] for peer in shape.peers[cell]}
    return [digit for digit in shape.digits if digit not in taken]


def _deduction(grid: Grid, guesses: int) -> SearchEvent | None:
    """The first cell, or digit in a unit, that has one possibility left or none."""
    allowed: dict[int, list[int]] = {}
    for cell in [cell for cell, digit in enumerate(grid.cells) if not digit]:
        allowed[cell] = digits = _allowed(grid, cell)
        if not digits:
            return SearchEvent("dead_end", grid, guesses, cell)
        if len(digits) == 1:
            return SearchEvent("forced", grid.with_digit(cell, digits[0]), guesses, cell, digits[0])
    shape = grid.geometry
    for unit in shape.units:
        present = [grid.cells[cell] for cell in unit.cells]
        offered = [digit for cell in unit.cells for digit in allowed.get(cell, ())]
        for digit in shape.digits:
            if digit not in present and digit not in offered:
                return SearchEvent("dead_end", grid, guesses, None, digit, unit)
            if offered.count(digit) == 1:
                cell = next(cell for cell in unit.cells if digit in allowed.get(cell, ()))
                after = grid.with_digit(cell, digit)
                return SearchEvent("forced", after, guesses, cell, digit, unit)
    return None
