"""Whether to solve a game that nobody has asked to have solved, or to search it instead."""

from math import inf

from ninefold.analysis.folding import MAX_MOVES_TRIED
from ninefold.analysis.sizing import fits_within, seems_over
from ninefold.analysis.solving import FullSolver, solver
from ninefold.authored.guarded_game import CourseGame
from ninefold.games import Line

QUICK_MOVES = 20_000  # tic-tac-toe has 16,167 without its symmetries


def is_quick_to_solve(line: Line) -> bool:
    game, solving = line.game, solver(line.game)
    if not solving.can_solve(line.position):
        return False
    has_shortcuts = type(solving) is not FullSolver and not isinstance(game, CourseGame)
    return has_shortcuts or fits_within(game, line.position, QUICK_MOVES)


def is_worth_solving(line: Line) -> bool:
    """A game of version 1 has always been solved if it could be, however slowly."""
    game = line.game
    if isinstance(game, CourseGame) and game._protocol_version == 1:
        return not seems_over(game, line.position, inf, MAX_MOVES_TRIED)
    return is_quick_to_solve(line)
