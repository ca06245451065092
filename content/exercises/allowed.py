from exercises._grids import SMALL, SOLVED, random_puzzle

FORMAT = 2
FUNCTION = "allowed"

TASK = "Write `allowed(grid, cell)`. It lists the digits from 1 to 4 that no neighbour of this empty cell holds, lowest first. `neighbours(cell)` gives the indexes of those cells."

STARTER = """
from plain_sudoku import neighbours

def allowed(grid, cell):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    seen = []
    for n in neighbours(cell):
        seen.append(grid[n])
    found = []
    for digit in [1, 2, 3, 4]:
        if digit not in seen:
            found.append(digit)
    return found
""",
)

CASES = [(SMALL, 1, [2, 3]), (SMALL, 9, [2]), (SMALL, 7, [2, 3, 4]), ([0, *SOLVED[1:]], 0, [1])]


def random_case(chance):
    grid, cell = random_puzzle(chance), chance.randrange(16)
    grid[cell] = 0
    return grid, cell


HINTS = [
    "First make a list of what the neighbours hold: `grid[n]` for each `n` in `neighbours(cell)`.",
    "Then loop over `[1, 2, 3, 4]`, and keep each digit that is not in that list.",
]

MISTAKES = [
    (
        SOLUTION.replace("append(grid[n])", "append(n)"),
        "`neighbours` gives indexes, not digits. The digit in cell `n` is `grid[n]`.",
    )
]
