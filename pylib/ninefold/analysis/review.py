"""Looking back over a game for the move that threw its result away."""

from collections.abc import Collection
from dataclasses import dataclass

from ninefold.analysis.solving import solver
from ninefold.games import Line, Value
from ninefold.jobs import Job


@dataclass(frozen=True)
class Slip:
    before: Line
    move: str
    had: Value
    got: Value
    better: tuple[str, ...]


def keeping_moves(line: Line) -> Job[tuple[str, ...]]:
    """The moves that keep the position's value for the player to move."""
    game, solving = line.game, solver(line.game)
    value = yield from solving.value(line.position)
    keeping = []
    for move in line.legal:
        if (yield from solving.value(game.play(line.position, move))).opposite is value:
            keeping.append(move)
        yield 1
    return tuple(keeping)


def decisive_slip(line: Line, marks: Collection[str], since: int = 0) -> Job[Slip | None]:
    """The last move by one of these marks that lowered its value and was never made good."""
    solving = solver(line.game)
    final = yield from solving.value(line.position)
    for ply in reversed(range(since, line.ply)):
        before = line.until(ply)
        had = yield from solving.value(before.position)
        got = (yield from solving.value(line.positions[ply + 1])).opposite
        result = final.opposite if (line.ply - ply) % 2 else final
        if before.mover in marks and had > got and had > result:
            return Slip(before, line.moves[ply], had, got, (yield from keeping_moves(before)))
        yield 1
    return None
