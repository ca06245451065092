"""Chomp: bite off a square, with all that is below it and to its right. The corner is poison."""

from ninefold import Game

LETTERS = "abcdefghijklmnopqrst"


class Chomp(Game):
    impartial = True  # nobody may bite the poison, so whoever is left with it cannot move

    def __init__(self, rows=3, cols=5):
        self.rows, self.cols = rows, cols

    def start(self):
        return (self.cols,) * self.rows  # how much of each row is left

    def moves(self, bar):
        squares = [f"{LETTERS[c]}{r + 1}" for r, left in enumerate(bar) for c in range(left)]
        return squares[1:]  # all but the poison

    def play(self, bar, move):
        row, col = int(move[1:]) - 1, LETTERS.index(move[0])
        return bar[:row] + tuple(min(left, col) for left in bar[row:])

    def grid(self, bar):
        cells = [
            [("#" if c < left else "", f"{LETTERS[c]}{r + 1}") for c in range(self.cols)]
            for r, left in enumerate(bar)
        ]
        cells[0][0] = ("☠", "a1")
        return cells
