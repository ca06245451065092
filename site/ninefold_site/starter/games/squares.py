"""Take a square number of counters. Whoever cannot move loses."""

from math import isqrt

from ninefold import Game


class Squares(Game[int]):
    impartial = True

    def __init__(self, counters: int = 20) -> None:
        self.counters = counters

    def start(self) -> int:
        return self.counters

    def moves(self, position: int) -> list[str]:
        return [str(side * side) for side in range(1, isqrt(position) + 1)]

    def play(self, position: int, move: str) -> int:
        return position - int(move)
