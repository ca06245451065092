FORMAT = 2
FUNCTION = "moves"

TASK = "`moves(row, col)` should return the set of squares that the short queen can reach. Add her diagonal moves, which go up and left together. She must stay on the board."

STARTER = """
def moves(row, col):
    squares = set()
    for step in [1, 2, 3]:
        up = row - step
        left = col - step
        if up >= 0:
            squares.add((up, col))
        if left >= 0:
            squares.add((row, left))
    return squares
"""

SOLUTION = STARTER.replace(
    "    return",
    "        if up >= 0 and left >= 0:\n            squares.add((up, left))\n    return",
)

CASES = [
    (0, 0, set()),
    (1, 2, {(0, 2), (1, 1), (1, 0), (0, 1)}),
    (0, 5, {(0, 4), (0, 3), (0, 2)}),
]


def random_case(chance):
    return tuple(chance.randint(0, chance.choice([4, 4, 30])) for _ in range(2))


HINTS = ["Add a third `if` inside the loop, for the square `(up, left)`."]

MISTAKES = [
    (
        SOLUTION.replace(" and ", " or "),
        "The queen can leave the board, and then the game need never end. Both numbers must be big enough.",
    ),
    (
        SOLUTION.replace("add((up, left))", "add(up, left)"),
        "`add` takes one thing. A tuple needs its own brackets: `squares.add((up, left))`.",
    ),
]
