"""Iterative deepening alpha-beta, for a game that may be too big to solve.

Besides its score, each position gets the least and the most that it is *proved* to be worth. An
estimate or a move left untried widens those bounds, so the search never takes a guess for a proof.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple, TypeAlias

from ninefold.analysis.solving import Solution
from ninefold.games import AnyGame, Value
from ninefold.games.game import SolvedGame, gives, margin, turn_sign
from ninefold.jobs import Job, Recursion, unwind

BREADTH = 12  # moves tried in a position, if the game lists the likeliest first
MAX_ESTIMATE = 1e14
WIN = 4e14  # less the plies that it takes, or else plus its margin; floats this size are exact


@dataclass(frozen=True)
class Estimate:
    score: float

    @property
    def value(self) -> Value:
        """A win or a loss if every line that was tried ends so. Otherwise it is called a draw."""
        return _value_of(self.score)

    @property
    def text(self) -> str:
        """The score with its sign, in a few characters."""
        if abs(self.score) >= MAX_ESTIMATE:
            return "+∞" if self.score > 0 else "−∞"
        rounded = round(self.score, 2 if abs(self.score) < 10 else 0)
        return f"{rounded:+g}".replace("-", "−") if rounded else "0"

    @property
    def merit(self) -> tuple[int, float, float]:
        return self.value, self.score if self.value is Value.DRAW else 0, -inf


Outlook: TypeAlias = Solution | Estimate  # for the player who makes a move
# Takes a position and the plies to it. Gives an estimate for the player to move there.
Evaluation: TypeAlias = Callable[[Any, int], float]


@dataclass(frozen=True)
class Lookahead:
    depth: int  # of the last round that was finished; forced moves are not counted
    deepest: int  # the most plies that it went, with those
    visited: int
    outlooks: dict[str, Outlook]  # of the moves that were tried, in the game's order
    best: dict[str, tuple[str, ...]]  # the moves that it likes equally, each with its line
    within: int | None  # the plies in which the best moves are proved to win, if they are
    exact: bool  # whether the value of the position itself is proved


class _Finding(NamedTuple):
    score: float
    low: float
    high: float
    line: tuple[str, ...] = ()


class _OutOfEffort(Exception):
    pass


def likeliest(game: AnyGame, position: Any) -> tuple[Sequence[str], bool]:
    """The moves to try, and whether they are sure to hold a best one."""
    # A solved game's advice is its whole theory, which would leave nothing to search for.
    if isinstance(game, SolvedGame) or not gives(game, "promising"):
        return game.moves(position), True
    moves = game.promising(position)
    return moves[:BREADTH], len(moves) <= BREADTH


def look_ahead(
    game: AnyGame,
    position: Any,
    effort: int,
    depth: int = 0,
    evaluate: Evaluation | None = None,
) -> Job[Lookahead]:
    """Visits at most `effort` positions. A `depth` limits the plies, forced moves included."""
    evaluate = evaluate or (lambda reached, plies: game.evaluate(reached))
    return _Search(game, effort, depth, evaluate).run(position)


class _Search:
    def __init__(self, game: AnyGame, effort: int, max_depth: int, evaluate: Evaluation) -> None:
        self.game, self.effort, self.max_depth, self.evaluate = game, effort, max_depth, evaluate
        self.keeps_score = gives(game, "score")
        self.visited = self.estimates = self.deepest = 0
        # By position and ply: the depth searched, the window then, and what was found.
        self.table: dict[Hashable, tuple[int, float, float, _Finding]] = {}

    def run(self, position: Any) -> Job[Lookahead]:
        legal, (wanted, whole) = self.game.moves(position), likeliest(self.game, position)
        # Where there are few, even the poor moves get a score, for the reader to see.
        moves = list(dict.fromkeys([*wanted, *legal]) if len(legal) <= BREADTH else wanted)
        found: dict[str, _Finding] = {}
        depth = 0
        while depth < (self.max_depth or inf):
            estimates, deeper = self.estimates, dict[str, _Finding]()
            try:
                yield from unwind(self._round(position, moves, depth, found, deeper))
            except _OutOfEffort:  # scores from two depths cannot be compared, but proofs can
                found |= {m: one for m, one in deeper.items() if not depth or self._is_proved(one)}
                break
            found, depth = found | deeper, depth + 1
            if self.estimates == estimates:  # it saw every line to the end
                break
        return self._summary(depth, {m: found[m] for m in legal if m in found}, wanted, whole)

    def _round(
        self,
        position: Any,
        moves: Sequence[str],
        depth: int,
        known: dict[str, _Finding],
        found: dict[str, _Finding],
    ) -> Recursion[Any]:
        """Each move gets a whole window, so that its score is a score and not just a bound."""
        for move in moves:
            if move not in known or not self._is_proved(known[move]):
                after = self.game.play(position, move)
                below = yield self._visit(after, depth, 1, -inf, inf)
                found[move] = _passed_up(below, move, turn_sign(self.game, position, after))

    def _visit(
        self, position: Any, depth: int, ply: int, alpha: float, beta: float
    ) -> Recursion[_Finding]:
        game = self.game
        if self.visited == self.effort:
            raise _OutOfEffort
        self.visited += 1
        self.deepest = max(self.deepest, ply)
        if not game.moves(position):
            score = self._final_score(position, ply)
            return _Finding(score, score, score)
        most = inf if self.keeps_score else WIN - ply - 1  # the best that it could be worth
        if not depth:
            self.estimates += 1
            score = max(-MAX_ESTIMATE, min(self.evaluate(position, ply), MAX_ESTIMATE))
            return _Finding(score, -most, most)
        first: tuple[str, ...] = ()
        if entry := self.table.get((position, ply)):
            searched, was_alpha, was_beta, known = entry
            # A score outside the window that it was found in is only a bound.
            at_least = known.score if known.score > was_alpha else -inf
            at_most = known.score if known.score < was_beta else inf
            if searched >= depth and (at_least == at_most or at_least >= beta or at_most <= alpha):
                return known
            first = known.line[:1]
        moves, whole = likeliest(game, position)
        moves = list(dict.fromkeys([*first, *moves])) if first else moves
        further = depth if len(moves) == 1 and not self.max_depth else depth - 1
        score, low, high, line, floor = -inf, -most, -most, tuple[str, ...](), alpha
        for tried, move in enumerate(moves, 1):
            after = game.play(position, move)
            sign = turn_sign(game, position, after)
            window = (floor, beta) if sign > 0 else (-beta, -floor)
            one = _passed_up((yield self._visit(after, further, ply + 1, *window)), move, sign)
            low, high = max(low, one.low), max(high, one.high)
            if one.score > score:
                score, line, floor = one.score, one.line, max(floor, one.score)
            if score >= beta:
                whole = whole and tried == len(moves)
                break
        finding = _Finding(score, low, high if whole else most, line)
        self.table[position, ply] = depth, alpha, beta, finding
        return finding

    def _final_score(self, position: Any, ply: int) -> float:
        outcome = self.game.outcome(position)
        if self.keeps_score:
            return outcome * WIN + margin(self.game, position)
        return outcome * (WIN - ply)

    def _is_proved(self, finding: _Finding) -> bool:
        if self.keeps_score:
            return finding.low == finding.high
        return _value_of(finding.low) is _value_of(finding.high)

    def _outlook(self, finding: _Finding) -> Outlook:
        value, exact = _value_of(finding.low), finding.low == finding.high
        if value is not _value_of(finding.high):
            return Estimate(finding.score)
        if self.keeps_score:
            return Solution(value, None, round(finding.low - value * WIN) if exact else None)
        return Solution(value, _plies(finding.low) if exact and value else None)

    def _summary(
        self, depth: int, found: dict[str, _Finding], wanted: Sequence[str], whole: bool
    ) -> Lookahead:
        def rank(move: str) -> tuple[bool, float, bool]:
            """A proved win comes before any that is only likely, and a proved loss after."""
            one = found[move]
            return one.low > MAX_ESTIMATE, one.score, one.high >= -MAX_ESTIMATE

        top = max(rank(move) for move in wanted if move in found)
        best = {move: found[move].line for move in found if move in wanted and rank(move) == top}
        low = min(found[move].low for move in best)
        within = _plies(low) if low > MAX_ESTIMATE and not self.keeps_score else None
        outlooks = {move: self._outlook(one) for move, one in found.items()}
        exact = whole and all(isinstance(outlooks.get(move), Solution) for move in wanted)
        return Lookahead(
            depth, self.deepest, self.visited, outlooks, best, within, exact or low > MAX_ESTIMATE
        )


def _passed_up(finding: _Finding, move: str, sign: int) -> _Finding:
    score, low, high, line = finding
    if sign > 0:
        return _Finding(score, low, high, (move, *line))
    return _Finding(-score, -high, -low, (move, *line))


def _value_of(score: float) -> Value:
    return (
        Value.WIN if score > MAX_ESTIMATE else Value.LOSS if score < -MAX_ESTIMATE else Value.DRAW
    )


def _plies(score: float) -> int:
    return round(WIN - abs(score))
