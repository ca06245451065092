"""The stone game with a tempting mistake in it: the start does not count as visited."""

from ninefold import Game


class ForgetfulStone(Game):
    def __init__(self, n=3):
        self.n = n

    def start(self):
        return 1, ()  # the stone's square and the visited ones, which ought to be (1,)

    def moves(self, position):
        stone, visited = position
        row, col = divmod(stone - 1, self.n)
        beside = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
        squares = (r * self.n + c + 1 for r, c in beside if 0 <= r < self.n and 0 <= c < self.n)
        return [str(square) for square in squares if square not in visited]

    def play(self, position, move):
        return int(move), tuple(sorted((*position[1], int(move))))

    def grid(self, position):
        stone, visited = position
        squares = range(1, self.n**2 + 1)
        cells = [("●" if s == stone else "#" if s in visited else "", str(s)) for s in squares]
        return [cells[first : first + self.n] for first in range(0, len(cells), self.n)]
