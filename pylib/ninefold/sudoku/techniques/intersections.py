"""A digit that one unit confines to its crossing with another."""

from collections.abc import Iterator

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Unit
from ninefold.sudoku.techniques.board import Board, Step


def pointing(board: Board) -> Iterator[Step]:
    """A box confines the digit to one line."""
    return _confined(board, board.shape.boxes, "pointing", 2.6)


def claiming(board: Board) -> Iterator[Step]:
    """A line confines the digit to one box."""
    return _confined(board, board.shape.rows + board.shape.columns, "claiming", 2.8)


def _confined(
    board: Board, units: tuple[Unit, ...], technique: str, rating: float
) -> Iterator[Step]:
    for unit in units:
        for digit in board.shape.digits:
            places = board.places[digit] & unit.mask
            if places.bit_count() < 2:
                continue
            for other in board.shape.units_of[places.bit_length() - 1]:
                outside = board.places[digit] & other.mask & ~unit.mask
                if outside and not places & ~other.mask:
                    remove = board.among(outside, [digit])
                    reason = Phrase(
                        "reasons.confined",
                        unit=unit.phrase,
                        other=other.phrase,
                        digit=digit,
                        removal=board.removal(remove),
                    )
                    pattern = board.among(places, [digit])
                    yield Step(technique, rating, reason, (unit, other), pattern, remove=remove)
