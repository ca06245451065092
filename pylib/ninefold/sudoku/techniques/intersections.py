"""A digit that one unit confines to its crossing with another."""

from collections.abc import Iterator

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Unit
from ninefold.sudoku.techniques.marked_grid import MarkedGrid, Step


def pointing(marked: MarkedGrid) -> Iterator[Step]:
    """A box confines the digit to one line."""
    return _confined(marked, marked.shape.boxes, "pointing", 2.6)


def claiming(marked: MarkedGrid) -> Iterator[Step]:
    """A line confines the digit to one box."""
    return _confined(marked, marked.shape.rows + marked.shape.columns, "claiming", 2.8)


def _confined(
    marked: MarkedGrid, units: tuple[Unit, ...], technique: str, rating: float
) -> Iterator[Step]:
    for unit in units:
        for digit in marked.shape.digits:
            places = marked.places[digit] & unit.mask
            if places.bit_count() < 2:
                continue
            for other in marked.shape.units_of[places.bit_length() - 1]:
                outside = marked.places[digit] & other.mask & ~unit.mask
                if outside and not places & ~other.mask:
                    remove = marked.among(outside, [digit])
                    reason = Phrase(
                        "reasons.confined",
                        unit=unit.phrase,
                        other=other.phrase,
                        digit=digit,
                        removal=marked.removal(remove),
                    )
                    pattern = marked.among(places, [digit])
                    yield Step(technique, rating, reason, (unit, other), pattern, remove=remove)
