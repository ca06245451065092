"""What a reader has done to a grid, and the ways of writing on it."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from math import isqrt

from ninefold.phrases import Refusal
from ninefold.sudoku.grid import CELL_COUNTS, SIZES, Candidate, Grid, Unit
from ninefold.sudoku.techniques import MarkedGrid, Step
from ninefold.ui.widget import require

ERASERS = ("0", ".", "Backspace", "Delete")  # keys
HINT_STAGES = ("where", "which", "why")
AIDS = (*HINT_STAGES, "path", "solutions")
MAX_COLLECTION = 1_000  # grids of one file; they travel with every press, and are saved
MAX_OWN = 10
SHEET_COUNTS, PER_PAGE = (1, 2, 4, 6, 12, 18, 24, 30), (1, 2, 4, 6)

Marks = frozenset[Candidate]


@dataclass(frozen=True)
class Work:
    """What a reader wrote on a puzzle that is not on show."""

    entries: str
    noted: str
    removed: str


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
    entering: bool = False  # whether the reader is typing in a puzzle's givens
    # The selection while entering. Unlike `cell`, Undo moves it, or later givens would be shifted.
    cursor: int = 0
    own: str = ""  # the givens of the reader's last few puzzles, with spaces between them
    worked: dict[str, Work] = field(default_factory=dict)  # by givens
    linked: bool = False  # whether a link brought a grid that already meets the challenge
    printing: bool = False  # whether new puzzles are for a sheet of paper
    sheet_count: int = 6
    per_page: int = 6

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
        return min(self.cursor if self.entering else self.cell, len(self.grid) - 1)

    @property
    def marks(self) -> Marks:
        """Those on show. An entry only hides the marks that it rules out, as it may be a slip."""
        if self.filled:
            return marks_on(MarkedGrid.of(self.current).without(read_marks(self.removed)))
        entries, noted = Grid.from_text(self.work.entries), read_marks(self.noted)
        free = (mark for mark in noted if self.grid[mark[0]] == ".")
        return frozenset(mark for mark in free if not _unit_with(entries, *mark))

    @property
    def struck(self) -> Marks:
        """What a hint may take as ruled out. In a cell with notes, that is every other digit."""
        removed = read_marks(self.removed)
        if self.filled:
            return removed
        noted, digits = self.marks, self.current.geometry.digits
        cells = {cell for cell, _ in noted}
        others = {(cell, digit) for cell in cells for digit in digits} - noted
        return frozenset(others | {mark for mark in removed if mark[0] not in cells})

    @property
    def work(self) -> Work:
        pairs = zip(self.givens, self.grid, strict=True)
        entries = "".join(entry if given == "." else "." for given, entry in pairs)
        return Work(entries, self.noted, self.removed)

    @property
    def other_puzzles(self) -> list[str]:
        return [givens for givens in self.own.split() if givens != self.givens]

    @property
    def has_work(self) -> bool:
        return bool(self.grid != self.givens or self.noted or self.removed)

    def check(self) -> None:
        givens, grid = Grid.from_text(self.givens), self.current
        require(givens.size == grid.size)
        require(all(a in (0, b) for a, b in zip(givens.cells, grid.cells, strict=True)))
        for marks in (self.noted, self.removed):
            cell = f"[1-{grid.size}]{{0,{grid.size}}}"
            require(re.fullmatch(rf"{cell}(\.{cell}){{0,{len(grid.cells) - 1}}}", marks))
        require(min(self.cell, self.step, self.chosen) >= 0 and self.new_size in SIZES)
        require(0 <= self.cursor <= len(self.grid))
        require(self.sheet_count in SHEET_COUNTS and self.per_page in PER_PAGE)
        require(self.aid in ("", *AIDS))
        one = "|".join(f"[.1-{isqrt(count)}]{{{count}}}" for count in CELL_COUNTS)
        require(re.fullmatch(f"(({one})( |$)){{0,{MAX_COLLECTION}}}", self.shelf))
        require(re.fullmatch(f"(({one})( |$)){{0,{MAX_OWN}}}", self.own))

    def with_puzzle(self, grid: Grid, locked: bool = True) -> "State":
        """A fresh grid, with the reader's settings kept."""
        givens = grid if locked else Grid.empty(grid.size)
        blank = replace(self, noted="", removed="", aid="", step=0, entering=False, linked=False)
        return replace(blank, givens=givens.text, grid=grid.text, cursor=0)

    def with_work(self, work: Work | None) -> "State":
        """Earlier work written in again, wherever the givens leave room."""
        if work is None or len(work.entries) != len(self.grid):
            return self
        pairs = zip(self.grid, work.entries, strict=True)
        grid = "".join(entry if held == "." else held for held, entry in pairs)
        return replace(self, grid=grid, noted=work.noted, removed=work.removed)

    def selecting(self, cell: int) -> "State":
        return replace(self, cursor=cell) if self.entering else replace(self, cell=cell)

    def typed_given(self, digit: int) -> "State":
        """After a given, or 0 for a blank. The next cell is then selected."""
        if self.cursor == len(self.grid):
            raise Refusal("sudoku.no_more_cells")
        return self._entered(self.cursor, digit).selecting(self.cursor + 1)

    def backspaced(self) -> "State":
        """Erases the selected given, or else the cell before it."""
        cell = self.selected if self.grid[self.selected] != "." else max(self.cursor - 1, 0)
        return self._entered(cell, 0).selecting(cell)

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
        """Later hints rest on a removal, so it must show: in the reader's notes, if any."""
        state, gone = replace(self, aid=""), set(step.remove)
        for cell, digit in step.place:
            state = state._entered(cell, digit)
        noted, by_hand = read_marks(state.noted), bool(self.marks) and not self.filled
        if by_hand:
            noted |= self.candidates({cell for cell, _ in gone})
        return replace(
            state,
            filled=state.filled or (bool(gone) and not by_hand),
            noted=write_marks(noted - gone),
            removed=write_marks(read_marks(state.removed) | gone),
        )

    def candidates(self, cells: Container[int]) -> Marks:
        """The digits that a hint takes to be possible in these cells."""
        possible = marks_on(MarkedGrid.of(self.current).without(self.struck))
        return frozenset(mark for mark in possible if mark[0] in cells)

    def _entered(self, cell: int, digit: int) -> "State":
        return replace(self, grid=self.current.with_digit(cell, digit).text)

    def _toggled(self, cell: int, digit: int) -> "State":
        grid = self.current
        name = grid.geometry.names[cell]
        if grid.cells[cell]:
            raise Refusal("sudoku.occupied", cell=name)
        hiding = grid if self.filled else Grid.from_text(self.work.entries)
        if unit := _unit_with(hiding, cell, digit):
            raise Refusal("sudoku.ruled_out", cell=name, digit=digit, unit=unit.phrase)
        return self._with_marks(self._edited_marks() ^ {(cell, digit)})

    def _edited_marks(self) -> Marks:
        return read_marks(self.removed if self.filled else self.noted)

    def _with_marks(self, marks: Iterable[Candidate]) -> "State":
        text = write_marks(marks)
        return replace(self, removed=text) if self.filled else replace(self, noted=text)


def _unit_with(grid: Grid, cell: int, digit: int) -> Unit | None:
    units = grid.geometry.units_of[cell]
    return next((u for u in units if any(grid.cells[other] == digit for other in u.cells)), None)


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
