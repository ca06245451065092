FORMAT = 2
PLAYER = "choose"

TASK = "Write `choose(board, mark)`, a player that never loses. Have it return the free square with the best value for `mark`. `minimax(board, mark)` is a quick version of yours. Remember that after your move it is the other player's turn."

STARTER = """
from noughts import free_squares
from noughts import other, place
from plain_search import minimax

def choose(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    best = None
    most = -2
    for n in free_squares(board):
        after = place(board, n, mark)
        v = minimax(after, other(mark))
        if mark == "O":
            v = -v
        if v > most:
            best = n
            most = v
    return best
""",
)

HINTS = [
    "Keep the best square so far, and its value. Start the value at −2, below every real one.",
    "The value of square `n` is `minimax(place(board, n, mark), other(mark))`.",
    'If `mark == "O"`, change its sign with `v = -v` before you compare.',
]

MISTAKES = [
    (
        SOLUTION.replace("v = -v", "pass"),
        "As O, this plays the best move for X. O wants the lowest value.",
    )
]
