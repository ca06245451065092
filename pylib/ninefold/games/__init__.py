"""The games, by the name that fences and commands use."""

import sys
from types import ModuleType
from typing import Any
from weakref import WeakKeyDictionary

from ninefold import course_code
from ninefold.games.game import AnyGame, Game, Value
from ninefold.games.guess import Guess
from ninefold.games.heaps import Heaps
from ninefold.games.line import DRAWN, Line
from ninefold.games.loading import FOLDER, load_game
from ninefold.games.nim import Nim
from ninefold.games.stone import Stone
from ninefold.games.tictactoe import TicTacToe
from ninefold.options import Options

__all__ = ["DRAWN", "GAMES", "AnyGame", "Game", "Line", "Value", "read_game", "read_opening"]

GAMES: dict[str, type[Game[Any]]] = {
    "tictactoe": TicTacToe,
    "guess": Guess,
    "stone": Stone,
    "nim": Nim,
    "heaps": Heaps,
}

# One object for one set of rules, so that every widget on a page shares what has been solved.
# They are kept by the module that holds the rules, and go when a course's code is replaced.
_made: WeakKeyDictionary[ModuleType, dict[tuple[Any, ...], AnyGame]] = WeakKeyDictionary()


def read_game(options: Options) -> AnyGame:
    # A course's own name comes first, so that a new built-in game never changes a course.
    course_games = course_code.names(FOLDER)
    name = options.choice("game", dict.fromkeys([*GAMES, *course_games]), "tictactoe")
    own = Options(options.given)
    game: AnyGame
    if name in course_games:
        module, game = load_game(name, own)
    else:
        module, game = sys.modules[GAMES[name].__module__], GAMES[name].from_options(own)
    options.asked |= own.asked
    key = name, *map(options.given.get, own.asked)
    return _made.setdefault(module, {}).setdefault(key, game)


def read_opening(options: Options) -> Line:
    """The game that the options name, after their `moves`."""
    game = read_game(options)
    with options.about("moves"):
        line = Line.read(game, options.text("moves"))
    game.vet(line.position)
    return line
