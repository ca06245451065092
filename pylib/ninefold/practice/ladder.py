"""A reader's player against one opponent after another, in a game too big to try every way."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ninefold.analysis.chance import pick
from ninefold.analysis.lookahead import likeliest
from ninefold.games import Line, Value
from ninefold.jobs import finish
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Rung
from ninefold.practice.player_trial import PlayerTrial, answers_event

GAMES_A_RUNG = 6
RANDOM_PLIES = 2  # at the start, or players that use no chance would only repeat two games


def climb(trial: PlayerTrial, opening: Line, ladder: Sequence[Rung]) -> bool:
    """Whether the player won more games than it lost, on every rung."""
    commentary, climbed = trial.commentary, False
    for number, rung in enumerate(ladder, 1):
        results = _match(trial, opening, rung, number)
        if not trial.failed and results[Value.WIN] <= results[Value.LOSS]:
            commentary.conclude(RunEvent("verdict", "fell", {"number": str(number)}))
        if trial.failed:
            break
    else:
        climbed = True
        commentary.conclude(RunEvent("verdict", "climbed", {"count": str(len(ladder))}))
    commentary.send(answers_event([]))  # they are too many, so each is asked for in its turn
    return climbed


def _match(trial: PlayerTrial, opening: Line, rung: Rung, number: int) -> Counter[Value]:
    results = Counter[Value]()
    for game in range((number - 1) * GAMES_A_RUNG, number * GAMES_A_RUNG):
        seed, mark = rung.tuning.seed + game // 2, opening.game.marks[game % 2]
        line = _varied(opening, Random(seed))
        while not (line.over or trial.failed):
            if line.mover != mark:
                line = finish(rung.player.take_turn(line, replace(rung.tuning, seed=seed)))
                continue
            trial.commentary.trying(moves=line.text, mark=mark, number=str(game + 1))
            if move := trial.move(line):
                line = line.then(move)
        if trial.failed:
            break
        results[value := line.value_for(mark)] += 1
        fields = {"rung": str(number), "mark": mark, "result": value.word}
        trial.commentary.send(RunEvent("game", line.text, fields))
    return results


def _varied(line: Line, chance: Random) -> Line:
    for _ in range(RANDOM_PLIES):
        if not line.over:
            line = line.then(pick(likeliest(line.game, line.position)[0], chance))
    return line
