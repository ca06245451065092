"""Telling in a moment how big a game is, whether or not it declares its size."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import inf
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
def fits_within(game: AnyGame, position: Any, most_moves: int) -> bool:
    """Whether every move of every position that follows can be tried in this many."""
    if seems_over(game, position, inf, most_moves):  # a big game's moves may each be slow
        return False
    seen, waiting, tried = {game.canonical(position)}, [position], 0
    try:
        while waiting:
            position = waiting.pop()
            for move in _moves_to_search(game, position):
                tried += 1
                if tried > most_moves:
                    return False
                after = game.play(position, move)
                if (key := game.canonical(after)) not in seen:
                    seen.add(key)
                    waiting.append(after)
    except CodeFault:  # which solving will report
        pass
    return True


@per_game
def seems_over(game: AnyGame, position: Any, most_positions: float, most_moves: float) -> bool:
    """Whether the positions that follow, or all their moves, are plainly more than these.

    Random games seldom meet the same position twice unless there are few to meet. Chao's estimator
    turns the repeats into a count of positions. It errs low, and often by far.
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
        is_over = positions > most_positions or positions * moves / (met.total() or 1) > most_moves
        if walks >= FEWEST_WALKS and is_over:
            return True
        if met.total() - len(met) >= PLENTY_OF_REPEATS + len(met) // 4:
            break
    return False


def _random_walk(game: AnyGame, position: Any, chance: Random) -> list[tuple[Hashable, int]]:
    """Each position that a solver would have to search, with the number of its moves."""
    walk: list[tuple[Hashable, int]] = []
    while len(walk) < LONGEST_WALK and (moves := _moves_to_search(game, position)):
        walk.append((game.canonical(position), len(moves)))
        position = game.play(position, pick(moves, chance))
    return walk


def _moves_to_search(game: AnyGame, position: Any) -> Sequence[str]:
    moves = game.moves(position)
    return moves if moves and game.theory(position) is None else ()
