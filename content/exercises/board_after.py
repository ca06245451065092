FORMAT = 2
FUNCTION = "board_after"

TASK = 'Write `board_after(moves)`, which returns the BOARD that these MOVES make. `place(board, 5, "O")` gives a new board with O on square 5, and `other("X")` gives `"O"`.'

STARTER = """
from noughts import other, place

def board_after(moves):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    board = "---------"
    mark = "X"
    for move in moves:
        n = int(move)
        board = place(board, n, mark)
        mark = other(mark)
    return board
""",
)

CASES = [("1", "X--------"), ("159", "X---O---X"), ("317596", "O-X-OOX-X"), ("", "---------")]


def random_case(chance):
    return "".join(chance.sample("123456789", chance.randint(0, 9)))


HINTS = [
    'Start with two variables: the empty board, `"---------"`, and the mark whose turn it is, `"X"`.',
    "Loop over `moves`. Each is a character, and `place` wants a number, so use `int`.",
    "In the loop, keep the new board and then change sides, with `mark = other(mark)`. Return the board after the loop.",
]

MISTAKES = [
    (
        SOLUTION.replace("other(mark)", "mark"),
        "X makes every move. After each one, set `mark = other(mark)`.",
    ),
    (
        SOLUTION.replace("board = place", "place"),
        "`place` leaves the old board as it was. Keep the new one: `board = place(…)`.",
    ),
    (
        SOLUTION.replace("int(move)", "int(move) - 1"),
        "`place` takes the square's own number, from 1 to 9. Do not take one off.",
    ),
    (
        SOLUTION.replace("int(move)", "move"),
        "`place` wants a number, and a move is a character. Use `int`.",
    ),
]
