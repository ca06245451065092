"""The player with no plan."""

from typing import Any

from ninefold.games import AnyGame
from ninefold.jobs import Job, ready
from ninefold.phrases import Phrase
from ninefold.players.choice import Choice, Player


def choices(game: AnyGame, position: Any) -> Job[list[Choice]]:
    moves = game.moves(position)
    reason = Phrase("players.random", count=len(moves))
    return ready([Choice(move, reason) for move in moves])


PLAYER = Player(choices)
