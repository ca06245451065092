"""The Game protocol, lines of play, and the built-in games by the names that fences use."""

from ninefold.games.connect4 import ConnectFour
from ninefold.games.dots import Dots
from ninefold.games.game import AnyGame, Game, Value
from ninefold.games.guess import Guess
from ninefold.games.heaps import Heaps
from ninefold.games.hexapawn import Hexapawn
from ninefold.games.line import DRAWN, Line
from ninefold.games.nim import Nim
from ninefold.games.numbered_tree import NumberedTree
from ninefold.games.stone import Stone
from ninefold.games.tictactoe import TicTacToe

__all__ = ["DRAWN", "GAMES", "AnyGame", "Game", "Line", "Value"]

GAMES: dict[str, type[AnyGame]] = {
    "tictactoe": TicTacToe,
    "guess": Guess,
    "stone": Stone,
    "nim": Nim,
    "heaps": Heaps,
    "connect4": ConnectFour,
    "hexapawn": Hexapawn,
    "dots": Dots,
    "tree": NumberedTree,
}
