"""A player against all that any opponent could do."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from ninefold.games import Line


def against_every_reply(
    opening: Line, marks: Iterable[str], choose: Callable[[Line], Collection[str]]
) -> Iterator[tuple[Line, str, int]]:
    """Plays as each of these marks against all that the other could do, shortest games first.

    Games that reach one position go on as one. So it gives, for each way of ending, one such game,
    the player's mark in it, and how many games end so. Giving no move also ends a game.
    """
    layer = {(opening.position, mark): (opening, 1) for mark in marks}
    while layer:
        following: dict[tuple[Any, str], tuple[Line, int]] = {}
        for (_, mark), (line, games) in layer.items():
            moves = choose(line) if line.mover == mark and not line.over else line.legal
            if not moves:
                yield line, mark, games
            for move in moves:
                after = line.then(move)
                first, earlier = following.get((after.position, mark), (after, 0))
                following[after.position, mark] = first, earlier + games
        layer = following
