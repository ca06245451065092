"""The searches that the reader writes, finished, for the exercises that build on them."""

from functools import cache
from math import inf

from noughts import children, is_over, other, place, score


@cache
def minimax(board, mark):
    if is_over(board):
        return score(board)
    scores = [minimax(child, other(mark)) for child in children(board, mark)]
    return max(scores) if mark == "X" else min(scores)


def visits_with(in_order):
    """The nodes that alpha-beta visits from the empty board, trying moves in this order."""
    visits = 0

    def search(board, mark, alpha, beta):
        nonlocal visits
        visits += 1
        if is_over(board):
            return score(board)
        for square in in_order(board, mark):
            found = search(place(board, square, mark), other(mark), alpha, beta)
            alpha, beta = (max(alpha, found), beta) if mark == "X" else (alpha, min(beta, found))
            if alpha >= beta:
                break
        return alpha if mark == "X" else beta

    search("-" * 9, "X", -inf, inf)
    return visits
