"""The board that suits each game."""

from typing import Any

from ninefold.games import AnyGame
from ninefold.games.tictactoe import TicTacToe
from ninefold.widgets.boards.board import Board, Overlay
from ninefold.widgets.boards.tictactoe import TicTacToeBoard

__all__ = ["Board", "Overlay", "board_for"]

BOARDS: dict[type[AnyGame], type[Board[Any]]] = {TicTacToe: TicTacToeBoard}


def board_for(game: AnyGame) -> Board[Any]:
    return BOARDS.get(type(game), Board)(game)
