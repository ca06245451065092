"""Tic-tac-toe as the lessons write it, plainly. A board is nine characters, as in "X---O----"."""

LINES = ["123", "456", "789", "147", "258", "369", "159", "357"]


def winner(board):
    for line in LINES:
        a, b, c = (board[int(square) - 1] for square in line)
        if a == b == c != "-":
            return a
    return None


def free_squares(board):
    return [square for square in range(1, 10) if board[square - 1] == "-"]


def place(board, square, mark):
    return board[: square - 1] + mark + board[square:]


def other(mark):
    return "O" if mark == "X" else "X"


def random_position(chance, fewest=0, most=9):
    """A board from a game of random moves, and the mark whose turn it is."""
    board, mark = "-" * 9, "X"
    for _ in range(chance.randint(fewest, most)):
        if not winner(board):
            board, mark = place(board, chance.choice(free_squares(board)), mark), other(mark)
    return board, mark
