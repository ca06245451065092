from exercises._positions import quiet_position

FORMAT = 2
FUNCTION = "safe_threats"

TASK = "Finish `safe_threats(board, mark)`. List each square where `mark` makes exactly one threat, and the block is not in `bad`, the other player's forking squares. `threats(board, mark)` lists the winning squares, which are where the block must go."

STARTER = """
from noughts import forks, threats
from noughts import free_squares
from noughts import other, place

def safe_threats(board, mark):
    bad = forks(board, other(mark))
    found = []
    for n in free_squares(board):
        pass
    return found
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        after = place(board, n, mark)
        wins = threats(after, mark)
        if len(wins) == 1:
            if wins[0] not in bad:
                found.append(n)
""",
)

CASES = [("X---O---X", "O", [2, 4, 6, 8]), ("O---X---X", "O", [3, 7]), ("-X-------", "O", [])]


def random_case(chance):
    return quiet_position(chance)


HINTS = [
    "Place the mark on `n`, and keep `threats(after, mark)` in a variable, `wins`.",
    "If `wins` has one item, the other player must block on `wins[0]`. Append `n` if `wins[0] not in bad`.",
]

MISTAKES = [
    (
        SOLUTION.replace("wins[0] not in", "n not in"),
        "It is the block that must not be a forking square. Your own move may be one.",
    ),
    (
        SOLUTION.replace("append(n)", "append(wins[0])"),
        "List your own move, not the block that it forces.",
    ),
    (
        SOLUTION.replace("wins[0] not", "wins not"),
        "`wins` is a list. The block is its one item, `wins[0]`.",
    ),
]
