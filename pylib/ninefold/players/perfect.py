"""The player that has solved the game."""

from typing import Any

from ninefold.analysis.solving import solver
from ninefold.games import AnyGame, Line
from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.players.choice import Choice, Player


def choices(game: AnyGame, position: Any) -> Job[list[Choice]]:
    best = yield from solver(game).best_moves(position)
    solution = next(iter(best.values()))
    if solution.value and solution.margin:
        reason = Phrase(f"players.perfect_{solution.value.word}_by", count=abs(solution.margin))
    elif solution.value and solution.remoteness is not None:
        reason = Phrase(f"players.perfect_{solution.value.word}_in", count=solution.remoteness)
    else:
        reason = Phrase(f"players.perfect_{solution.value.word}")
    return [Choice(move, reason) for move in best]


def check(line: Line) -> None:
    solver(line.game).check_size(line.position)


PLAYER = Player(choices, check)
