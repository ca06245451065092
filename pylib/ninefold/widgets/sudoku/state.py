"""What a reader has done to a grid, and the ways of writing on it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import isqrt

from ninefold.phrases import Refusal
from ninefold.sudoku.grid import CELL_COUNTS, SIZES, Candidate, Grid
from ninefold.sudoku.techniques import MarkedGrid, Step
from ninefold.ui.widget import require

HINT_STAGES = ("where", "which", "why")
MAX_COLLECTION = 1_000  # grids of one file; they travel with every press, and are saved

Marks = frozenset[Candidate]


@dataclass(frozen=True)
class State:
    givens: str
    grid: str  # the givens and the reader's entries
    # Pencil marks are either noted by hand, or filled in: all that fit, less those removed.
    filled: bool = False
    noted: str = ""
    removed: str = ""  # by hints, or by the reader from the filled-in marks
    cell: int = 0
    pencil: bool = False  # whether a digit makes a mark
    aid: str = ""  # a stage of a hint, `path` or `solutions`
    step: int = 0  # of the path
    new_size: int = 9
    # The collection of grids in the last file, with spaces between them. Saved work has this name.
    shelf: str = ""
    chosen: int = 0  # among them, from 1

    @property
    def current(self) -> Grid:
        return Grid.from_text(self.grid)

    @property
    def has_givens(self) -> bool:
        return bool(self.givens.strip("."))

    @property
    def puzzle(self) -> Grid:
        """What is to be solved. While nothing is locked, that is whatever has been typed."""
        return Grid.from_text(self.givens if self.has_givens else self.grid)

    @property
    def selected(self) -> int:
        """Undo may bring back a smaller grid than the one in which `cell` was chosen."""
        return min(self.cell, len(self.grid) - 1)

    @property
    def marks(self) -> Marks:
        """Those on show."""
        if self.filled:
            return marks_on(MarkedGrid.of(self.current).without(read_marks(self.removed)))
        return frozenset(mark for mark in read_marks(self.noted) if self.grid[mark[0]] == ".")

    def check(self) -> None:
        givens, grid = Grid.from_text(self.givens), self.current
        require(givens.size == grid.size)
        require(all(a in (0, b) for a, b in zip(givens.cells, grid.cells, strict=True)))
        for marks in (self.noted, self.removed):
            cell = f"[1-{grid.size}]{{0,{grid.size}}}"
            require(re.fullmatch(rf"{cell}(\.{cell}){{0,{len(grid.cells) - 1}}}", marks))
        require(min(self.cell, self.step, self.chosen) >= 0 and self.new_size in SIZES)
        require(self.aid in ("", *HINT_STAGES, "path", "solutions"))
        one = "|".join(f"[.1-{isqrt(count)}]{{{count}}}" for count in CELL_COUNTS)
        require(re.fullmatch(f"(({one})( |$)){{0,{MAX_COLLECTION}}}", self.shelf))

    def with_puzzle(self, grid: Grid, locked: bool = True) -> "State":
        """A fresh grid, with the reader's settings kept."""
        givens = grid if locked else Grid.empty(grid.size)
        return replace(self, givens=givens.text, grid=grid.text, noted="", removed="", aid="")

    def typed(self, digit: int) -> "State":
        """After a digit, or 0 to erase, in the selected cell."""
        cell, state = self.selected, replace(self, aid="")
        if self.givens[cell] != ".":
            raise Refusal("sudoku.locked", cell=self.current.geometry.names[cell])
        if digit and self.pencil:
            return state._toggled(cell, digit)
        if digit or self.grid[cell] != ".":
            return state._entered(cell, digit)
        return state._with_marks(m for m in self._edited_marks() if m[0] != cell)

    def after(self, step: Step) -> "State":
        """A removal turns the filled-in marks on, as later hints rest on it."""
        state = replace(self, aid="")
        for cell, digit in step.place:
            state = state._entered(cell, digit)
        return replace(
            state,
            filled=state.filled or bool(step.remove),
            noted=write_marks(read_marks(state.noted) - set(step.remove)),
            removed=write_marks(read_marks(state.removed) | set(step.remove)),
        )

    def _entered(self, cell: int, digit: int) -> "State":
        grid = self.current
        ruled_out = {(peer, digit) for peer in grid.geometry.peers[cell]}
        noted = write_marks(read_marks(self.noted) - ruled_out)
        return replace(self, grid=grid.with_digit(cell, digit).text, noted=noted)

    def _toggled(self, cell: int, digit: int) -> "State":
        grid = self.current
        name = grid.geometry.names[cell]
        if grid.cells[cell]:
            raise Refusal("sudoku.occupied", cell=name)
        for unit in grid.geometry.units_of[cell] if self.filled else ():
            if any(grid.cells[other] == digit for other in unit.cells):
                raise Refusal("sudoku.ruled_out", cell=name, digit=digit, unit=unit.phrase)
        return self._with_marks(self._edited_marks() ^ {(cell, digit)})

    def _edited_marks(self) -> Marks:
        return read_marks(self.removed if self.filled else self.noted)

    def _with_marks(self, marks: Iterable[Candidate]) -> "State":
        text = write_marks(marks)
        return replace(self, removed=text) if self.filled else replace(self, noted=text)


def marks_on(marked: MarkedGrid) -> Marks:
    return frozenset((cell, d) for cell in marked.shape.cells for d in marked.candidates(cell))


def read_marks(text: str) -> Marks:
    """Each cell's digits, with a dot between cells: `12..5`."""
    return frozenset((cell, int(d)) for cell, digits in enumerate(text.split(".")) for d in digits)


def write_marks(marks: Iterable[Candidate]) -> str:
    cells = [""] * max(CELL_COUNTS)
    for cell, digit in sorted(marks):
        cells[cell] += str(digit)
    return ".".join(cells).rstrip(".")
