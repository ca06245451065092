from exercises._grids import SOLVED, random_puzzle

FORMAT = 2
FUNCTION = "count_solutions"

TASK = "Write `count_solutions(grid)`, the number of ways to finish a 4 × 4 grid. The grid is a list of 16 digits, with 0 for an empty cell. `allowed(grid, cell)` lists the digits that fit."

STARTER = """
from plain_sudoku import allowed

def count_solutions(grid):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if 0 not in grid:
        return 1
    cell = grid.index(0)
    found = 0
    for digit in allowed(grid, cell):
        grid[cell] = digit
        found += count_solutions(grid)
    grid[cell] = 0
    return found
""",
)

CASES = [
    ([*SOLVED[:15], 0], 1),
    ([*SOLVED[:8], *[0] * 8], 4),
    ([0] * 16, 288),
    (SOLVED, 1),
    ([1, 2, 0, 0, 0, 0, 3, 0, *[0] * 8], 0),
]

random_case = random_puzzle

HINTS = [
    "Start from `solve`. A full grid now returns 1.",
    "Do not return from inside the loop. Write each digit in, and add the number of solutions that follow from it.",
    "Leave the grid as you found it: empty the cell before you return the total.",
]

MISTAKES = [
    (
        SOLUTION.replace("    grid[cell] = 0\n", ""),
        "The guesses are never taken back, so later tries meet a grid full of old ones.",
    )
]
