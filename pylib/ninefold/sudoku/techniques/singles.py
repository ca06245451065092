"""A digit with one place left, and a cell with one digit left."""

from collections.abc import Iterator

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Candidate, Unit, members
from ninefold.sudoku.techniques.marked_grid import MarkedGrid, Step


def hidden_singles(marked: MarkedGrid) -> Iterator[Step]:
    shape = marked.shape
    for units, rating in ((shape.boxes, 1.2), (shape.rows + shape.columns, 1.5)):
        for unit in units:
            for digit in shape.digits:
                places = marked.places[digit] & unit.mask
                if places.bit_count() == 1:
                    (cell,) = members(places)
                    name = shape.names[cell]
                    reason = Phrase(
                        "reasons.hidden_single", unit=unit.phrase, digit=digit, cell=name
                    )
                    pattern = ((cell, digit), *_blockers(marked, unit, digit))
                    place = ((cell, digit),)
                    yield Step("hidden-single", rating, reason, (unit,), pattern, place=place)


def _blockers(marked: MarkedGrid, unit: Unit, digit: int) -> list[Candidate]:
    """Placed digits that keep this one out of the unit's other empty cells."""
    cells = marked.grid.cells
    empty = sum(1 << cell for cell in unit.cells if not cells[cell])
    blockers = []
    for cell, peers in enumerate(marked.shape.peer_masks):
        if cells[cell] == digit and peers & empty:
            blockers.append((cell, digit))
            empty &= ~peers
    return blockers


def naked_singles(marked: MarkedGrid) -> Iterator[Step]:
    for cell in marked.with_count(1):
        (digit,) = marked.candidates(cell)
        reason = Phrase("reasons.naked_single", cell=marked.shape.names[cell], digit=digit)
        place = ((cell, digit),)
        yield Step("naked-single", 2.3, reason, marked.shape.units_of[cell][:2], place, place=place)
