from noughts import random_position

FORMAT = 2
FUNCTION = "count_games"
SECONDS = 90  # the lesson has the reader run it on the empty board

TASK = 'Write `count_games(board, mark)`: the number of ways that the game can end, with `mark` to move. `winner(board)` gives `"X"`, `"O"` or `None`, and `children(board, mark)` gives a list of boards.'

STARTER = """
from noughts import children
from noughts import other, winner

def count_games(board, mark):
    pass

print(count_games("O-X-OOX-X", "X"))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if winner(board) is not None:
        return 1
    if "-" not in board:
        return 1
    total = 0
    turn = other(mark)
    for b in children(board, mark):
        total += count_games(b, turn)
    return total
""",
)

CASES = [
    ("XXXOO----", "O", 1),
    ("XOXXOOOXX", "O", 1),
    ("O-X-OOX-X", "X", 5),
    ("XO--O-OXX", "X", 6),
    ("X---O----", "X", 3_468),
]


def random_case(chance):
    return random_position(chance, fewest=4)


HINTS = [
    'A game can end in two ways: someone has won, or `"-" not in board`. In both cases return 1.',
    "Otherwise start a total at 0, and loop over `children(board, mark)`.",
    "For each child, add `count_games(child, other(mark))`.",
]

MISTAKES = [
    (
        SOLUTION.replace("winner(board) is not None", "False"),
        "You play on after a win, so you count orders of squares and not games.",
    ),
    (
        SOLUTION.replace('"-" not in board', "False"),
        "The draws are missing: a full board with no line is a game too.",
    ),
    (
        SOLUTION.replace("other(mark)", "mark"),
        "One player makes every move. In each child it is the turn of `other(mark)`.",
    ),
    (
        SOLUTION.replace(
            "        total += count_games(b, turn)",
            "        mark = other(mark)\n        total += count_games(b, mark)",
        ),
        "Every child has the same player to move. Do not change `mark` inside the loop.",
    ),
]
