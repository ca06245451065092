"""The stone game with a tempting mistake in it: the start does not count as visited."""

from stone_board import beside

from ninefold import Game


class ForgetfulStone(Game):
    def __init__(self, n=3):
        self.n = n

    def start(self):
        return 1, ()  # the stone's square and the visited ones, which ought to be (1,)

    def moves(self, position):
        stone, visited = position
        return [str(square) for square in beside(stone, self.n) if square not in visited]

    def play(self, position, move):
        return int(move), tuple(sorted((*position[1], int(move))))

    def grid(self, position):
        stone, visited = position
        squares = range(1, self.n**2 + 1)
        cells = [("●" if s == stone else "#" if s in visited else "", str(s)) for s in squares]
        return [cells[first : first + self.n] for first in range(0, len(cells), self.n)]
