PLAYER = "choose"
STARTER = 'def choose(board, mark):\n    return board.index("-") + 1'
SOLUTION = """
from functools import cache
from noughts import free_squares, other, place, winner

@cache
def score(board, mark):
    if winner(board) or not free_squares(board):
        return -1 if winner(board) else 0
    return max(-score(place(board, s, mark), other(mark)) for s in free_squares(board))

def choose(board, mark):
    return min(free_squares(board), key=lambda s: score(place(board, s, mark), other(mark)))
"""
