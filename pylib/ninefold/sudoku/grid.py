"""A grid and its geometry.

Cells are numbered from 0, row by row. A unit is a row, a column or a box. A cell's peers are the
other cells of its three units. A mask is a set of cells or of digits, held as bits.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from math import isqrt
from typing import Literal, Self

from ninefold.phrases import Phrase, Refusal

# For each size, the rows and columns of one box.
BOX_SHAPES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
SIZES = tuple(BOX_SHAPES)
CELL_COUNTS = tuple(size * size for size in SIZES)
SYMBOLS = ".123456789"

UnitKind = Literal["row", "column", "box"]
Candidate = tuple[int, int]  # a cell and a digit


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask


def members(mask: int) -> tuple[int, ...]:
    """The numbers in a mask, lowest first."""
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(numbers)


@dataclass(frozen=True)
class Unit:
    kind: UnitKind
    number: int  # from 1; boxes are counted row by row
    cells: tuple[int, ...]

    @cached_property
    def mask(self) -> int:
        return mask_of(self.cells)

    @property
    def name(self) -> str:
        """The name that programs read, such as `row 3`."""
        return f"{self.kind} {self.number}"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"checking.{self.kind}", number=self.number)


class Geometry:
    """The tables for one size of grid. Get them from `geometry(size)`."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.box_height, self.box_width = height, width = BOX_SHAPES[size]
        self.cells = range(size * size)
        self.digits = range(1, size + 1)
        self.row_of = tuple(cell // size for cell in self.cells)
        self.column_of = tuple(cell % size for cell in self.cells)
        self.box_of = tuple(
            row // height * (size // width) + column // width
            for row, column in zip(self.row_of, self.column_of, strict=True)
        )
        self.names = tuple(f"r{row}c{column}" for row in self.digits for column in self.digits)
        self.cell_named = {name: cell for cell, name in enumerate(self.names)}
        self.rows = self._units("row", self.row_of)
        self.columns = self._units("column", self.column_of)
        self.boxes = self._units("box", self.box_of)
        self.units = self.rows + self.columns + self.boxes
        self.units_of = tuple(
            (self.rows[row], self.columns[column], self.boxes[box])
            for row, column, box in zip(self.row_of, self.column_of, self.box_of, strict=True)
        )
        self.peers = tuple(
            tuple(sorted({peer for unit in units for peer in unit.cells} - {cell}))
            for cell, units in enumerate(self.units_of)
        )
        self.peer_masks = tuple(map(mask_of, self.peers))

    def named(self, cells: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.names[cell] for cell in cells)

    def named_candidates(self, candidates: Iterable[Candidate]) -> list[tuple[str, int]]:
        return [(self.names[cell], digit) for cell, digit in candidates]

    def seen_by_all(self, cells: Iterable[int]) -> int:
        """The mask of the cells that are peers of every one of these."""
        seen = (1 << len(self.cells)) - 1
        for cell in cells:
            seen &= self.peer_masks[cell]
        return seen

    def _units(self, kind: UnitKind, index_of: tuple[int, ...]) -> tuple[Unit, ...]:
        return tuple(
            Unit(kind, index + 1, tuple(cell for cell in self.cells if index_of[cell] == index))
            for index in range(self.size)
        )


@cache
def geometry(size: int) -> Geometry:
    return Geometry(size)


@dataclass(frozen=True)
class Grid:
    """The digits of a grid, with 0 for an empty cell. It may break the rules."""

    cells: tuple[int, ...]

    @classmethod
    def from_text(cls, text: str) -> Self:
        """The inverse of `text`, and nothing looser: `read_grids` reads what people write."""
        if len(text) not in CELL_COUNTS:
            raise Refusal("reading.text_length", count=len(text))
        size = isqrt(len(text))
        cells = tuple(map(SYMBOLS[: size + 1].find, text))
        if -1 in cells:
            cell = cells.index(-1)
            name = geometry(size).names[cell]
            raise Refusal("reading.text_symbol", cell=name, text=text[cell], size=size)
        return cls(cells)

    @classmethod
    def empty(cls, size: int = 9) -> Self:
        return cls((0,) * (size * size))

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))

    @property
    def geometry(self) -> Geometry:
        return geometry(self.size)

    @property
    def text(self) -> str:
        """Row by row, with `.` for an empty cell."""
        return "".join([SYMBOLS[digit] for digit in self.cells])

    @property
    def is_full(self) -> bool:
        return 0 not in self.cells

    def with_digit(self, cell: int, digit: int) -> "Grid":
        """A copy with one cell changed; the digit 0 empties it."""
        return Grid((*self.cells[:cell], digit, *self.cells[cell + 1 :]))
