from exercises._positions import unfinished_position

FORMAT = 2
FUNCTION = "threats"

TASK = 'Write `threats(board, mark)`. It returns a list of the squares on which `mark` would win at once, lowest first. `free_squares(board)` lists the free squares, `place(board, square, mark)` gives a new board, and `winner(board)` gives `"X"`, `"O"` or `None`.'

STARTER = """
from noughts import free_squares
from noughts import place, winner

def threats(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in free_squares(board):
        after = place(board, n, mark)
        if winner(after) == mark:
            found.append(n)
    return found
""",
)

CASES = [("XX--O---O", "X", [3]), ("XX--O---O", "O", []), ("X-O-O-X-X", "X", [4, 8])]


def random_case(chance):
    return unfinished_position(chance)[0], chance.choice("XO")


HINTS = [
    "Start with an empty list, and loop over the free squares.",
    "For each square, make the board after that move. If its winner is `mark`, append the square.",
]

MISTAKES = [
    (
        SOLUTION.replace("found.append(n)", "return [n]"),
        "There may be more than one winning square. Collect them all.",
    )
]
