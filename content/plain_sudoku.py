"""Sudoku as the lessons write it, plainly."""


def units(grid):
    yield from grid  # the rows
    yield from zip(*grid, strict=True)  # the columns
    for top in 0, 3, 6:  # the boxes
        for left in 0, 3, 6:
            band = grid[top : top + 3]
            yield [d for row in band for d in row[left : left + 3]]


def solved(grid):
    digits = set(range(1, 10))
    return all(set(unit) == digits for unit in units(grid))


def allowed(grid, cell):
    """For a grid that is one list of 81 digits."""
    rows = [range(first, first + 9) for first in range(0, 81, 9)]
    seen = {grid[other] for unit in units(rows) if cell in unit for other in unit}
    return [digit for digit in range(1, 10) if digit not in seen]


def solve(grid):
    if 0 not in grid:  # 0 is an empty cell
        return True
    cell = grid.index(0)
    for digit in allowed(grid, cell):  # those with no clash
        grid[cell] = digit
        if solve(grid):
            return True
    grid[cell] = 0
    return False
