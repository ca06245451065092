"""The board that suits each game."""

from typing import Any

from ninefold.boards.board import Board
from ninefold.boards.described import DescribedBoard
from ninefold.boards.guess import GuessBoard
from ninefold.boards.heaps import HeapsBoard, NimBoard
from ninefold.boards.overlay import Overlay
from ninefold.boards.stone import StoneBoard
from ninefold.boards.tictactoe import TicTacToeBoard
from ninefold.games import AnyGame
from ninefold.games.guess import Guess
from ninefold.games.heaps import Heaps
from ninefold.games.nim import Nim
from ninefold.games.stone import Stone
from ninefold.games.tictactoe import TicTacToe

__all__ = ["Board", "Overlay", "board_for"]

BOARDS: dict[type[AnyGame], type[Board[Any]]] = {
    TicTacToe: TicTacToeBoard,
    Guess: GuessBoard,
    Stone: StoneBoard,
    Nim: NimBoard,
    Heaps: HeapsBoard,
}


def board_for(game: AnyGame) -> Board[Any]:
    return BOARDS.get(type(game), DescribedBoard)(game)
