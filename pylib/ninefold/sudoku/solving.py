"""The fast solver: Sudoku as exact cover, with the whole problem in one integer.

There are four kinds of demand: a cell needs a digit, and a row, a column or a box needs a place
for each digit. Each demand is a field of the integer, with one bit for each candidate that could
still meet it and a flag bit on top until it is met. Placing a candidate is one AND. One
subtraction takes the lowest bit from every field at once, which finds all dead ends and all
singles, naked or hidden, without a loop over the cells.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from random import Random

from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Candidate, Grid, geometry

GUESSES_PER_PAUSE = 200
PATIENCE = 300  # guesses; few proper puzzles take more


class Cover:
    """The tables for one size. A bit is known by its `bit_length`, which is quick to find."""

    def __init__(self, size: int) -> None:
        shape = geometry(size)
        demands = [[(cell, d) for cell in unit.cells] for unit in shape.units for d in shape.digits]
        demands += [[(cell, d) for d in shape.digits] for cell in shape.cells]
        width = size + 1
        self.size = size
        self.everything = (1 << width * len(demands)) - 1
        self.flags = self.everything // ((1 << width) - 1) << size
        self.candidate_at = {
            width * field + offset: candidate
            for field, demand in enumerate(demands)
            for offset, candidate in enumerate(demand, 1)
        }
        self.bits = bits = dict.fromkeys(self.candidate_at.values(), 0)
        for at, candidate in self.candidate_at.items():
            bits[candidate] |= 1 << at - 1
        # Placing a candidate meets its four demands and ends every candidate that is in them.
        self.left_by = dict.fromkeys(bits, self.everything)
        for field, demand in enumerate(demands):
            gone = reduce(or_, map(bits.__getitem__, demand), 1 << width * field + size)
            for candidate in demand:
                self.left_by[candidate] &= ~gone
        self.left_by_bit = {at: self.left_by[c] for at, c in self.candidate_at.items()}

    def start(self, grid: Grid, without: Iterable[Candidate]) -> int | None:
        """The state with the givens placed, or None if they clash."""
        state = self.everything
        for candidate in without:
            state &= ~self.bits[candidate]
        for cell, digit in enumerate(grid.cells):
            if digit:
                state &= self.left_by[cell, digit]
        # Givens that clash meet the same demand twice, so more are left than there should be.
        return state if (state & self.flags).bit_count() == 4 * grid.cells.count(0) else None

    def propagate(self, state: int, placed: list[int]) -> tuple[int, int]:
        """Places singles while there are any. Returns the state, and the flags of dead ends."""
        left_by_bit, all_flags, size = self.left_by_bit, self.flags, self.size
        while state:
            flags = state & all_flags
            ones = flags >> size
            # Subtracting one from a field borrows from its flag only if the field is empty.
            less = state - ones
            if less & all_flags != flags:
                return state, flags & ~less
            singles = flags ^ (((state & less) - ones) & all_flags)
            if not singles:
                break
            forced = state & (singles - (singles >> size))
            while forced:
                placed.append(at := forced.bit_length())
                left = left_by_bit[at]
                state &= left
                forced &= left
        return state, 0

    def choices(self, state: int, preferred: int, urgent: int) -> list[int]:
        """The bits of an urgent demand, or else of a narrowest one; ties go to the preferred."""
        flags = state & self.flags
        ones = flags >> self.size
        rest, fewest = state, flags & urgent
        while not fewest:
            rest &= rest - ones
            fewest = flags & ~(rest - ones)
        flag = (fewest & preferred or fewest).bit_length()
        field = state >> flag - self.size - 1 & (1 << self.size) - 1
        return [flag - self.size + offset for offset in range(self.size) if field >> offset & 1]


@cache
def cover(size: int) -> Cover:
    return Cover(size)


def solutions(
    grid: Grid, limit: int = 2, without: Iterable[Candidate] = (), random: Random | None = None
) -> Job[tuple[Grid, ...]]:
    """Up to `limit` solutions that avoid some candidates; with `random`, ones picked by chance."""
    tables = cover(grid.size)
    start = tables.start(grid, without)
    if start is None:
        return ()
    found: list[Grid] = []
    placed: list[int] = []
    # Each entry is a state, how much of `placed` leads to it, and the guess to make there.
    stack = [(start, 0, 0)]
    # A sparse grid may hide one small contradiction among endless free choices. To go to it and
    # not round it, ties fall to demands that have failed, and a long search takes the latest first.
    trouble = latest = 0
    guesses = 0
    while stack and len(found) < limit:
        state, depth, guess = stack.pop()
        del placed[depth:]
        if guess:
            placed.append(guess)
            state &= tables.left_by_bit[guess]
        state, dead_ends = tables.propagate(state, placed)
        if dead_ends:
            trouble |= dead_ends
            latest = dead_ends if guesses > PATIENCE else 0
        elif state:
            choices = tables.choices(state, trouble, latest)
            if random:
                random.shuffle(choices)
            stack += [(state, len(placed), choice) for choice in choices]
        else:
            cells = list(grid.cells)
            for cell, digit in map(tables.candidate_at.__getitem__, placed):
                cells[cell] = digit
            found.append(Grid(tuple(cells)))
        guesses += 1
        if guesses % GUESSES_PER_PAUSE == 0:
            yield GUESSES_PER_PAUSE
    return tuple(found)


@dataclass(frozen=True)
class Outcome:
    """Whether a grid has no solution, one or several."""

    solutions: tuple[Grid, ...]  # at most two

    @property
    def only_solution(self) -> Grid | None:
        return self.solutions[0] if len(self.solutions) == 1 else None

    @property
    def differences(self) -> tuple[int, ...]:
        """The cells in which two solutions differ."""
        columns = zip(*(solution.cells for solution in self.solutions), strict=True)
        return tuple(cell for cell, digits in enumerate(columns) if digits[0] != digits[-1])

    @property
    def reason(self) -> Phrase:
        if len(self.solutions) < 2:
            return Phrase("checking.one_solution" if self.solutions else "checking.no_solution")
        cells = self.solutions[0].geometry.named(self.differences)
        return Phrase("checking.several_solutions", cells=cells)


def solve(grid: Grid) -> Job[Outcome]:
    return Outcome((yield from solutions(grid)))
