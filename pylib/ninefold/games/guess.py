"""The guessing game: name a number in the range, which shrinks towards X. Naming X loses."""

from collections.abc import Sequence
from typing import Self

from ninefold.games.game import SolvedGame, Value
from ninefold.games.numbered import NumberedMoves
from ninefold.options import Options
from ninefold.phrases import Phrase, excerpt

MAX_N = 100_000
SMALL_RANGE = 60

Position = tuple[int, int]  # the lowest and highest numbers left
NAMED = (1, 0)  # the empty range, once X has been named


class Guess(SolvedGame[Position]):
    def __init__(self, n: int, x: int) -> None:
        self.n, self.x = n, x
        self.short_moves = n <= 9

    @classmethod
    def from_options(cls, options: Options) -> Self:
        n = options.number("n", 9, 1, MAX_N)
        return cls(n, options.number("x", (n + 1) // 2, 1, n))

    def start(self) -> Position:
        return 1, self.n

    def moves(self, position: Position) -> Sequence[str]:
        low, high = position
        return NumberedMoves({"": range(low, high + 1)})

    def play(self, position: Position, move: str) -> Position:
        (low, high), number = position, int(move)
        if number == self.x:
            return NAMED
        return (number + 1, high) if number < self.x else (low, number - 1)

    def outcome(self, position: Position) -> Value:
        return Value.WIN

    def text(self, position: Position) -> str:
        return "-" if position == NAMED else "{}..{}".format(*position)

    def heaps(self, position: Position) -> tuple[int, int]:
        """The game as Nim: how many numbers are left below X, and how many above."""
        low, high = position
        return (0, 0) if position == NAMED else (self.x - low, high - self.x)

    def winning_moves(self, position: Position) -> Sequence[str]:
        below, above = self.heaps(position)
        if below == above:
            return []
        return [str(self.x - above - 1 if below > above else self.x + below + 1)]

    def promising(self, position: Position) -> Sequence[str]:
        moves = super().promising(position)
        return [move for move in moves if int(move) != self.x] or moves

    def canonical(self, position: Position) -> tuple[int, ...]:
        return () if position == NAMED else tuple(sorted(self.heaps(position)))

    def size(self, position: Position) -> int:
        below, above = self.heaps(position)
        return (below + 1) * (above + 1) + 1

    def small(self, position: Position) -> bool:
        return sum(self.heaps(position)) < SMALL_RANGE

    def why_not(self, position: Position, move: str) -> Phrase:
        return Phrase("boards.out_of_range", move=excerpt(move), low=position[0], high=position[1])
