"""Reading an exercise's GAME and LADDER. Each is a name and KEY=VALUE pairs, as in a command."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ninefold.authored.faults import fault_at
from ninefold.authored.games import read_opening
from ninefold.authored.opponents import player_named, read_opponent
from ninefold.authored.solvable import is_quick_to_solve
from ninefold.games import Line
from ninefold.games.game import gives
from ninefold.games.tictactoe import TicTacToe
from ninefold.options import Options, read_pairs
from ninefold.phrases import CodeFault, Refusal
from ninefold.practice.exercises import Rung

MAX_RUNGS = 10
MAX_CERTIFIED_MOVES = 500_000  # going by the size that a game declares
# Without an estimate, a shallow search is hardly better than chance.
SEARCH_LADDER = ("random", "search depth=1", "search depth=2")
PLAYOUT_LADDER = ("random", "mcts effort=15", "mcts effort=60")
# Not by name, since a course may have a game of its own called tictactoe.
NOUGHTS_AND_CROSSES = Line.begin(TicTacToe())


def read_match(
    path: str, game: str | None, rungs: Sequence[str] | None, needs_ladder: bool
) -> tuple[Line, tuple[Rung, ...]]:
    """The opening, and the ladder. There is none if every game can be tried instead."""
    opening = NOUGHTS_AND_CROSSES
    if game is not None:
        with _options(path, "GAME", f"game={game.strip()}") as options:
            opening = read_opening(options)
            if opening.over:
                raise Refusal("play.challenge_over")
    if not (rungs or needs_ladder) and _is_small(opening):
        return opening, ()
    usual = SEARCH_LADDER if gives(opening.game, "evaluate") else PLAYOUT_LADDER
    return opening, tuple(_rung(path, text, opening) for text in rungs or usual)


def _is_small(opening: Line) -> bool:
    size = opening.game.size(opening.position) or 0
    return size * len(opening.legal) <= MAX_CERTIFIED_MOVES and is_quick_to_solve(opening)


def _rung(path: str, text: str, opening: Line) -> Rung:
    with _options(path, "LADDER", f"opponent={text.strip()}") as options:
        opponent = read_opponent(options, opening)
        if opponent.name == "perfect":
            raise Refusal("exercise.perfect_rung")
    return Rung(opponent.name, player_named(opponent.name), opponent.tuning)


@contextmanager
def _options(path: str, setting: str, text: str) -> Iterator[Options]:
    """Any refusal of them is placed at the setting's line."""
    try:
        options = Options(read_pairs(text.split()))
        yield options
        options.refuse_unknown()
    except CodeFault:
        raise
    except Refusal as refusal:
        raise fault_at(path, setting, refusal.reason) from None
