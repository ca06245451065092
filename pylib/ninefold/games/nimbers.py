"""The Grundy value of each heap under a rule, worked out only until a period is proved."""

from collections.abc import Collection
from functools import lru_cache
from operator import xor

from ninefold.games.heap_rule import Rule
from ninefold.games.periods import Period, find_period
from ninefold.jobs import Job
from ninefold.phrases import Refusal

MAX_HEAP = 100_000
MAX_SPLIT_HEAP = 10_000  # without a period, the work for a splitting rule grows as the square
LOOKS = (64, 256, 1_024, 2_048)  # the lengths at which to look for a period


def mex(values: Collection[int]) -> int:
    """The least whole number that is not among the values."""
    return next(number for number in range(len(values) + 1) if number not in values)


class Nimbers:
    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self._values: list[int] = []
        self._period: Period | None = None
        self._split_values: dict[int, set[int]] = {}

    def __getitem__(self, heap: int) -> int:
        if heap >= len(self._values) and not self._period:
            for _ in self.reach(heap):
                pass
        if self._period and heap >= self._period.start:
            heap = self._period.start + (heap - self._period.start) % self._period.length
        return self._values[heap]

    def upto(self, last: int) -> Job[list[int]]:
        yield from self.reach(last)
        return [self[heap] for heap in range(last + 1)]

    def reach(self, last: int) -> Job[None]:
        """Does the work for every heap up to this one."""
        values, hopeless = self._values, self.rule.splits and last > MAX_SPLIT_HEAP
        while len(values) <= last and not self._period:
            if hopeless and len(values) >= LOOKS[-1]:
                raise Refusal("limits.split_heap", limit=MAX_SPLIT_HEAP)
            values.append(self._value(len(values)))
            if len(values) in LOOKS:
                period = find_period(self.rule, values)
                self._period = period if period and period.proved else None
            yield 1

    def _value(self, heap: int) -> int:
        reached = {self._values[heap - take] for take in self.rule.takes(heap)}
        # Each way of splitting what is left serves several heaps in turn, and is then dropped.
        self._split_values.pop(heap - self.rule.digits[-1][0] - 1, None)
        return mex(reached.union(*(self._splits(heap - take) for take in self.rule.breaks(heap))))

    def _splits(self, counters: int) -> set[int]:
        if counters not in self._split_values:
            smaller = self._values[1 : counters // 2 + 1]
            self._split_values[counters] = set(map(xor, smaller, self._values[counters - 1 :: -1]))
        return self._split_values[counters]


@lru_cache(maxsize=32)
def nimbers(rule: Rule) -> Nimbers:
    return Nimbers(rule)
