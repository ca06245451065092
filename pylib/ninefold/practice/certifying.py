"""Playing every possible game against a reader's player, on both sides."""

import random
from math import log10
from time import monotonic
from typing import Any

from ninefold.analysis.every_reply import against_every_reply
from ninefold.analysis.solving import solver
from ninefold.games import Line, Value
from ninefold.jobs import finish
from ninefold.practice.events import RunEvent
from ninefold.practice.player_trial import PlayerTrial, answers_event

# Every position is asked again in each round, to catch a player that does not always answer alike.
MIN_ROUNDS, MAX_ROUNDS = 2, 10
SECONDS_FOR_MORE_ROUNDS = 2


def due_to(opening: Line) -> dict[str, Value]:
    """The result that each mark can make sure of, and so must."""
    value = finish(solver(opening.game).value(opening.position))
    return {opening.mover: value, opening.waiter: value.opposite}


class Certification:
    def __init__(self, trial: PlayerTrial, opening: Line) -> None:
        self.trial, self.opening, self.due = trial, opening, due_to(opening)
        self.games = 0
        self.varies = False

    def round(self) -> None:
        asked: dict[tuple[Any, str], list[str]] = {}

        def choose(line: Line) -> list[str]:
            question = line.position, line.mover
            if question not in asked:
                asked[question] = self._ask(line)
            return asked[question]

        for line, mark, games in against_every_reply(self.opening, self.opening.game.marks, choose):
            self.games += games
            if line.over and (value := line.value_for(mark)) < self.due[mark]:
                self.trial.fail("lost" if value is Value.LOSS else "drew", line, mark)

    def _ask(self, line: Line) -> list[str]:
        trial, question = self.trial, (line.position, line.mover)
        if question not in trial.answers:
            number = str(len(trial.answers) + 1)
            trial.commentary.trying(moves=line.text, mark=line.mover, number=number)
        before = random.getstate()
        move = trial.move(line)
        # A throw of the dice may change an answer too rarely for a few rounds to see it.
        self.varies |= len(trial.answers[question][1]) > 1 or random.getstate() != before
        return [move] if move else []


def certify(trial: PlayerTrial, opening: Line) -> bool:
    """Whether the player kept to the result that is due to it, in every game."""
    check, begun = Certification(trial, opening), monotonic()
    for rounds in range(1, MAX_ROUNDS + 1):
        check.round()
        if trial.failed or (rounds >= MIN_ROUNDS and monotonic() - begun > SECONDS_FOR_MORE_ROUNDS):
            break
    kept = not trial.failed
    if kept:
        winner = next((mark for mark, value in check.due.items() if value is Value.WIN), "")
        verdict = "unbeaten" if check.varies else "certified"
        games = check.games if check.varies else check.games // rounds
        fields = {"count": _written(games)} | ({"mark": winner} if winner else {})
        trial.commentary.conclude(RunEvent("verdict", verdict + "_wins" * bool(winner), fields))
    trial.commentary.send(answers_event(list(trial.answers.values())))
    return kept


def _written(count: int) -> str:
    """Games that go on as one can number far more than anyone would read, or `str` would write."""
    power, part = divmod(log10(max(count, 1)), 1)
    return str(count) if power < 15 else f"{10**part:.1f}e{power:.0f}"
