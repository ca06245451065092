"""A game's grid, with every cell in its fullest form."""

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
