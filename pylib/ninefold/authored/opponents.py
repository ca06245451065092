"""The opponent that options name: a built-in one, or a course's own from its opponents/ folder."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

from ninefold.authored import files
from ninefold.authored.faults import MISTAKES, fault_at, fault_from
from ninefold.authored.solvable import is_quick_to_solve, is_worth_solving
from ninefold.games import AnyGame, Line
from ninefold.jobs import Job
from ninefold.options import BadOption, Options
from ninefold.phrases import CodeFault, Phrase, excerpt
from ninefold.players import PLAYERS, Choice, Player, Tuning
from ninefold.players.choice import USUAL
from ninefold.players.game_board import GameBoard, as_move

FOLDER = "opponents"
FUNCTION = "choose"
MAX_REASON = 300  # characters


@dataclass(frozen=True)
class Opponent:
    name: str
    tuning: Tuning
    solvable: bool  # whether its game is


def read_opponent(
    options: Options, opening: Line, usual: str = "perfect", others: Collection[str] = ()
) -> Opponent:
    """Search stands in for a `usual` perfect one. `others` are more names that may be given."""
    name = options.choice("opponent", dict.fromkeys([*others, *PLAYERS, *own_opponents()]), usual)
    player = None if name in others else player_named(name)
    if name == "perfect" and "opponent" in options.given:
        solvable = True
    else:
        solvable = (is_quick_to_solve if player and player.thinks else is_worth_solving)(opening)
    if name == "perfect" and not solvable:
        name, player = "search", PLAYERS["search"]
    with options.unclaimed() as rest:
        tuning = Tuning.read(rest)
    for option in "strength", "effort", "depth":
        if option in rest.given and not (player and option in player.tuned_by):
            takers = [taker for taker, one in PLAYERS.items() if option in one.tuned_by]
            raise BadOption(option, Phrase("players.not_tuned", names=takers))
    if player:
        with options.about("opponent"):
            player.check(opening)
    return Opponent(name, tuning, solvable)


def own_opponents() -> dict[str, str]:
    return files.modules_in(FOLDER)


def player_named(name: str) -> Player:
    return PLAYERS.get(name) or _own_player(own_opponents()[name])


def _own_player(file: str) -> Player:
    try:
        names = vars(files.load(file))
    except MISTAKES as error:
        raise fault_from(error, file) from None
    if not callable(names.get(FUNCTION)):
        raise CodeFault(file, 1, Phrase("own.no_opponent"))
    # Kept with the module, so that its moves are remembered for as long as its code is.
    player: Player = names.setdefault(
        "__player__", Player(partial(_choices, file, names[FUNCTION]), thinks=True)
    )
    return player


def _choices(
    file: str, choose: Any, game: AnyGame, position: Any, tuning: Tuning = USUAL
) -> Job[list[Choice]]:
    yield 1  # so that a page can show the reader's move first
    board, chance = GameBoard(game, position, tuning.mark), random.getstate()
    random.seed(tuning.seed)
    try:
        answer = choose(board, tuning.mark)
    except CodeFault:
        raise
    except MISTAKES as error:
        raise fault_from(error, file, FUNCTION) from None
    finally:
        random.setstate(chance)
    move, why = answer if isinstance(answer, tuple) and len(answer) == 2 else (answer, "")
    if as_move(move) not in board.moves:
        cause = Phrase("own.bad_choice", answer=excerpt(repr(answer), 40), board=excerpt(board, 60))
        raise fault_at(file, FUNCTION, cause)
    texts = why if isinstance(why, dict) and why else {"": why}
    words = {str(language): excerpt(str(text), MAX_REASON) for language, text in texts.items()}
    return [Choice(as_move(move), Phrase("players.own", words=words))]
