"""The learner's games: playing them, learning from them, and trying every possible one."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from ninefold.analysis.chance import pick
from ninefold.analysis.every_reply import against_every_reply
from ninefold.authored.opponents import player_named
from ninefold.games import Line, Value
from ninefold.jobs import Job
from ninefold.players.matchboxes import Menace
from ninefold.widgets.learner.setup import RESULTS, Setup, State

MAX_SPELLS = 50  # bars of the chart

Results = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Test:
    games: int
    lost: int
    shortest_loss: Line | None


def learners_turn(menace: Menace, line: Line, chance: Random) -> Line:
    """If it is still to move afterwards, it has met an empty box, and resigns."""
    while not line.over and line.mover == menace.boxes.mark and (move := menace.draw(line, chance)):
        line = line.then(move)
    return line


def result_of(line: Line, mark: str) -> Value | None:
    """For the learner, once it has had its turn. None while the game goes on."""
    if line.over:
        return line.value_for(mark)
    return Value.LOSS if line.mover == mark else None


def with_result(results: Results, result: Value) -> Results:
    """When the chart is full, its spells are joined in pairs."""
    length = sum(results[0]) if len(results) > 1 else 1
    if not results or sum(results[-1]) >= length:
        if len(results) == MAX_SPELLS:
            pairs = zip(results[::2], results[1::2], strict=True)
            results = tuple(tuple(map(sum, zip(*pair, strict=True))) for pair in pairs)
        results += ((0, 0, 0),)
    counts = zip(results[-1], RESULTS, strict=True)
    return (*results[:-1], tuple(games + (kind is result) for games, kind in counts))


def train(setup: Setup, state: State, games: int, seed: int) -> Job[State]:
    menace, results, chance = setup.menace(state), state.results, Random(seed)
    trainer, liked = player_named(state.trainer), dict[Any, list[str]]()
    for _ in range(games):
        line = learners_turn(menace, setup.opening, chance)
        while (result := result_of(line, setup.mark)) is None:
            if line.position not in liked:  # asking each time would take far longer than the games
                choices = yield from trainer.consider(
                    line, replace(setup.authors.tuning, seed=seed)
                )
                liked[line.position] = [choice.move for choice in choices]
            line = learners_turn(menace, line.then(pick(liked[line.position], chance)), chance)
        menace.learn(line, state.rewards[RESULTS.index(result)], state.last_only)
        results = with_result(results, result)
        yield 1
    return replace(state, learnt=menace.learnt, results=results)


def try_every_game(setup: Setup, state: State) -> Job[Test]:
    """It may draw any bead that it has, however unlikely."""
    menace, games, lost, shortest = setup.menace(state), 0, 0, None
    for line, _, count in against_every_reply(setup.opening, [setup.mark], menace.chances):
        games += count
        if result_of(line, setup.mark) is Value.LOSS:
            lost, shortest = lost + count, shortest or line
        yield 1
    return Test(games, lost, shortest)
