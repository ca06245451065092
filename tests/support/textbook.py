"""Tic-tac-toe the plain way, on strings, sharing nothing with the engine that it checks."""

from functools import cache
from itertools import product


class Textbook:
    def __init__(self, rows=3, cols=3, k=3, misere=False):
        self.empty, self.misere = "-" * (rows * cols), misere
        cells = list(product(range(rows), range(cols)))
        runs = [
            [(row + down * step, col + across * step) for step in range(k)]
            for (row, col), (down, across) in product(cells, [(0, 1), (1, 0), (1, 1), (1, -1)])
        ]
        self.lines = [[cells.index(cell) for cell in run] for run in runs if set(run) <= set(cells)]
        self.solve = cache(self.solve)
        self.winner = cache(self.winner)

    def winner(self, board):
        for line in self.lines:
            if board[line[0]] != "-" and len({board[index] for index in line}) == 1:
                return "XO"[(board[line[0]] == "O") != self.misere]
        return None if "-" in board else "D"

    def children(self, board):
        mark = "XO"[board.count("X") > board.count("O")]
        free = [] if self.winner(board) else [i for i, held in enumerate(board) if held == "-"]
        return {str(i + 1): board[:i] + mark + board[i + 1 :] for i in free}

    def solve(self, board):
        """The value for the player to move, and the plies left."""
        if winner := self.winner(board):
            mover = "XO"[board.count("X") > board.count("O")]
            return (0 if winner == "D" else 1 if winner == mover else -1), 0
        futures = map(self.solve, self.children(board).values())
        return max(((-v, plies + 1) for v, plies in futures), key=lambda f: (f[0], -f[0] * f[1]))

    def records(self, board=None, moves=""):
        board = board or self.empty
        if winner := self.winner(board):
            yield moves, board, winner
        for move, child in self.children(board).items():
            yield from self.records(child, moves + move)
