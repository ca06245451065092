"""The player that plays many games at random, and makes the move that it came to try most."""

from random import Random
from typing import Any

from ninefold.analysis.sampling import sample
from ninefold.games import AnyGame
from ninefold.games.game import turn_sign
from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.players.choice import USUAL, Choice, Player, Tuning

USUAL_PLAYOUTS = 500


def choices(game: AnyGame, position: Any, tuning: Tuning = USUAL) -> Job[list[Choice]]:
    playouts = tuning.effort_in(game, USUAL_PLAYOUTS)
    samples = yield from sample(game, position, playouts, Random(tuning.seed))
    move, most = max(samples.items(), key=lambda tried: (tried[1].visits, tried[1].rate))
    reason = Phrase("players.sampled", count=playouts, visits=most.visits, rate=most.rate)
    if _wins_at_once(game, position, move):
        reason = Phrase("players.perfect_win_in", count=1)
    return [Choice(move, reason, notes=samples)]


def _wins_at_once(game: AnyGame, position: Any, move: str) -> bool:
    after = game.play(position, move)
    return not game.moves(after) and game.outcome(after) * turn_sign(game, position, after) > 0


PLAYER = Player(choices, thinks=True, tuned_by=("strength", "effort"))
