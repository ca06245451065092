"""Tic-tac-toe positions of the kinds that exercises ask about."""

from noughts import is_over, random_position, threats


def unfinished_position(chance):
    while True:
        board, mark = random_position(chance, 2, 8)
        if not is_over(board):
            return board, mark


def quiet_position(chance):
    """Neither player has a threat."""
    while True:
        board, mark = random_position(chance, 2, 5)
        if not (is_over(board) or threats(board, "X") or threats(board, "O")):
            return board, mark
