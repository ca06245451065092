"""Telling in a moment whether a game is too big to solve, when it does not declare its size."""

from collections import Counter
from collections.abc import Hashable
from random import Random
from typing import Any

from ninefold.analysis.chance import pick
from ninefold.games import AnyGame
from ninefold.games.game import per_game
from ninefold.phrases import CodeFault

FEWEST_WALKS, MOST_WALKS = 20, 150
LONGEST_WALK = 60  # plies
PLENTY_OF_REPEATS = 25


@per_game
def needs_more_moves_than(game: AnyGame, position: Any, limit: int) -> bool:
    """Whether trying every move of every position that follows would pass this limit.

    Random games seldom meet the same position twice unless there are few to meet. Chao's estimator
    turns the repeats into a count of positions. It errs low, so a game gets the benefit of a doubt.
    """
    chance, met, moves = Random(0), Counter[Hashable](), 0
    for walks in range(1, MOST_WALKS + 1):
        try:
            walk = _random_walk(game, position, chance)
        except CodeFault:  # which is reported if play comes to it
            return False
        for key, choices in walk[len(walk) // 2 :]:  # openings repeat in any game
            met[key] += 1
            moves += choices
        times = Counter(met.values())
        positions = len(met) + times[1] ** 2 / (2 * times[2] + 4)
        if walks >= FEWEST_WALKS and positions * moves > limit * met.total():
            return True
        if met.total() - len(met) >= PLENTY_OF_REPEATS + len(met) // 4:
            break
    return False


def _random_walk(game: AnyGame, position: Any, chance: Random) -> list[tuple[Hashable, int]]:
    """Each position that a solver would have to search, with the number of its moves."""
    walk: list[tuple[Hashable, int]] = []
    while len(walk) < LONGEST_WALK:
        moves = game.moves(position)
        if not moves or game.theory(position) is not None:
            break
        walk.append((game.canonical(position), len(moves)))
        position = game.play(position, pick(moves, chance))
    return walk
