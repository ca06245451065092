"""The games, by the name that fences and commands use."""

from typing import Any

from ninefold.games.game import AnyGame, Game, Value
from ninefold.games.line import DRAWN, Line
from ninefold.games.tictactoe import TicTacToe
from ninefold.options import Options

__all__ = ["DRAWN", "GAMES", "AnyGame", "Game", "Line", "Value", "read_game", "read_opening"]

GAMES: dict[str, type[Game[Any]]] = {"tictactoe": TicTacToe}

# One object for one set of rules, so that every widget on a page shares what has been solved.
_made: dict[tuple[Any, ...], AnyGame] = {}


def read_game(options: Options) -> AnyGame:
    name = options.choice("game", GAMES, "tictactoe")
    own = Options(options.given)
    game = GAMES[name].from_options(own)
    options.asked |= own.asked
    return _made.setdefault((name, *map(options.given.get, own.asked)), game)


def read_opening(options: Options) -> Line:
    """The game that the options name, after their `moves`."""
    game = read_game(options)
    with options.about("moves"):
        return Line.read(game, options.text("moves"))
