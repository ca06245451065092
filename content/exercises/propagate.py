from exercises._grids import SMALL, SOLVED, random_puzzle

FORMAT = 2
FUNCTION = "propagate"
SECONDS = 5  # a loop that never ends is the likeliest slip

TASK = "Write `propagate(grid)`, for a list of 16 digits with 0 for an empty cell. It fills each *empty* cell in which only one digit fits, again and again, until there is no such cell. Then it returns the grid, which may be unfinished: stop when a pass changes nothing. `allowed(grid, cell)` lists the digits that fit in an empty cell."

STARTER = """
from plain_sudoku import allowed

def propagate(grid):
    return grid
"""

SOLUTION = STARTER.replace(
    "    return grid\n",
    """\
    changed = True
    while changed:
        changed = False
        for n in range(16):
            if grid[n] == 0:
                fit = allowed(grid, n)
                if len(fit) == 1:
                    grid[n] = fit[0]
                    changed = True
    return grid
""",
)

STUCK = [1, 2, 0, 0, 0, 0, 3, 4, *[0] * 8]  # nothing fits in some of its cells
CASES = [
    ([0, *SOLVED[1:]], SOLVED),
    ([1, *[0] * 15], [1, *[0] * 15]),
    (SMALL, [4, 3, 1, 2, 2, 1, 4, 3, 1, 2, 3, 4, 3, 4, 2, 1]),
    (
        [0, 0, 0, 2, 0, 0, 4, 0, 0, 0, 0, 0, 3, 4, 2, 0],
        [4, 3, 1, 2, 0, 0, 4, 3, 0, 0, 3, 4, 3, 4, 2, 1],
    ),  # it takes four passes
    (STUCK, STUCK),
]

random_case = random_puzzle

HINTS = [
    "Write one pass first: for each `n` in `range(16)`, if the cell is empty and `allowed` gives one digit, write it in.",
    "Put the pass inside `while changed:`, and start with `changed = True` so that it runs at least once.",
    "At the top of that loop set `changed = False`. Set it to `True` where you write a digit.",
]

MISTAKES = [
    (
        SOLUTION.replace("fit[0]\n                    changed = True", "fit[0]"),
        "That is only one pass. A digit written late can force a cell that you have already passed.",
    ),
    (
        SOLUTION.replace("len(fit) == 1", "len(fit) > 0"),
        "That guesses. A digit is forced only when it is the only one that fits.",
    ),
]
