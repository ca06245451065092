from noughts import random_position

FORMAT = 2
FUNCTION = "result"

TASK = 'Write `result(board)`. It returns `"X wins"`, `"O wins"` or `"Draw"`, or `None` if the game goes on. `winner(board)` gives `"X"`, `"O"` or `None`.'

STARTER = """
from noughts import winner

def result(board):
    pass
"""

WON = '    mark = winner(board)\n    if mark is not None:\n        return mark + " wins"\n'
FULL = '    if "-" not in board:\n        return "Draw"\n'
SOLUTION = STARTER.replace("    pass", WON + FULL + "    return None")

CASES = [
    ("XXXOO----", "X wins"),
    ("XXO-O-O-X", "O wins"),
    ("XOXXOOOXX", "Draw"),
    ("XOXOXXOOX", "X wins"),
    ("X---O----", None),
]


def random_case(chance):
    return random_position(chance, fewest=chance.choice([0, 8, 9]))[0]


HINTS = [
    'Keep the winner in a variable, `mark`. If it is not `None`, return `mark + " wins"`.',
    'The board is full if `"-" not in board`.',
]

MISTAKES = [
    (
        STARTER.replace("    pass", FULL + WON),
        "The ninth move can win. Look for a winner before you ask whether the board is full.",
    ),
    (
        STARTER.replace("    pass", WON + '    return "Draw"'),
        "A game with no winner is a draw only when the board is full.",
    ),
]
