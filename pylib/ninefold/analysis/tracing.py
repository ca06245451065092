"""Minimax and alpha-beta as a textbook runs them, recorded so that any step can be shown.

Scores are for the game's first player, who maximises: 1 is a win, 0 a draw and -1 a loss.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from ninefold.analysis.counting import check_size
from ninefold.games import AnyGame, Line
from ninefold.games.game import per_game, turn_sign
from ninefold.jobs import Job, Recursion, unwind


class Method(NamedTuple):
    prunes: bool = False
    orders: bool = False
    remembers: bool = False
    merges: bool = False


# Each method keeps the savings of those before it.
METHODS = {
    "minimax": Method(),
    "alpha-beta": Method(prunes=True),
    "ordering": Method(prunes=True, orders=True),
    "memory": Method(prunes=True, orders=True, remembers=True),
    "symmetry": Method(prunes=True, orders=True, remembers=True, merges=True),
}


class Bounds(NamedTuple):
    """The least and the most that a position can be worth, going by what has been searched."""

    low: int = -1
    high: int = 1


@dataclass
class Visit:
    """One call of the search. Calls that are bound to go the same way share one Visit."""

    position: Any
    maximising: bool
    alpha: float
    beta: float
    score: int = 0  # one end of the bounds: a cut, here or below, may hide the true value
    bounds: Bounds = field(default_factory=Bounds)
    nodes: int = 1
    children: dict[str, "Visit"] = field(default_factory=dict)  # those searched, in order

    @property
    def steps(self) -> int:
        """Each node is entered, and each but this one then reports to its parent."""
        return 2 * self.nodes - 1

    def after(self, reports: int) -> tuple[int | None, float, float]:
        """The best score, alpha and beta once this many children have reported."""
        scores = [child.score for child in self.children.values()][:reports]
        if not scores:
            return None, self.alpha, self.beta
        if self.maximising:
            return max(scores), max(self.alpha, *scores), self.beta
        return min(scores), self.alpha, min(self.beta, *scores)

    def best_bounds(self, reports: int, untried: bool) -> Bounds:
        """Those of the best of this many children, and of any moves besides if `untried`."""
        known = [child.bounds for child in self.children.values()][:reports]
        if untried:
            known.append(Bounds())
        return Bounds(*map(max if self.maximising else min, zip(*known, strict=True)))


class OpenCall(NamedTuple):
    """A call that is under way at some step."""

    visit: Visit
    reports: int


class Search:
    def __init__(self, game: AnyGame, method: Method) -> None:
        self.game, self.method = game, method
        self._visits: dict[Hashable, Visit] = {}

    def run(self, line: Line) -> Job[Visit]:
        check_size(self.game, line.position)
        maximising = line.mover == self.game.marks[0]
        return (yield from unwind(self._visit(line.position, maximising, -inf, inf, {})))

    def _visit(
        self,
        position: Any,
        maximising: bool,
        alpha: float,
        beta: float,
        memory: dict[Hashable, tuple[int, int]],
    ) -> Recursion[Visit]:
        game, method = self.game, self.method
        call = position, maximising, alpha, beta
        if call in self._visits:
            return self._visits[call]
        visit = Visit(*call)
        moves = game.moves(position)
        key = game.canonical(position) if method.merges else position, maximising
        low, high = memory.get(key, (-1, 1))
        if not moves:
            visit.score = game.outcome(position) * (1 if maximising else -1)
            visit.bounds = Bounds(visit.score, visit.score)
        elif key in memory and (low == high or low >= beta or high <= alpha):
            visit.score = low if low >= beta else high
            visit.bounds = Bounds(low, high)
        else:
            if method.orders:
                moves = list(dict.fromkeys([*game.promising(position), *moves]))
            for move in moves:
                after = game.play(position, move)
                keeps_turn = turn_sign(game, position, after) > 0
                child = yield self._visit(after, maximising == keeps_turn, alpha, beta, memory)
                visit.children[move] = child
                visit.nodes += child.nodes
                if method.prunes:
                    _, alpha, beta = visit.after(len(visit.children))
                    if alpha >= beta:
                        break
            visit.score = (max if maximising else min)(c.score for c in visit.children.values())
            searched = len(visit.children)
            visit.bounds = visit.best_bounds(searched, untried=searched < len(moves))
            if method.remembers:  # a score outside the window is only a bound
                memory[key] = (
                    visit.score if visit.score > visit.alpha else low,
                    visit.score if visit.score < visit.beta else high,
                )
        if not method.remembers:  # with a memory, the same call may go differently next time
            self._visits[call] = visit
        return visit


@per_game
def search(game: AnyGame, method: str) -> Search:
    return Search(game, METHODS[method])


def stack_at(root: Visit, step: int) -> list[OpenCall]:
    """The calls under way at a step from 0 to `root.steps - 1`, outermost first."""
    calls: list[OpenCall] = []
    visit = root
    while True:
        reports = 0
        for child in visit.children.values():
            if step <= child.steps:
                break
            step -= child.steps + 1
            reports += 1
        calls.append(OpenCall(visit, reports))
        if step == 0:
            return calls
        visit, step = child, step - 1
