from exercises._positions import unfinished_position

FORMAT = 2
FUNCTION = "in_order"

TASK = "Write `in_order(board, mark)`. It lists each free square once: first the winning squares of `mark`, then those of the other player, and then the rest as they come in `ORDER`. `threats(board, mark)` lists a player's winning squares: keep those in the order that it gives."

STARTER = """
from noughts import free_squares
from noughts import other, threats
from plain_search import visits_with

ORDER = [5, 1, 3, 7, 9, 2, 4, 6, 8]

def in_order(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    wins = threats(board, mark)
    blocks = threats(board, other(mark))
    free = free_squares(board)
    found = []
    for n in wins + blocks + ORDER:
        if n in free and n not in found:
            found.append(n)
    return found
""",
)

CASES = [
    ("---------", "X", [5, 1, 3, 7, 9, 2, 4, 6, 8]),
    ("XX-OO----", "X", [3, 6, 7, 9, 8]),
    ("XX--O----", "O", [3, 7, 9, 4, 6, 8]),
    ("XX---O--O", "X", [3, 5, 7, 4, 8]),
]


def random_case(chance):
    return unfinished_position(chance)


HINTS = [
    "`+` joins lists. Make one long list of wins, then blocks, then `ORDER`, and loop over it.",
    "Append a square to your answer only if it is free, and is not in the answer already.",
]

MISTAKES = [
    (
        SOLUTION.replace(" and n not in found", ""),
        "A square is listed twice. Skip any that is in your list already.",
    ),
    (SOLUTION.replace("wins + blocks", "blocks + wins"), "A win comes before a block."),
]
