"""Suggestions from among very many names, at a cost that does not grow with their number."""

from bisect import bisect
from collections.abc import Iterable
from difflib import SequenceMatcher

REACH = 4
LONGEST = 100  # characters compared


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        self.forwards = sorted((name.casefold(), name) for name in names)
        self.backwards = sorted((folded[::-1], name) for folded, name in self.forwards)

    def around(self, word: str) -> set[str]:
        """A slip leaves a name's start or its end whole, so it sorts beside the name meant."""
        found = set()
        word = word.casefold()
        for order, key in (self.forwards, word), (self.backwards, word[::-1]):
            place = bisect(order, (key, ""))
            found |= {name for _, name in order[max(place - REACH, 0) : place + REACH]}
        return found


def likeness(one: str, other: str) -> float:
    """From 0 to 1, and 0 for words too unlike to suggest."""
    matcher = SequenceMatcher(None, one[-LONGEST:].casefold(), other[-LONGEST:].casefold())
    ratio = matcher.ratio() if matcher.quick_ratio() >= 0.6 else 0
    return ratio if ratio >= 0.6 else 0
