"""Monte Carlo tree search: moves are judged by the random games that follow them."""

from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any

from ninefold.analysis.chance import pick
from ninefold.analysis.lookahead import likeliest
from ninefold.games import AnyGame
from ninefold.games.game import turn_sign
from ninefold.jobs import Job

EXPLORATION = 1.0  # how much a move gains from having been seldom tried
LONGEST_PLAYOUT = 300  # plies; one that is still going counts as a draw


@dataclass(frozen=True)
class Sample:
    """The playouts that began with a move."""

    visits: int
    rate: float  # the share that its player won, a draw counting half


@dataclass
class _Node:
    position: Any
    sign: int = 0  # the `turn_sign` of the move that led here
    visits: int = 0
    total: int = 0  # of the results, from -1 to 1, for whoever moved here
    untried: list[str] | None = None  # unknown until its second visit
    children: dict[str, "_Node"] = field(default_factory=dict)


def sample(game: AnyGame, position: Any, playouts: int, chance: Random) -> Job[dict[str, Sample]]:
    """The moves that were tried, in the game's order."""
    root = _Node(position)
    for _ in range(playouts):
        path = _descend(game, root, chance)
        result = _play_out(game, path[-1].position, chance)
        for node in reversed(path):
            result *= node.sign
            node.visits += 1
            node.total += result
        yield 1
    tried = ((move, root.children[move]) for move in game.moves(position) if move in root.children)
    return {move: Sample(n.visits, (n.total / n.visits + 1) / 2) for move, n in tried}


def _descend(game: AnyGame, node: _Node, chance: Random) -> list[_Node]:
    """Follows the most promising moves down the tree, and adds a node where it leaves it."""
    path = [node]
    while True:
        if node.untried is None:
            node.untried = list(game.moves(node.position) and likeliest(game, node.position)[0])
        if node.untried:
            move = node.untried.pop(pick(range(len(node.untried)), chance))
            after = game.play(node.position, move)
            node.children[move] = _Node(after, turn_sign(game, node.position, after))
            return [*path, node.children[move]]
        if not node.children:
            return path
        # Rounded, because the last digit of a logarithm may differ between machines.
        doubt = EXPLORATION * sqrt(round(log(node.visits), 9))
        node = max(
            node.children.values(), key=lambda n: n.total / n.visits + doubt / sqrt(n.visits)
        )
        path.append(node)


def _play_out(game: AnyGame, position: Any, chance: Random) -> int:
    """How a random game ends, for the player who is to move now."""
    sign = 1
    for _ in range(LONGEST_PLAYOUT):
        moves = game.moves(position)
        if not moves:
            return sign * game.outcome(position)
        after = game.play(position, pick(moves, chance))
        sign *= turn_sign(game, position, after)
        position = after
    return 0
