"""Reading, solving, explaining and generating Sudoku.

A grid goes in as any text that `read_sudoku` reads, or as a list of digits or of rows. It comes
out as one line, with a dot for an empty cell. A cell is named as in `r1c2`.
"""

from collections.abc import Iterator, Sequence
from random import getrandbits
from typing import NamedTuple

from ninefold.jobs import finish
from ninefold.library.errors import raising_value_error
from ninefold.locales import Catalogue
from ninefold.sudoku.backtracking import SearchEvent, events
from ninefold.sudoku.explaining import explain
from ninefold.sudoku.generating import generate
from ninefold.sudoku.grid import Grid
from ninefold.sudoku.reading import read_grids
from ninefold.sudoku.solving import solutions

AnyGrid = str | Sequence[int] | Sequence[Sequence[int]]


class ExplainedStep(NamedTuple):
    technique: str
    place: list[tuple[str, int]]  # cells and digits
    remove: list[tuple[str, int]]
    reason: str


class BacktrackingStep(NamedTuple):
    kind: str  # guess, forced, dead_end, undo, solved or no_solution
    cell: str | None
    digit: int | None


@raising_value_error()
def read_sudoku(text: str) -> list[str]:
    """Every grid in a text, in any of the forms that people save and paste."""
    return [grid.text for grid in read_grids(text).grids]


@raising_value_error()
def solve_sudoku(grid: AnyGrid) -> list[str]:
    """No solution, the only one, or two of several."""
    return [solution.text for solution in finish(solutions(_one_grid(grid)))]


@raising_value_error()
def explain_sudoku(grid: AnyGrid) -> list[ExplainedStep]:
    """The steps that a person could take, easiest first, as far as the techniques go."""
    start, say = _one_grid(grid), Catalogue()
    named = start.geometry.named_candidates
    return [
        ExplainedStep(step.technique, named(step.place), named(step.remove), say(step.reason))
        for step in finish(explain(start)).steps
    ]


@raising_value_error()
def backtrack_sudoku(grid: AnyGrid, propagate: bool = False) -> Iterator[BacktrackingStep]:
    """The steps of the `backtracking` figure, one at a time. A hard grid may take millions."""

    def as_step(event: SearchEvent) -> BacktrackingStep:
        cell = None if event.cell is None else event.grid.geometry.names[event.cell]
        return BacktrackingStep(event.kind, cell, event.digit or None)

    return map(as_step, events(_one_grid(grid), propagate))


@raising_value_error()
def generate_sudoku(size: int = 9, level: str = "easy", seed: int | None = None) -> str:
    """A puzzle with one solution. The same seed gives the same puzzle."""
    return finish(generate(size, level, getrandbits(32) if seed is None else seed)).text


def _one_grid(grid: AnyGrid) -> Grid:
    grids = read_grids(str(grid)).grids
    if len(grids) > 1:
        raise ValueError(f"This holds {len(grids):,} grids. Part them with read_sudoku first.")
    return grids[0]
