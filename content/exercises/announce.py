from noughts import random_position

FORMAT = 2
FUNCTION = "announce"

TASK = '`announce(board)` should return `"X wins"` or `"O wins"` if that player has a diagonal, and otherwise `"no diagonal"`. Mend one slip in `announce`, and one in `diagonal`, which should give the mark that has a diagonal, or `None`.'

STARTER = """
from noughts import marks_on

def diagonal(board):
    wins = ["XXX", "OOO"]
    if marks_on(board, "159") in wins:
        return board[0]
    if marks_on(board, "357") in wins:
        return board[0]
    return None

def announce(board):
    mark = diagonal(board) is not None
    if mark:
        return str(mark) + " wins"
    return "no diagonal"
"""

MEND_DIAGONAL = "board[0]\n    return None", "board[2]\n    return None"
MEND_MARK = " is not None\n    if mark:", "\n    if mark is not None:"

SOLUTION = STARTER.replace(*MEND_DIAGONAL).replace(*MEND_MARK)

CASES = [
    ("XOO-X---X", "X wins"),
    ("XXO-O-O-X", "O wins"),
    ("X---O----", "no diagonal"),
    ("-X-O-----", "no diagonal"),
    ("XXXOO----", "no diagonal"),
]


def random_case(chance):
    return random_position(chance, fewest=chance.choice([0, 9, 9]))[0]


HINTS = [
    "A comparison gives `True` or `False`. So what does the first line of `announce` put in `mark`?",
    "Is `board[0]` on the diagonal 357?",
]

MISTAKES = [
    (STARTER, "`mark` holds the result of the comparison, `True`, and not a mark."),
    (
        STARTER.replace(*MEND_MARK),
        "One slip is mended. But a win on the rising diagonal goes to whoever holds square 1.",
    ),
]
