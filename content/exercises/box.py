FORMAT = 2
FUNCTION = "box"

TASK = "Write `box(grid, n)`. It returns the nine digits of box `n` as one list, row by row. The boxes are numbered from 0 to 8."

STARTER = """
def box(grid, n):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    top = 3 * (n // 3)
    left = 3 * (n % 3)
    found = []
    for r in range(top, top + 3):
        for c in range(left, left + 3):
            found.append(grid[r][c])
    return found
""",
)

ROWS = "729413865 543876192 816925347 351248679 674359218 298167534 987632451 135784926 462591783"
GRID = [[int(digit) for digit in row] for row in ROWS.split()]

CASES = [
    (GRID, 0, [7, 2, 9, 5, 4, 3, 8, 1, 6]),
    (GRID, 5, [6, 7, 9, 2, 1, 8, 5, 3, 4]),
    (GRID, 7, [6, 3, 2, 7, 8, 4, 5, 9, 1]),
]


def random_case(chance):
    return chance.sample(GRID, 9), chance.randrange(9)


HINTS = [
    "First work out `top` and `left`, as the lesson did for box 5.",
    "`range(top, top + 3)` gives the box's three rows. Inside that loop, put another for its three columns.",
    "Append `grid[r][c]` to a list, and return the list after both loops.",
]

MISTAKES = [
    (
        SOLUTION.replace("top = 3 * (n // 3)", "top = 3 * (n % 3)").replace(
            "left = 3 * (n % 3)", "left = 3 * (n // 3)"
        ),
        "The two are swapped: `//` gives the row, and `%` the column.",
    ),
    (SOLUTION.replace("3 * (", "("), "Each box is three cells wide and high, so multiply by 3."),
    (
        SOLUTION.replace("3 * (n // 3)", "3 * n // 3").replace("3 * (n % 3)", "3 * n % 3"),
        "Without brackets, Python multiplies first. Write `3 * (n // 3)` and `3 * (n % 3)`.",
    ),
]
