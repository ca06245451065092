"""The board that suits each game."""

from typing import Any

from ninefold.games import AnyGame
from ninefold.games.course_game import CourseGame
from ninefold.games.guess import Guess
from ninefold.games.heaps import Heaps
from ninefold.games.nim import Nim
from ninefold.games.stone import Stone
from ninefold.games.tictactoe import TicTacToe
from ninefold.widgets.boards.board import Board
from ninefold.widgets.boards.course_game import CourseBoard
from ninefold.widgets.boards.guess import GuessBoard
from ninefold.widgets.boards.heaps import HeapsBoard, NimBoard
from ninefold.widgets.boards.overlay import Overlay
from ninefold.widgets.boards.stone import StoneBoard
from ninefold.widgets.boards.tictactoe import TicTacToeBoard

__all__ = ["Board", "Overlay", "board_for"]

BOARDS: dict[type[AnyGame], type[Board[Any]]] = {
    TicTacToe: TicTacToeBoard,
    Guess: GuessBoard,
    Stone: StoneBoard,
    Nim: NimBoard,
    Heaps: HeapsBoard,
    CourseGame: CourseBoard,
}


def board_for(game: AnyGame) -> Board[Any]:
    return BOARDS.get(type(game), Board)(game)
