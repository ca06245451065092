"""Perfect play: the value of a position, how far off the end is, and the best moves."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Protocol

from ninefold.analysis.folding import Fold
from ninefold.games import AnyGame, Line, Value
from ninefold.games.game import SolvedGame, gives, margin, per_game, turn_sign
from ninefold.jobs import Job, Recursion, unwind
from ninefold.phrases import Refusal

MAX_SIZE = 11_000_000  # the positions that a game may declare; 4 × 4 declares 10,165,779
MAX_STORED = 1_000_000  # the positions that a search may remember

_UNKNOWN = (-1.0, None)


@dataclass(frozen=True)
class Solution:
    value: Value
    remoteness: int | None  # plies to the end, the winner hurrying and the loser delaying
    margin: int | None = None  # the final lead in points, in a game that keeps a score

    def before(self, sign: int) -> "Solution":
        """The same future, as seen by the player who moved into it with this `turn_sign`."""
        remoteness = None if self.remoteness is None else self.remoteness + 1
        return Solution(self.value.times(sign), remoteness, self.margin and sign * self.margin)

    @property
    def merit(self) -> tuple[int, int, float]:
        """Higher is better: the result, then the margin, then a quick win or a slow loss."""
        plies = inf if self.remoteness is None else self.remoteness  # it may be ever so slow
        return self.value, self.margin or 0, self.value and -self.value * plies


class _Ranked(Protocol):
    @property
    def merit(self) -> tuple[float, ...]: ...


def best_of(solutions: Mapping[str, _Ranked]) -> list[str]:
    top = max((solution.merit for solution in solutions.values()), default=None)
    return [move for move, solution in solutions.items() if solution.merit == top]


class Solver:
    """Answers everything with one question: does this player win (or lose) within n plies?

    A yes or no needs only one good move or one refutation, so most of the tree is never seen.
    """

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        # For a position and a value: the most plies shown too few, and the fewest shown enough.
        self._known: dict[Value, dict[Hashable, tuple[float, float | None]]] = {
            Value.WIN: {},
            Value.LOSS: {},
        }

    def check_size(self, position: Any) -> None:
        if not self.can_solve(position):
            raise Refusal("limits.solve", limit=MAX_SIZE)

    def can_solve(self, position: Any) -> bool:
        """Going by the size that the game declares, if any."""
        return (self.game.size(position) or 0) <= MAX_SIZE or self.game.theory(position) is not None

    def value(self, position: Any) -> Job[Value]:
        self.check_size(position)
        for value in Value.WIN, Value.LOSS:
            if (yield from unwind(self._ends(position, value, inf))):
                return value
        return Value.DRAW

    def solve(self, position: Any) -> Job[Solution]:
        value = yield from self.value(position)
        if not self.game.moves(position):
            return Solution(value, 0)
        if value is Value.DRAW:
            return Solution(value, (yield from self._length_of_draw(position)))
        return Solution(value, (yield from self._fewest_plies(position, value)))

    def moves(self, position: Any) -> Job[dict[str, Solution]]:
        """Each legal move's solution, for the player who makes it and counting the move itself."""
        self.check_size(position)
        solutions = {}
        for move in self.game.moves(position):
            after = self.game.play(position, move)
            sign = turn_sign(self.game, position, after)
            solutions[move] = (yield from self.solve(after)).before(sign)
        return solutions

    def best_moves(self, position: Any) -> Job[dict[str, Solution]]:
        solutions = yield from self.moves(position)
        return {move: solutions[move] for move in best_of(solutions)}

    def best_line(self, line: Line, plies: int) -> Job[Line]:
        """The line carried on by the first of the best moves, for at most this many more plies."""
        for _ in range(plies):
            if line.over:
                break
            line = line.then(next(iter((yield from self.best_moves(line.position)))))
        return line

    def _fewest_plies(self, position: Any, value: Value) -> Job[int]:
        too_few, enough = 0, 1
        while not (yield from unwind(self._ends(position, value, enough))):
            too_few, enough = enough, enough + 1 + enough // 8  # overshooting costs the most
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            if (yield from unwind(self._ends(position, value, middle))):
                enough = middle
            else:
                too_few = middle
        return enough

    def _length_of_draw(self, position: Any) -> Job[int]:
        """Nobody hurries a draw, so this is the length of the first drawn line."""
        plies = 0
        while moves := self.game.promising(position):
            for move in moves:
                after = self.game.play(position, move)
                lost = Value.LOSS.times(turn_sign(self.game, position, after))
                if not (yield from unwind(self._ends(after, lost, inf))):
                    break
            position, plies = after, plies + 1
        return plies

    def _ends(self, position: Any, value: Value, plies: float) -> Recursion[bool]:
        game, known = self.game, self._known[value]
        key = game.canonical(position)
        too_few, enough = known.get(key, _UNKNOWN)
        if plies <= too_few:
            return False
        if enough is not None and plies >= enough:
            return True
        if not game.moves(position):
            return game.outcome(position) is value
        theory = game.theory(position)
        if plies == 0 or theory not in (None, value):
            return False
        if theory is value and plies == inf:
            return True
        if len(known) > MAX_STORED:
            known.clear()
            raise Refusal("limits.search", limit=MAX_STORED)
        # A win needs some move to lead to it; a loss needs every move to.
        decisive = value is Value.WIN
        ends = not decisive
        for move in game.promising(position):
            after = game.play(position, move)
            there = value.times(turn_sign(game, position, after))
            if (yield self._ends(after, there, plies - 1)) is decisive:
                ends = decisive
                break
        known[key] = (too_few, plies) if ends else (plies, enough)
        return ends


