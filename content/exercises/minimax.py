from noughts import random_position

FORMAT = 2
FUNCTION = "minimax"
SECONDS = 90  # the lesson has the reader run it on the empty board

TASK = "Write `minimax(board, mark)`, the value of the board with `mark` to move. `is_over(board)` says whether the game has ended, and `score(board)` then gives 1, 0 or −1. `children(board, mark)` lists the boards that one move can make."

STARTER = """
from noughts import children, other
from noughts import is_over, score

def minimax(board, mark):
    pass

print(minimax("XO--O-OXX", "X"))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = minimax(b, other(mark))
        found.append(v)
    if mark == "X":
        return max(found)
    return min(found)
""",
)

CASES = [
    ("XXXOO----", "O", 1),
    ("XX-OO----", "X", 1),
    ("XX-OO---X", "O", -1),
    ("X---O---X", "O", 0),
    ("XO-------", "X", 1),
    # A search that tries only the first six free squares, or the last six, fails on one of these.
    ("-----XO--", "X", 1),
    ("--OX-----", "X", 1),
]


def random_case(chance):
    return random_position(chance, fewest=4)


HINTS = [
    "Copy your `value` from above, and change it a line at a time, using the table.",
    "The value of a child `b` is `minimax(b, other(mark))`.",
]

MISTAKES = [
    (
        SOLUTION.replace("min(found)", "max(found)"),
        "Here O helps X. When O is to move, O takes the lowest score.",
    ),
    (
        SOLUTION.replace('mark == "X"', 'mark == "O"'),
        "Both players are trying to lose: X wants the highest score.",
    ),
    (
        SOLUTION.replace("other(mark)", "mark"),
        "One player makes every move. In each child it is the turn of `other(mark)`.",
    ),
]
