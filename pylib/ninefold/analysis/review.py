"""Looking back over a game for the move that threw its result away."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ninefold.analysis.appraising import appraise
from ninefold.analysis.solving import Solution, best_of, solver
from ninefold.games import Line, Value
from ninefold.games.game import turn_sign
from ninefold.jobs import Job


@dataclass(frozen=True)
class Slip:
    before: Line
    move: str
    had: Value
    got: Value
    better: tuple[str, ...]
    proved: bool = True


def keeping_moves(line: Line) -> Job[tuple[str, ...]]:
    """The moves that keep the position's value for the player to move."""
    value = yield from solver(line.game).value(line.position)
    keeping = []
    for move in line.legal:
        if (yield from _value_of_move(line, move)) is value:
            keeping.append(move)
        yield 1
    return tuple(keeping)


def decisive_slip(line: Line, marks: Collection[str], since: int = 0) -> Job[Slip | None]:
    """The last move by one of these marks that lowered its value and was never made good."""
    solving = solver(line.game)
    final = yield from solving.value(line.position)
    for before, move, result in _moves_backwards(line, marks, since, final):
        had = yield from solving.value(before.position)
        got = yield from _value_of_move(before, move)
        if had > got and had > result:
            return Slip(before, move, had, got, (yield from keeping_moves(before)))
        yield 1
    return None


def likely_slip(line: Line, marks: Collection[str], since: int = 0) -> Job[Slip | None]:
    """In a finished game that is too big to solve, the last chance to do better that shows."""
    final = line.game.outcome(line.position)
    for before, move, result in _moves_backwards(line, marks, since, final):
        appraisal = yield from appraise(before, solvable=False)
        others = {m: outlook for m, outlook in appraisal.outlooks.items() if m != move}
        better = [m for m in appraisal.best if m in others] or best_of(others)
        if better and (had := others[better[0]].value) > result:
            got = appraisal.outlooks.get(move)
            if appraisal.exact and isinstance(got, Solution):
                if had > got.value:
                    return Slip(before, move, had, got.value, tuple(better))
            else:
                return Slip(before, move, had, result, tuple(better), proved=False)
    return None


def _moves_backwards(
    line: Line, marks: Collection[str], since: int, final: Value
) -> Iterator[tuple[Line, str, Value]]:
    """Each move by these marks, with the line before it, and the final value as its player's."""
    for ply in reversed(range(since, line.ply)):
        before = line.until(ply)
        if before.mover in marks:
            yield before, line.moves[ply], final if before.mover == line.mover else final.opposite


def _value_of_move(line: Line, move: str) -> Job[Value]:
    game, after = line.game, line.game.play(line.position, move)
    return (yield from solver(game).value(after)).times(turn_sign(game, line.position, after))
