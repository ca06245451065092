"""Nim, and what it shares with every game of heaps. The move 2-3 takes three from heap 2."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import reduce
from math import prod
from operator import xor
from typing import Self

from ninefold.games.game import SolvedGame, Value
from ninefold.games.numbered import NumberedMoves, numbers_in
from ninefold.options import Options, items, read_number
from ninefold.phrases import Phrase, Refusal, excerpt

MAX_HEAPS = 100
MAX_COUNTERS = 100_000
SMALL_COUNTERS = 100
SMALL_WORK = 60_000  # positions times moves

Position = tuple[int, ...]


def nim_sum(numbers: Iterable[int]) -> int:
    return reduce(xor, numbers, 0)


def read_heaps(options: Options, default: str, largest: int) -> Position:
    with options.about("heaps"):
        words = items(options.text("heaps", default))
        if not 1 <= len(words) <= MAX_HEAPS:
            raise Refusal("heaps.how_many", limit=MAX_HEAPS)
        heaps = tuple(read_number(word, 0, largest) for word in words)
        if sum(heaps) > MAX_COUNTERS:
            raise Refusal("heaps.too_many_counters", limit=MAX_COUNTERS)
        return heaps


class HeapGame(SolvedGame[Position]):
    """Each move changes one heap, so the heaps' Grundy values add up as in Nim."""

    impartial = True
    misere = False
    splits = False  # whether a move may leave two heaps, as HEAP-COUNT-LEFT

    def __init__(self, heaps: Position) -> None:
        self.heaps = heaps

    @abstractmethod
    def worth(self, heap: int) -> int:
        """The Grundy value of one heap."""

    def grundy(self, position: Position) -> int:
        return nim_sum(map(self.worth, position))

    def start(self) -> Position:
        return self.heaps

    def play(self, position: Position, move: str) -> Position:
        number, count, *left = map(int, move.split("-"))
        parts = [*left, position[number - 1] - count - sum(left)]
        # Splitting renumbers the heaps anyway, so there an empty one need not keep its place.
        kept = [] if self.splits and parts == [0] else parts
        return *position[: number - 1], *kept, *position[number:]

    def text(self, position: Position) -> str:
        return super().text(position) or "0"

    def theory(self, position: Position) -> Value:
        return Value.WIN if self.grundy(position) else Value.LOSS

    def canonical(self, position: Position) -> Position:
        return tuple(sorted(filter(None, position)))

    def size(self, position: Position) -> int | None:
        return prod(heap + 1 for heap in position)

    def small(self, position: Position) -> bool:
        if sum(position) > SMALL_COUNTERS:
            return False
        return prod(heap + 1 for heap in position) * len(self.moves(position)) <= SMALL_WORK

    def why_not(self, position: Position, move: str) -> Phrase:
        numbers = numbers_in(move)
        if not numbers or len(numbers) not in ((2, 3) if self.splits else (2,)):
            return Phrase("heaps.form_split" if self.splits else "heaps.form", move=excerpt(move))
        number, count, *_ = numbers
        if not 1 <= number <= len(position):
            return Phrase("heaps.no_heap", heap=number, last=len(position))
        if count > position[number - 1]:
            return Phrase("heaps.too_few", heap=number, size=position[number - 1], count=count)
        return Phrase("heaps.not_allowed" if count else "heaps.take_some", move=move)


class Nim(HeapGame):
    def __init__(self, heaps: Position, misere: bool = False) -> None:
        super().__init__(heaps)
        self.misere, self.impartial = misere, not misere

    @classmethod
    def from_options(cls, options: Options) -> Self:
        return cls(read_heaps(options, "3,4,5", MAX_COUNTERS), options.flag("misere"))

    def worth(self, heap: int) -> int:
        return heap

    def moves(self, position: Position) -> Sequence[str]:
        return NumberedMoves({f"{n}-": range(1, heap + 1) for n, heap in enumerate(position, 1)})

    def outcome(self, position: Position) -> Value:
        return Value.WIN if self.misere else Value.LOSS

    def is_reversed(self, position: Position) -> bool:
        """Misère Nim differs from the normal game only once no heap holds more than one."""
        return self.misere and max(position) <= 1

    def theory(self, position: Position) -> Value:
        value = super().theory(position)
        return value.opposite if self.is_reversed(position) else value

    def winning_moves(self, position: Position) -> Sequence[str]:
        total = nim_sum(position)
        candidates = (
            f"{number}-{heap - left}"
            for number, heap in enumerate(position, 1)
            for left in sorted({heap ^ total, 1, 0}, reverse=True)
            if left < heap
        )
        return [move for move in candidates if self.theory(self.play(position, move)) is Value.LOSS]
