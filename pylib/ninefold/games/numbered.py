"""Thousands of moves that differ only by a number, without a string made for each."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

MAX_DIGITS = 9


def numbers_in(move: str) -> list[int] | None:
    """[2, 3] for "2-3", and None unless every part is a number in its one usual spelling."""
    parts = move.split("-")
    if all(part.isascii() and part.isdigit() and len(part) <= MAX_DIGITS for part in parts):
        numbers = list(map(int, parts))
        return numbers if list(map(str, numbers)) == parts else None
    return None


class NumberedMoves(Sequence[str]):
    """`{"2-": range(1, 4)}` stands for 2-1, 2-2 and 2-3."""

    def __init__(self, runs: Mapping[str, Sequence[int]]) -> None:
        self.runs = runs

    def __len__(self) -> int:
        return sum(map(len, self.runs.values()))

    def __iter__(self) -> Iterator[str]:
        return (f"{prefix}{number}" for prefix, run in self.runs.items() for number in run)

    def __contains__(self, move: object) -> bool:
        head, dash, last = str(move).rpartition("-")
        number = numbers_in(last)
        return number is not None and number[0] in self.runs.get(head + dash, ())

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int) and index >= 0:  # as a playout asks, thousands of times
            for prefix, run in self.runs.items():
                if index < len(run):
                    return f"{prefix}{run[index]}"
                index -= len(run)
            raise IndexError(index)
        return list(self)[index]
