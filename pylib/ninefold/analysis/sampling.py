"""Monte Carlo tree search: moves are judged by the random games that follow them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any, NamedTuple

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


@dataclass(eq=False)
class SampledNode:
    position: Any
    sign: int = 0  # the `turn_sign` of the move that led here
    move: str = ""
    visits: int = 0
    total: int = 0  # of the results, from -1 to 1, for whoever moved here
    untried: list[str] | None = None  # unknown until its second visit
    children: dict[str, "SampledNode"] = field(default_factory=dict)


class Playout(NamedTuple):
    """One round of the search."""

    path: list[SampledNode]  # from the root. The last is new, unless it is a finished game
    end: Any  # the position at which the random game stopped
    plies: int  # of the random game
    result: int  # for the player to move at the end of the path


def sample(game: AnyGame, position: Any, playouts: int, chance: Random) -> Job[dict[str, Sample]]:
    """The moves that were tried, in the game's order."""
    root = SampledNode(position)
    for _ in range(playouts):
        play_round(game, root, chance, advised=True)
        yield 1
    tried = ((move, root.children[move]) for move in game.moves(position) if move in root.children)
    return {move: Sample(n.visits, (n.total / n.visits + 1) / 2) for move, n in tried}


def play_round(game: AnyGame, root: SampledNode, chance: Random, *, advised: bool) -> Playout:
    """If `advised`, the tree grows only by the moves that the game calls promising."""
    playout = _play_out(game, _descend(game, root, chance, advised), chance)
    for node, result in backed_up(playout):
        node.visits += 1
        node.total += result
    return playout


def backed_up(playout: Playout) -> Iterator[tuple[SampledNode, int]]:
    """Each node of its path, from the bottom, with the result for whoever moved there."""
    result = playout.result
    for node in reversed(playout.path):
        result *= node.sign
        yield node, result


def _descend(game: AnyGame, node: SampledNode, chance: Random, advised: bool) -> list[SampledNode]:
    """Follows the most promising moves down the tree, and adds a node where it leaves it."""
    path = [node]
    while True:
        if node.untried is None:
            moves = game.moves(node.position)
            node.untried = list(likeliest(game, node.position)[0] if moves and advised else moves)
        if node.untried:
            move = node.untried.pop(pick(range(len(node.untried)), chance))
            after = game.play(node.position, move)
            node.children[move] = SampledNode(after, turn_sign(game, node.position, after), move)
            return [*path, node.children[move]]
        if not node.children:
            return path
        # Rounded, because the last digit of a logarithm may differ between machines.
        doubt = EXPLORATION * sqrt(round(log(node.visits), 9))
        node = max(
            node.children.values(), key=lambda n: n.total / n.visits + doubt / sqrt(n.visits)
        )
        path.append(node)


def _play_out(game: AnyGame, path: list[SampledNode], chance: Random) -> Playout:
    position, sign = path[-1].position, 1
    for plies in range(LONGEST_PLAYOUT):
        moves = game.moves(position)
        if not moves:
            return Playout(path, position, plies, sign * game.outcome(position))
        after = game.play(position, pick(moves, chance))
        sign *= turn_sign(game, position, after)
        position = after
    return Playout(path, position, LONGEST_PLAYOUT, 0)
