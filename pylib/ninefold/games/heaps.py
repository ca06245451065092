"""Heaps under any subtraction set or octal code.

The move 2-3 takes three from the end of heap 2. The move 2-3-1 takes them from inside it, leaving
one counter on the left and the rest as a new heap on the right.
"""

from collections.abc import Iterator, Sequence
from typing import Self

from ninefold.games.heap_rule import Rule
from ninefold.games.nim import HeapGame, Position, read_heaps
from ninefold.games.nimbers import MAX_HEAP, MAX_SPLIT_HEAP, nimbers
from ninefold.games.numbered import NumberedMoves
from ninefold.jobs import Job
from ninefold.options import Options

USUAL_RULE = "1,2,3"
# Heaps that split are searched in sorted order, which makes far fewer positions than any bound.
SMALL_SPLIT_COUNTERS = 20
COUNTABLE_SPLIT_COUNTERS = 30


def read_rule(options: Options) -> Rule:
    with options.about("rule"):
        return Rule.read(options.text("rule", USUAL_RULE))


class Heaps(HeapGame):
    def __init__(self, rule: Rule, heaps: Position) -> None:
        self.rule, self.splits, self._nimbers = rule, rule.splits, nimbers(rule)
        super().__init__(tuple(filter(None, heaps)) if rule.splits else heaps)

    @classmethod
    def from_options(cls, options: Options) -> Self:
        rule = read_rule(options)
        return cls(rule, read_heaps(options, "10", MAX_SPLIT_HEAP if rule.splits else MAX_HEAP))

    def prepare(self, position: Position) -> Job[None]:
        return self._nimbers.reach(max(position, default=0))

    def worth(self, heap: int) -> int:
        return self._nimbers[heap]

    def moves(self, position: Position) -> Sequence[str]:
        runs: dict[str, Sequence[int]] = {}
        for number, heap in enumerate(position, 1):
            runs[f"{number}-"] = self.rule.takes(heap)
            for take in self.rule.breaks(heap):
                runs[f"{number}-{take}-"] = range(1, heap - take)
        return NumberedMoves(runs)

    def winning_moves(self, position: Position) -> Sequence[str]:
        total = self.grundy(position)
        if not total:
            return []
        return [
            f"{number}-{move}"
            for number, heap in enumerate(position, 1)
            for move in self._moves_to(heap, self.worth(heap) ^ total)
        ]

    def size(self, position: Position) -> int | None:
        if not self.splits:
            return super().size(position)
        return None if sum(position) <= COUNTABLE_SPLIT_COUNTERS else 1 << 2 * sum(position)

    def small(self, position: Position) -> bool:
        return sum(position) <= SMALL_SPLIT_COUNTERS if self.splits else super().small(position)

    def _moves_to(self, heap: int, value: int) -> Iterator[str]:
        worth = self.worth
        yield from (str(take) for take in self.rule.takes(heap) if worth(heap - take) == value)
        for take in self.rule.breaks(heap):
            for left in range(1, heap - take):
                if worth(left) ^ worth(heap - take - left) == value:
                    yield f"{take}-{left}"
