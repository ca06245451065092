FORMAT = 2
FUNCTION = "bite"

TASK = "Write `bite(bar, row, col)`. `bar` lists the length of each row. Return the list after a bite at that row and column, both counted from 0. A row that is all eaten stays in the list, as 0."

STARTER = """
def bite(bar, row, col):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    left = []
    for r in range(len(bar)):
        length = bar[r]
        if r >= row:
            length = min(length, col)
        left.append(length)
    return left
""",
)

CASES = [([5, 5, 5], 1, 2, [5, 2, 2]), ([5, 4, 1], 0, 3, [3, 3, 1]), ([3, 3], 1, 0, [3, 0])]


def random_case(chance):
    bar = sorted(chance.choices(range(1, 8), k=chance.randint(1, 5)), reverse=True)
    row = chance.randrange(len(bar))
    return bar, row, chance.randrange(bar[row])


HINTS = [
    "Build a new list, a row at a time. A row above `row` keeps its length. Any other gets the smaller of its length and `col`."
]

MISTAKES = [
    (
        SOLUTION.replace("min(length, col)", "col"),
        "A short row has grown. It keeps its length if that is less than `col`.",
    ),
    (SOLUTION.replace("r >= row", "r == row"), "A bite takes the squares below it too."),
]
