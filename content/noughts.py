"""Tic-tac-toe as the lessons write it, plainly. A board is nine characters, as in "X---O----"."""

LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]
# Worked out once, since a search asks for the winner half a million times.
_INDEXES = [[int(square) - 1 for square in line] for line in LINES]


def marks_on(board, line):
    marks = ""
    for square in line:
        marks += board[int(square) - 1]
    return marks


def winner(board):
    for a, b, c in _INDEXES:
        if board[a] == board[b] == board[c] != "-":
            return board[a]
    return None


def free_squares(board):
    return [square for square in range(1, 10) if board[square - 1] == "-"]


def is_over(board):
    return winner(board) is not None or "-" not in board


def score(board):
    """Of a finished game: 1 if X has won, -1 if O has, and 0 for a draw."""
    return {"X": 1, "O": -1, None: 0}[winner(board)]


def place(board, square, mark):
    return board[: square - 1] + mark + board[square:]


def other(mark):
    return "O" if mark == "X" else "X"


def children(board, mark):
    return [place(board, square, mark) for square in free_squares(board)]


def turn(board):
    return marks_on(board, "741852963")


def mirror(board):
    return marks_on(board, "321654987")


def standard(board):
    """The same board for all that turn or mirror into one another."""
    images = []
    for _ in range(4):
        board = turn(board)
        images += [board, mirror(board)]
    return min(images)


def threats(board, mark):
    return [s for s in free_squares(board) if winner(place(board, s, mark)) == mark]


def forks(board, mark):
    return [s for s in free_squares(board) if len(threats(place(board, s, mark), mark)) > 1]


def safe_threats(board, mark):
    """The squares that make one threat, whose block is not a forking square of the other player."""
    dangers = forks(board, other(mark))
    blocks = {s: threats(place(board, s, mark), mark) for s in free_squares(board)}
    return [s for s in blocks if len(blocks[s]) == 1 and blocks[s][0] not in dangers]


def random_position(chance, fewest=0, most=9):
    """A board from a game of random moves, and the mark whose turn it is."""
    board, mark = "-" * 9, "X"
    for _ in range(chance.randint(fewest, most)):
        if not winner(board):
            board, mark = place(board, chance.choice(free_squares(board)), mark), other(mark)
    return board, mark
