"""The stone walks to unvisited squares, numbered from 1. Whoever cannot move it loses.

This is undirected vertex geography: the player to move wins exactly when every largest set of
dominoes, laid on the stone's square and the unvisited ones, covers the stone.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from ninefold.games.game import SolvedGame, Value
from ninefold.games.matching import Graph, avoidable, maximum_matching
from ninefold.games.numbered import numbers_in
from ninefold.options import Options
from ninefold.phrases import Phrase, excerpt

MAX_N = 40
SMALL_SQUARES = 18
COUNTABLE_SQUARES = 24  # as on 5 × 5; walks are far fewer than any simple bound on them

Position = tuple[int, int]  # the stone's square, and a bit for each visited square, that one too
Dominoes = list[tuple[int, int]]


def other_half(square: int, dominoes: Dominoes) -> int | None:
    return next((sum(pair) - square for pair in dominoes if square in pair), None)


class Stone(SolvedGame[Position]):
    def __init__(self, n: int) -> None:
        self.n = n
        self.squares = range(1, n * n + 1)
        self.short_moves = n <= 3

    @classmethod
    def from_options(cls, options: Options) -> Self:
        return cls(options.number("n", 4, 1, MAX_N))

    def start(self) -> Position:
        return 1, 1 << 1

    def moves(self, position: Position) -> Sequence[str]:
        stone, visited = position
        return [str(square) for square in self._beside[stone] if not visited >> square & 1]

    def play(self, position: Position, move: str) -> Position:
        return int(move), position[1] | 1 << int(move)

    def text(self, position: Position) -> str:
        stone, visited = position
        return "".join(
            "S" if s == stone else "#" if visited >> s & 1 else "-" for s in self.squares
        )

    def winning_moves(self, position: Position) -> Sequence[str]:
        graph = self._graph(self._within_reach(position))
        winning = avoidable(graph, maximum_matching(graph, self._tiling))
        return [move for move in self.moves(position) if int(move) in winning]

    def dominoes(self, position: Position) -> Dominoes:
        """The winner's plan: always move to the other half of the stone's domino."""
        squares = self._within_reach(position)
        if self.theory(position) is Value.WIN:
            squares.append(position[0])
        partner = maximum_matching(self._graph(squares), self._tiling)
        return sorted(pair for pair in partner.items() if pair[0] < pair[1])

    def promising(self, position: Position) -> Sequence[str]:
        """Until the quickest win can be searched for, the winner keeps to the dominoes."""
        half = None if self.small(position) else other_half(position[0], self.dominoes(position))
        return [str(half)] if half else super().promising(position)

    def size(self, position: Position) -> int | None:
        free = len(self._within_reach(position))
        return None if free <= COUNTABLE_SQUARES else free << free

    def small(self, position: Position) -> bool:
        return len(self._within_reach(position)) <= SMALL_SQUARES

    def why_not(self, position: Position, move: str) -> Phrase:
        match numbers_in(move):
            case [square] if square in self.squares:
                visited = position[1] >> square & 1
                return Phrase("boards.visited" if visited else "boards.not_beside", square=square)
        return Phrase("games.off_board", move=excerpt(move), last=len(self.squares))

    @cached_property
    def _beside(self) -> Graph:
        n = self.n

        def beside(square: int) -> list[int]:
            row, col = divmod(square - 1, n)
            steps = (-n, row > 0), (-1, col > 0), (1, col < n - 1), (n, row < n - 1)
            return [square + step for step, inside in steps if inside]

        return {square: beside(square) for square in self.squares}

    @cached_property
    def _tiling(self) -> list[tuple[int, int]]:
        """Dominoes along a snake through the rows. On an odd board they leave out the start."""
        n = self.n
        rows = (self.squares[row * n : (row + 1) * n][:: -1 if row % 2 else 1] for row in range(n))
        snake = [square for row in rows for square in row][n % 2 :]
        return list(zip(snake[::2], snake[1::2], strict=True))

    def _within_reach(self, position: Position) -> list[int]:
        stone, seen = position
        queue = [stone]
        for square in queue:
            for neighbour in self._beside[square]:
                if not seen >> neighbour & 1:
                    seen |= 1 << neighbour
                    queue.append(neighbour)
        return queue[1:]

    def _graph(self, squares: list[int]) -> Graph:
        among = set(squares)
        return {s: [other for other in self._beside[s] if other in among] for s in sorted(among)}
