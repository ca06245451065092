"""Tic-tac-toe and its family: any rows and columns, k in a row, normal or misère.

A set of squares is a bit mask, with square 1 as the lowest bit.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from math import comb
from operator import or_
from typing import Self

from ninefold.games.game import Game, Value
from ninefold.games.in_a_row import Runs
from ninefold.options import Options
from ninefold.phrases import Phrase, excerpt

MAX_SIDE = 15
SOLVABLE_SQUARES = 16
_BINARY_DIGITS = bytes.maketrans(b"01", b"\0\1")
EMPTY = "-"

Position = tuple[int, int]  # the squares of the player to move, then those of the other


class TicTacToe(Game[Position]):
    def __init__(
        self, rows: int = 3, cols: int = 3, k: int = 3, misere: bool = False, first: str = "X"
    ) -> None:
        self.rows, self.cols, self.k, self.misere = rows, cols, k, misere
        self.marks = ("X", "O") if first == "X" else ("O", "X")
        self.count = rows * cols
        self.short_moves = self.count <= 9
        self.bits = {str(index + 1): 1 << index for index in range(self.count)}
        self.full = (1 << self.count) - 1
        self._runs = Runs(rows, cols, k)
        self.lines = self._runs.masks()
        self._symmetries = _symmetries(rows, cols)
        # Positions are many but the sets of squares in them are few, so these are looked up.
        cache = lru_cache(None if self.count <= SOLVABLE_SQUARES else 2**13)
        self.squares = cache(self._squares)
        self.has_line = cache(self._runs.any_full)
        self.completions = cache(self._runs.completions)
        self._images = cache(self._mirror)

    @classmethod
    def from_options(cls, options: Options) -> Self:
        rows = options.number("rows", 3, 1, MAX_SIDE)
        cols = options.number("cols", 3, 1, MAX_SIDE)
        k = options.number("k", 3, 1, max(rows, cols))
        return cls(rows, cols, k, options.flag("misere"), options.choice("first", ("X", "O"), "X"))

    @property
    def classic(self) -> bool:
        return (self.rows, self.cols, self.k, self.misere) == (3, 3, 3, False)

    def start(self) -> Position:
        return 0, 0

    def moves(self, position: Position) -> Sequence[str]:
        mine, theirs = position
        return () if self.has_line(theirs) else self.squares(self.full ^ mine ^ theirs)

    def play(self, position: Position, move: str) -> Position:
        mine, theirs = position
        return theirs, mine | self.bits[move]

    def outcome(self, position: Position) -> Value:
        if not self.has_line(position[1]):
            return Value.DRAW
        return Value.WIN if self.misere else Value.LOSS

    def text(self, position: Position) -> str:
        mine, theirs = position
        first, second = position if mine.bit_count() == theirs.bit_count() else (theirs, mine)
        return "".join(
            self.marks[0] if first & bit else self.marks[1] if second & bit else EMPTY
            for bit in self.bits.values()
        )

    def grid(self, position: Position) -> list[str]:
        text = self.text(position)
        return [text[at : at + self.cols] for at in range(0, self.count, self.cols)]

    def finished_lines(self, position: Position) -> list[tuple[str, ...]]:
        """The squares of each line that the last move completed."""
        return [self.squares(line) for line in self.lines if line & position[1] == line]

    def canonical(self, position: Position) -> int:
        mine, theirs = position
        key: int = min(map(or_, self._images(mine)[0], self._images(theirs)[1]))
        return key

    def theory(self, position: Position) -> Value | None:
        mine, theirs = position
        alive = any(not (line & mine and line & theirs) for line in self.lines)
        return None if alive else Value.DRAW

    def evaluate(self, position: Position) -> int:
        if self.misere:  # whoever runs out of safe squares first loses
            free = self.full ^ position[0] ^ position[1]
            mine, theirs = ((self.completions(marks) & free).bit_count() for marks in position)
            return theirs - mine
        return self._runs.estimate(*position)

    def promising(self, position: Position) -> Sequence[str]:
        mine, theirs = position
        moves = self.moves(position)
        if not moves:
            return moves
        wins = self.completions(mine) & ~theirs
        weigh = self._weights if len(moves) <= SOLVABLE_SQUARES else self._rough_weights
        if self.misere:
            # Keep for later the squares that only this player can safely take.
            safe = [move for move in moves if not self.bits[move] & wins]
            reserved = self.completions(theirs)
            weight = weigh(mine, theirs)
            return sorted(safe, key=lambda m: (bool(self.bits[m] & reserved), weight[m])) or moves
        forced = wins or self.completions(theirs) & ~mine
        if forced:
            return self.squares(forced)[:1]
        return sorted(moves, key=weigh(mine, theirs).__getitem__, reverse=True)

    def size(self, position: Position) -> int:
        free = len(self.moves(position))
        return sum(comb(free, taken) * comb(taken, taken // 2) for taken in range(free + 1))

    def why_not(self, position: Position, move: str) -> Phrase:
        if move in self.bits:
            return Phrase("games.taken", square=move)
        return Phrase("games.off_board", move=excerpt(move), last=self.count)

    def _squares(self, mask: int) -> tuple[str, ...]:
        return tuple(compress(self.bits, f"{mask:b}"[::-1].encode().translate(_BINARY_DIGITS)))

    def _mirror(self, mask: int) -> tuple[list[int], list[int]]:
        """The squares under each symmetry, as the low half and as the high half of a key."""
        indexes = [index for index in range(self.count) if mask >> index & 1]
        images = [sum(1 << to[index] for index in indexes) for to in self._symmetries]
        return images, [image << self.count for image in images]

    def _weights(self, mine: int, theirs: int) -> Mapping[str, float]:
        """How much each square matters: the lines still open through it, fuller ones more."""
        weights = dict.fromkeys(self.bits, 0)
        for line in self.lines:
            if not line & theirs or not (self.misere or line & mine):
                weight = 1 << (line & (mine | theirs)).bit_count()
                for square in self.squares(line):
                    weights[square] += weight
        return weights

    def _rough_weights(self, mine: int, theirs: int) -> Mapping[str, float]:
        """The same for a big board, where it is quicker to look only near the marks."""
        weights = self._centrality.copy()
        for index, urgency in self._runs.urgencies(mine, theirs).items():
            if index < self.count:
                weights[str(index + 1)] += urgency
        return weights

    @cached_property
    def _centrality(self) -> dict[str, float]:
        """From 0 to 1, to break ties."""
        places = (divmod(index, self.cols) for index in range(self.count))
        away = ((2 * r + 1 - self.rows) ** 2 + (2 * c + 1 - self.cols) ** 2 for r, c in places)
        return {square: 1 / (2 + far) for square, far in zip(self.bits, away, strict=True)}


def _symmetries(rows: int, cols: int) -> list[list[int]]:
    """Where each square goes under each flip and, on a square board, each turn."""
    cells = [divmod(index, cols) for index in range(rows * cols)]
    flips = [
        [(rows - 1 - row if down else row, cols - 1 - col if across else col) for row, col in cells]
        for down in (False, True)
        for across in (False, True)
    ]
    turns = [[(col, row) for row, col in flip] for flip in flips if rows == cols]
    return [[row * cols + col for row, col in image] for image in flips + turns]
