"""What a position is drawn as: a grid, with every cell in its fullest form, or heaps."""

from typing import Any, NamedTuple

from ninefold.games.game import AnyGame, Cell


class Square(NamedTuple):
    text: str
    move: str = ""  # or half of one
    lit: bool = False


def square_of(cell: Cell) -> Square:
    return Square(cell) if isinstance(cell, str) else Square(*cell)


def squares_of(game: AnyGame, position: Any) -> list[list[Square]]:
    """Empty if it has no grid."""
    return [list(map(square_of, row)) for row in game.grid(position) or ()]


def heaps_of(position: object) -> tuple[int, ...]:
    """A count, or a tuple of counts, is drawn as heaps. Anything else gives none."""
    heaps = position if isinstance(position, tuple) else (position,)
    return heaps if all(type(heap) is int and heap >= 0 for heap in heaps) else ()
