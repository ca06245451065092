"""Grundy values of any impartial game: the size of the Nim heap that a position behaves like."""

from typing import Any

from ninefold.analysis.folding import Fold
from ninefold.games import AnyGame
from ninefold.games.game import per_game
from ninefold.games.nim import HeapGame
from ninefold.games.nimbers import mex
from ninefold.jobs import STEPS_PER_PAUSE, Job


def grundy(game: AnyGame, position: Any) -> Job[int]:
    if isinstance(game, HeapGame):
        yield from game.prepare(position)
        return game.grundy(position)
    return (yield from by_search(game).of(position))


def after_each_move(game: AnyGame, position: Any) -> Job[dict[str, int]]:
    """The value that each move leaves. The position's own value is the mex of these."""
    yield from grundy(game, position)
    values = {}
    for move in game.moves(position):
        values[move] = yield from grundy(game, game.play(position, move))
        if len(values) % STEPS_PER_PAUSE == 0:
            yield STEPS_PER_PAUSE
    return values


@per_game
def by_search(game: AnyGame) -> Fold[int]:
    return Fold(game, game.moves, lambda position, following: mex(set(following)))
