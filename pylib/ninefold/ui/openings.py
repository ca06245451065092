"""Moves that come from a reader, for the widgets that start from an author's opening."""

from ninefold.games import Line
from ninefold.phrases import Refusal

STARTERS = ("reader", "opponent")  # who may make the first move


def read_from(opening: Line, moves: str) -> Line:
    """A whole line of MOVES, which must begin with the opening."""
    line = Line.read(opening.game, moves)
    if not line.extends(opening):
        raise Refusal("games.before_opening", moves=opening.text)
    line.game.vet(line.position)
    return line


def move_keys(opening: Line) -> tuple[str, ...]:
    """All ten digits, so that a wrong one is refused with a reason rather than ignored."""
    return tuple("0123456789") if opening.game.short_moves else ()
