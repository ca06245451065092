"""Where a rule's Grundy values start to repeat, and whether they are bound to go on repeating."""

from collections.abc import Sequence
from dataclasses import dataclass

from ninefold.games.heap_rule import NONE, ONE, Rule


@dataclass(frozen=True)
class Period:
    start: int
    length: int
    needs: int  # it is proved once it has held up to this heap
    proved: bool


def proof_needs(rule: Rule, start: int, length: int) -> int:
    """Past this heap, every move matches a move from the heap one period smaller.

    With splitting, this is the periodicity theorem of Guy and Smith. Without it, a value depends
    only on the last few, so one run as long as the largest take is enough.
    """
    if any(digit != NONE | ONE for _, digit in rule.digits):
        start = max(start, 1)  # these rules treat an empty heap differently from the others
    largest_take = rule.digits[-1][0]
    return (2 if rule.splits else 1) * (start + length) + largest_take - 1


def find_period(rule: Rule, values: Sequence[int]) -> Period | None:
    """The repetition that sets in soonest, if it is proved or at least looks convincing."""
    count, best = len(values), None
    for length in range(1, count):
        if best and length >= best.start + best.length:
            break
        start = count - length
        while start and values[start - 1] == values[start - 1 + length]:
            start -= 1
        needs = proof_needs(rule, start, length)
        convincing = count - start >= max(2 * length, count // 3, 4)
        sooner = best is None or start + length < best.start + best.length
        if sooner and (needs < count or convincing):
            best = Period(start, length, needs, proved=needs < count)
    return best
