"""A playout of tic-tac-toe and a win rate, finished, for the exercises that build on them."""

import random

from noughts import children, is_over, other, winner


def playout(board, mark):
    while not is_over(board):
        board, mark = random.choice(children(board, mark)), other(mark)
    return winner(board) or "D"


def win_rate(results, mark):
    return (results.count(mark) + results.count("D") / 2) / len(results)
