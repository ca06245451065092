"""What each move is worth: by solving where that can be done, and else by looking ahead."""

from dataclasses import dataclass, field

from ninefold.analysis.lookahead import Outlook, look_ahead
from ninefold.analysis.solving import best_of, solver
from ninefold.games import AnyGame, Line
from ninefold.job_cache import cached_job
from ninefold.jobs import Job
from ninefold.phrases import CodeFault, Refusal

USUAL_EFFORT = 4_000  # positions
WIDE = 100  # first moves

_look_ahead = cached_job(look_ahead, kept=256)


@dataclass(frozen=True)
class Appraisal:
    outlooks: dict[str, Outlook] = field(default_factory=dict)  # a search may leave moves out
    best: tuple[str, ...] = ()
    exact: bool = True  # whether no move can have a better result than the best ones


def scaled_effort(game: AnyGame, effort: int) -> int:
    """On a wide board each position and each playout takes longer, so there are fewer."""
    return effort // 3 if len(game.moves(game.start())) > WIDE else effort


def appraise(line: Line, solvable: bool) -> Job[Appraisal]:
    game = line.game
    if line.over:
        return Appraisal()
    if solvable:
        try:
            solutions = yield from solver(game).moves(line.position)
            return Appraisal(dict(solutions), tuple(best_of(solutions)))
        except CodeFault:
            raise
        except Refusal:  # it was bigger than it seemed
            pass
    found = yield from _look_ahead(game, line.position, scaled_effort(game, USUAL_EFFORT))
    return Appraisal(found.outlooks, tuple(found.best), found.exact)
