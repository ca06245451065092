from noughts import random_position

FORMAT = 2
FUNCTION = "children"

TASK = "Write `children(board, mark)`. It returns a list of the boards that `mark` can make with one move, lowest square first. `free_squares(board)` lists the free squares in order, and `place(board, square, mark)` gives a new board."

STARTER = """
from noughts import free_squares, place

def children(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in free_squares(board):
        child = place(board, n, mark)
        found.append(child)
    return found
""",
)

CASES = [
    ("O-X-OOX-X", "X", ["OXX-OOX-X", "O-XXOOX-X", "O-X-OOXXX"]),
    ("OXX-OOX-X", "O", ["OXXOOOX-X", "OXX-OOXOX"]),
    ("XOXXOOOXX", "O", []),
]


def random_case(chance):
    return random_position(chance, most=4)


HINTS = [
    "Start with an empty list. For each free square, append the board that `place` gives. Then return the list."
]

MISTAKES = [
    (
        SOLUTION.replace("child = place", "child = board = place"),
        "The marks pile up. Each child is made from the same board, so do not change `board`.",
    ),
]
