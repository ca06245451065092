"""Input that is whole numbers, split by any white space."""

from collections.abc import Iterator

from ninefold.options import read_number
from ninefold.phrases import Refusal


class Numbers:
    def __init__(self, text: str) -> None:
        self.line = 1
        self._words = self._split(text)

    def read(self, low: int, high: int) -> int | None:
        """The next number, or None at the end of the input."""
        word = next(self._words, None)
        try:
            return None if word is None else read_number(word, low, high)
        except Refusal as refusal:
            raise Refusal("contests.at_line", line=self.line, cause=refusal.reason) from None

    def _split(self, text: str) -> Iterator[str]:
        for number, line in enumerate(text.split("\n"), 1):
            self.line = number
            yield from line.split()
