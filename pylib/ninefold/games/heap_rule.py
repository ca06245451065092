"""The rule of a take-and-break game, written as a subtraction set or as an octal code."""

import re
from dataclasses import dataclass
from typing import Self

from ninefold.options import items, plain, read_number
from ninefold.phrases import Refusal, excerpt

MAX_TAKE = 10_000
MAX_TAKES = 100  # the members of a set, or the digits of a code
MAX_TEXT = 1_000

# The bits of an octal digit: taking that many counters may leave no heap, one heap, or two.
NONE, ONE, TWO = 1, 2, 4


@dataclass(frozen=True)
class Rule:
    text: str
    digits: tuple[tuple[int, int], ...]  # each count that may be taken, rising, with its digit

    @classmethod
    def read(cls, text: str) -> Self:
        if len(text) > MAX_TEXT:
            raise Refusal("heaps.rule_long", limit=MAX_TAKES)
        text = plain(text).replace("。", ".")  # what a Chinese keyboard types for the point
        rule = cls._octal(text) if "." in text else cls._subtraction(text)
        if not rule.digits:
            raise Refusal("heaps.rule_empty")
        return rule

    @classmethod
    def _octal(cls, text: str) -> Self:
        code = re.fullmatch(r"([04]?)\.([0-7]*)", text)
        if not code:
            raise Refusal("heaps.rule_octal", text=excerpt(text))
        whole, places = code[1] or "0", code[2].rstrip("0")
        if len(places) > MAX_TAKES:
            raise Refusal("heaps.rule_long", limit=MAX_TAKES)
        digits = enumerate(map(int, whole + places))
        return cls(f"{whole}.{places or 0}", tuple(pair for pair in digits if pair[1]))

    @classmethod
    def _subtraction(cls, text: str) -> Self:
        words = items(text.removeprefix("{").removesuffix("}"))
        try:
            takes = sorted({read_number(word, 1, MAX_TAKE) for word in words})
        except Refusal as refusal:
            raise Refusal("heaps.rule_set", cause=refusal.reason) from None
        if len(takes) > MAX_TAKES:
            raise Refusal("heaps.rule_long", limit=MAX_TAKES)
        return cls(",".join(map(str, takes)), tuple((take, NONE | ONE) for take in takes))

    @property
    def splits(self) -> bool:
        return any(digit & TWO for _, digit in self.digits)

    def takes(self, heap: int) -> list[int]:
        """The counts that may be taken from the end of a heap."""
        return [
            take
            for take, digit in self.digits
            if take <= heap and digit & (ONE if take < heap else NONE)
        ]

    def breaks(self, heap: int) -> list[int]:
        """The counts that may be taken from inside a heap, leaving some on either side."""
        return [take for take, digit in self.digits if digit & TWO and take + 2 <= heap]
