"""The part of a tree that is on screen, worked out."""

from collections import Counter
from dataclasses import dataclass

from ninefold.analysis.counting import Layer, census, distinct_moves, tally
from ninefold.analysis.solving import Solution, solver
from ninefold.games import Line
from ninefold.games.game import SolvedGame
from ninefold.jobs import Job

LEVELS = 4  # rows of the drawn tree
PAGE = 12  # moves in the table at once


@dataclass(frozen=True)
class State:
    moves: str
    merged: bool
    by_ply: bool
    page: int = 0
    playing: str = ""  # the reader's mark, while they play on against the perfect opponent


@dataclass(frozen=True)
class Branch:
    move: str
    twins: list[str]  # the symmetric moves that it stands for, itself included
    solution: Solution
    winners: Counter[str]  # counted only for the moves in the table


@dataclass(frozen=True)
class Facts:
    spine: Line  # the reader's path, carried on by best play as far as the drawing goes
    branches: dict[int, list[Branch]]  # out of the spine, by ply
    solution: Solution
    winners: Counter[
        str
    ]  # empty where theory gives the values and the position is too big to search
    layers: list[Layer]


def shown_moves(line: Line, merged: bool, keeping: str | None = None) -> dict[str, list[str]]:
    """The moves to draw. One on the reader's path stands for its twins, so the path stays whole."""
    if not merged:
        return {move: [move] for move in line.legal}
    groups = distinct_moves(line.game, line.position).values()
    return {keeping if keeping and keeping in twins else twins[0]: twins for twins in groups}


def find_facts(opening: Line, line: Line, state: State) -> Job[Facts]:
    game, uncounted = line.game, Counter[str]()
    counted = not isinstance(game, SolvedGame) or game.small(line.position)
    winners = (yield from tally(game).winners(line)) if counted else uncounted
    top = max(opening.ply, line.ply - (LEVELS - 2))
    spine = yield from solver(game).best_line(line, top + LEVELS - 1 - line.ply)
    top = max(opening.ply, min(top, spine.ply - (LEVELS - 1)))  # near the end, look further back
    branches: dict[int, list[Branch]] = {}
    for ply in range(top, spine.ply):
        parent = spine.until(ply)
        solutions = yield from solver(game).moves(parent.position)
        branches[ply] = []
        for move, twins in shown_moves(parent, state.merged, spine.moves[ply]).items():
            below = uncounted
            if counted and ply == line.ply:
                below = yield from tally(game).winners(parent.then(move))
            branches[ply].append(Branch(move, twins, solutions[move], below))
    solution = yield from solver(game).solve(line.position)
    layers = (yield from census(line, merged=state.merged)) if state.by_ply and counted else []
    return Facts(spine, branches, solution, winners, layers)