class FullSolver(Solver):
    """Visits every position once. It suits a game with a score, or no advice on its moves."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self._fold = Fold(game, self._unsettled, self._combine, Solution.before)
        self._keeps_score = gives(game, "score")

    def value(self, position: Any) -> Job[Value]:
        return (yield from self.solve(position)).value

    def solve(self, position: Any) -> Job[Solution]:
        self.check_size(position)
        return self._fold.of(position)

    def moves(self, position: Any) -> Job[dict[str, Solution]]:
        yield from self.solve(position)  # as one search, so that one limit covers all the moves
        return (yield from super().moves(position))

    def _unsettled(self, position: Any) -> Sequence[str]:
        moves = self.game.moves(position)
        return () if moves and self._theory(position) is not None else moves

    def _theory(self, position: Any) -> Value | None:
        return None if self._keeps_score else self.game.theory(position)  # it gives no margin

    def _combine(self, position: Any, following: list[Solution]) -> Solution:
        game = self.game
        if following:
            best, untimed = max(following, key=lambda one: one.merit), Solution(Value.WIN, None)
            # A win that theory left untimed may be quicker than any but one that ends the game.
            return untimed if best.remoteness != 1 and untimed in following else best
        theory = self._theory(position) if game.moves(position) else None
        if theory is not None:
            return Solution(theory, None)
        lead = margin(game, position) if self._keeps_score else None
        return Solution(game.outcome(position), 0, lead)


class TheorySolver(FullSolver):
    """Asks the game who wins, and searches only to time the end of a small position."""

    game: SolvedGame[Any]

    def can_solve(self, position: Any) -> bool:
        return True

    def value(self, position: Any) -> Job[Value]:
        game = self.game
        yield from game.prepare(position)
        return game.theory(position) if game.moves(position) else game.outcome(position)

    def solve(self, position: Any) -> Job[Solution]:
        value = yield from self.value(position)
        if self.game.small(position):
            return (yield from super().solve(position))
        return Solution(value, None if self.game.moves(position) else 0)

    def moves(self, position: Any) -> Job[dict[str, Solution]]:
        if self.game.small(position):
            return (yield from super().moves(position))
        yield from self.game.prepare(position)
        losses = dict.fromkeys(self.game.moves(position), Solution(Value.LOSS, None))
        return losses | dict.fromkeys(self.game.winning_moves(position), Solution(Value.WIN, None))

    def best_moves(self, position: Any) -> Job[dict[str, Solution]]:
        if self.game.small(position):
            return (yield from super().best_moves(position))
        solution = yield from self.solve(position)
        return dict.fromkeys(self.game.promising(position), solution)

    def _unsettled(self, position: Any) -> Sequence[str]:
        return self.game.promising(position)


@per_game
def solver(game: AnyGame) -> Solver:
    """The game's one solver, which remembers all that it has been asked."""
    if isinstance(game, SolvedGame):
        return TheorySolver(game)
    advises = gives(game, "size") and gives(game, "promising")
    return Solver(game) if advises and not gives(game, "score") else FullSolver(game)
