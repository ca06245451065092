"""Sudoku as the lessons write it, plainly."""

from functools import cache
from math import isqrt

# For checking, a grid is a list of nine rows.


def is_good(unit):
    return sorted(unit) == list(range(1, 10))


def column(grid, n):
    return [row[n] for row in grid]


def box(grid, n):
    top, left = 3 * (n // 3), 3 * (n % 3)
    return [digit for row in grid[top : top + 3] for digit in row[left : left + 3]]


def chunks(items, size):
    return [items[start : start + size] for start in range(0, len(items), size)]


def units(grid):
    return [*grid, *(column(grid, n) for n in range(9)), *(box(grid, n) for n in range(9))]


def solved(grid):
    return all(map(is_good, units(grid)))


# For solving, it is one list of 16 or 81 digits, with 0 for an empty cell.


@cache
def neighbours(cell, size=4):
    """The other cells of its row, its column and its box."""
    side = isqrt(size)

    def places(cell):
        row, col = divmod(cell, size)
        return {("row", row), ("column", col), ("box", row // side, col // side)}

    return tuple(n for n in range(size * size) if n != cell and places(n) & places(cell))


def allowed(grid, cell):
    size = isqrt(len(grid))
    seen = {grid[other] for other in (cell, *neighbours(cell, size))}
    return [digit for digit in range(1, size + 1) if digit not in seen]


def solve(grid):
    if 0 not in grid:
        return True
    cell = grid.index(0)
    for digit in allowed(grid, cell):
        grid[cell] = digit
        if solve(grid):
            return True
    grid[cell] = 0
    return False


# For reasoning, a unit is a list with a string of candidates for each empty cell.


def places(unit, digit):
    return [index for index, candidates in enumerate(unit) if digit in candidates]
