"""Counting a game's tree without walking it: each position is counted once and multiplied."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from typing import Any

from ninefold.analysis.sizing import seems_over
from ninefold.games import AnyGame, Line, Value
from ninefold.games.game import per_game, turn_sign
from ninefold.games.line import mover, victor
from ninefold.jobs import STEPS_PER_PAUSE, Job, Recursion, unwind
from ninefold.phrases import Refusal

MAX_POSITIONS = 200_000  # 4 × 3 declares 143,365
MAX_PLIES = 200  # games are counted by length, so long ones cost more at every position

# How many games end with each value, for the player to move, after each further number of plies.
Endings = dict[tuple[Value, int], int]


def check_size(game: AnyGame, position: Any, seen: int = 0) -> None:
    if max(game.size(position) or 0, seen) > MAX_POSITIONS:
        raise Refusal("limits.tree", limit=MAX_POSITIONS)


def check_countable(opening: Line) -> None:
    """`check_size`, and also a quick refusal of a huge game that declares no size."""
    game, position = opening.game, opening.position
    check_size(game, position)
    if game.size(position) is None and seems_over(game, position, 2 * MAX_POSITIONS, inf):
        raise Refusal("limits.tree", limit=MAX_POSITIONS)


def distinct_moves(game: AnyGame, position: Any) -> dict[str, list[str]]:
    """The first of each set of symmetric moves, with all the moves that it stands for."""
    groups: dict[Hashable, list[str]] = {}
    for move in game.moves(position):
        groups.setdefault(game.canonical(game.play(position, move)), []).append(move)
    return {moves[0]: moves for moves in groups.values()}


class Tally:
    """The games that follow each position, remembered up to symmetry."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self._known: dict[Hashable, Endings] = {}

    def endings(self, position: Any) -> Job[Endings]:
        check_size(self.game, position)
        return (yield from unwind(self._endings(position, len(self._known), 0)))

    def winners(self, line: Line) -> Job[Counter[str]]:
        """How many of the games that continue a line each mark wins, and how many are DRAWN."""
        winners: Counter[str] = Counter()
        for (value, _), games in (yield from self.endings(line.position)).items():
            winners[line.victor(value)] += games
        return winners

    def _endings(self, position: Any, known_before: int, depth: int) -> Recursion[Endings]:
        game, key = self.game, self.game.canonical(position)
        if key in self._known:
            return self._known[key]
        if len(self._known) - known_before > MAX_POSITIONS:
            self._known.clear()
            raise Refusal("limits.tree", limit=MAX_POSITIONS)
        if depth > MAX_PLIES:
            raise Refusal("limits.plies", limit=MAX_PLIES)
        moves = game.moves(position)
        endings: Endings = {} if moves else {(game.outcome(position), 0): 1}
        for move in moves:
            after = game.play(position, move)
            below = yield self._endings(after, known_before, depth + 1)
            sign = turn_sign(game, position, after)
            for (value, plies), games in below.items():
                ending = value.times(sign), plies + 1
                endings[ending] = endings.get(ending, 0) + games
        self._known[key] = endings
        return endings


@per_game
def tally(game: AnyGame) -> Tally:
    return Tally(game)


@dataclass(frozen=True)
class Layer:
    """One ply of a tree."""

    ply: int
    nodes: int  # ways to get this far
    positions: int
    new_positions: int  # those that no earlier ply has: in Nim, one may come at several
    final_positions: int  # among the new ones
    winners: Counter[str]  # the games that end here


def census(line: Line, *, merged: bool = False) -> Job[list[Layer]]:
    """The tree that follows a line, ply by ply. `merged` counts symmetric things once."""
    game = line.game
    layers: list[Layer] = []
    seen = 0
    earlier: set[Hashable] = set()
    ways: dict[Hashable, tuple[Any, int]] = {None: (line.position, 1)}  # the top cannot come again
    while ways:
        check_size(game, line.position, seen)
        following: dict[Hashable, tuple[Any, int]] = {}
        winners: Counter[str] = Counter()
        final = 0
        for known_as, (position, count) in ways.items():
            children = [game.play(position, move) for move in game.moves(position)]
            if merged:
                children = list({game.canonical(child): child for child in children}.values())
            for child in children:
                key = game.canonical(child) if merged else child
                following[key] = child, count + following.get(key, (None, 0))[1]
            if not children:
                to_move = mover(game, position, line.ply + len(layers))
                winners[victor(to_move, game.outcome(position))] += count
                final += known_as not in earlier
            seen += 1
            if seen % STEPS_PER_PAUSE == 0:
                yield STEPS_PER_PAUSE
        nodes = sum(count for _, count in ways.values())
        new = len(ways.keys() - earlier)
        layers.append(Layer(line.ply + len(layers), nodes, len(ways), new, final, winners))
        earlier.update(ways)
        ways = following
    return layers
