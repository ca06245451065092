"""Minimax and alpha-beta as a textbook runs them, recorded so that any step can be shown.

Scores are for the game's first player, who maximises. They are the final margin in a game that
keeps one. Otherwise a draw is 0, and a win is 1, or infinite where it must outweigh estimates.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from ninefold.analysis.counting import MAX_POSITIONS, check_countable, check_size, distinct_moves
from ninefold.analysis.lookahead import MAX_ESTIMATE
from ninefold.games import AnyGame, Line
from ninefold.games.game import gives, margin, per_game, turn_sign
from ninefold.jobs import Job, Recursion, unwind
from ninefold.phrases import CodeFault, Refusal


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

    low: float
    high: float


@dataclass
class Visit:
    """One call of the search. Calls that are bound to go the same way share one Visit."""

    position: Any
    maximising: bool
    alpha: float
    beta: float
    unknown: Bounds  # those of a position that has not been searched
    bounds: Bounds
    score: float = 0  # one end of the bounds: a cut, here or below, may hide the true value
    estimated: bool = False  # whether it met the horizon, here or below
    nodes: int = 1
    leaves: int = 1
    children: dict[str, "Visit"] = field(default_factory=dict)  # those searched, in order

    @property
    def steps(self) -> int:
        """Each node is entered, and each but this one then reports to its parent."""
        return 2 * self.nodes - 1

    def after(self, reports: int) -> tuple[float | None, float, float]:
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
            known.append(self.unknown)
        return Bounds(*map(max if self.maximising else min, zip(*known, strict=True)))


class OpenCall(NamedTuple):
    """A call that is under way at some step."""

    visit: Visit
    reports: int


class Search:
    def __init__(self, game: AnyGame, method: Method, depth: int, merged: bool) -> None:
        self.game, self.method, self.depth, self.merged = game, method, depth, merged
        self.keeps_score = gives(game, "score")
        self.win = inf if depth or self.keeps_score else 1
        self._visits: dict[Hashable, Visit] = {}
        self._estimates = 0

    def run(self, line: Line) -> Job[Visit]:
        if not self.depth:
            check_size(self.game, line.position)
        maximising, self._estimates = line.mover == self.game.marks[0], 0
        call = self._visit(line.position, maximising, self.depth or inf, -inf, inf, {})
        return (yield from unwind(call))

    def _visit(
        self,
        position: Any,
        maximising: bool,
        plies: float,
        alpha: float,
        beta: float,
        memory: dict[Hashable, Bounds],
    ) -> Recursion[Visit]:
        game, method = self.game, self.method
        call = position, maximising, plies, alpha, beta
        if call in self._visits:
            return self._visits[call]
        unknown = Bounds(-self.win, self.win)
        visit = Visit(position, maximising, alpha, beta, unknown, unknown)
        moves = list(distinct_moves(game, position)) if self.merged else game.moves(position)
        key = game.canonical(position) if method.merges else position, maximising, plies
        low, high = memory.get(key, unknown)
        if not moves or not plies:
            visit.estimated = bool(moves)
            score = self._estimate(position) if moves else self._final_score(position)
            visit.score = score if maximising else -score
            visit.bounds = Bounds(visit.score, visit.score)
        elif key in memory and (low == high or low >= beta or high <= alpha):
            visit.score = low if low >= beta else high
            visit.bounds = Bounds(low, high)
        else:
            if method.orders:
                moves = list(dict.fromkeys([*game.promising(position), *moves]))
            visit.leaves = 0
            for move in moves:
                after = game.play(position, move)
                wants_high = maximising == (turn_sign(game, position, after) > 0)
                child = yield self._visit(after, wants_high, plies - 1, alpha, beta, memory)
                visit.children[move] = child
                visit.nodes += child.nodes
                visit.leaves += child.leaves
                visit.estimated |= child.estimated
                if method.prunes:
                    _, alpha, beta = visit.after(len(visit.children))
                    if alpha >= beta:
                        break
            visit.score = (max if maximising else min)(c.score for c in visit.children.values())
            searched = len(visit.children)
            visit.bounds = visit.best_bounds(searched, untried=searched < len(moves))
            if method.remembers:  # a score outside the window is only a bound
                memory[key] = Bounds(
                    visit.score if visit.score > visit.alpha else low,
                    visit.score if visit.score < visit.beta else high,
                )
        if not method.remembers:  # with a memory, the same call may go differently next time
            self._visits[call] = visit
        return visit

    def _final_score(self, position: Any) -> float:
        if self.keeps_score:
            return margin(self.game, position)
        outcome = self.game.outcome(position)
        return outcome * self.win if outcome else 0

    def _estimate(self, position: Any) -> float:
        self._estimates += 1
        if self._estimates > MAX_POSITIONS:
            raise Refusal("limits.horizon", limit=MAX_POSITIONS)
        # Rounded as it is shown, so that what looks like a tie is one.
        return round(max(-MAX_ESTIMATE, min(self.game.evaluate(position), MAX_ESTIMATE)), 2)


@per_game
def search(game: AnyGame, method: str, depth: int = 0, merged: bool = False) -> Search:
    """A `depth` sets a horizon. `merged` searches only the first of each set of symmetric moves."""
    return Search(game, METHODS[method], depth, merged)


def check_searchable(line: Line, depth: int) -> None:
    """Refuses at once a search that is plainly too big."""
    if not depth:
        check_countable(line)
    elif len(line.legal) ** depth > MAX_POSITIONS:
        try:
            check_countable(line)
        except CodeFault:
            raise
        except Refusal:
            raise Refusal("limits.horizon", limit=MAX_POSITIONS) from None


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
