"""The player that has solved the game."""

from typing import Any

from ninefold.analysis.solving import best_of, solver
from ninefold.games import AnyGame, Line
from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.players.choice import Choice, Player


def choices(game: AnyGame, position: Any) -> Job[list[Choice]]:
    solutions = yield from solver(game).moves(position)
    best = best_of(solutions)
    solution = solutions[best[0]]
    if solution.value and solution.remoteness is not None:
        reason = Phrase(f"players.perfect_{solution.value.word}_in", count=solution.remoteness)
    else:
        reason = Phrase(f"players.perfect_{solution.value.word}")
    return [Choice(move, reason) for move in best]


def check(line: Line) -> None:
    solver(line.game).check_size(line.position)


PLAYER = Player(choices, check)
