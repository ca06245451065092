"""The `board` that is handed to a player written by a reader or an author."""

from functools import cached_property
from typing import Any, Self

from ninefold.games import AnyGame
from ninefold.games.game import other, turn_sign
from ninefold.games.line import victor
from ninefold.games.squares import squares_of


class GameBoard(str):
    """A position's text, which also knows the rules. docs/opponents.md describes it."""

    _game: AnyGame
    position: Any
    to_move: str

    def __new__(cls, game: AnyGame, position: Any, to_move: str) -> Self:
        board = super().__new__(cls, game.text(position))
        board._game, board.position, board.to_move = game, position, to_move
        return board

    def __deepcopy__(self, memo: object) -> Self:
        return type(self)(self._game, self.position, self.to_move)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)

    @property
    def moves(self) -> list[str]:
        return list(self._game.moves(self.position))

    @property
    def winner(self) -> str | None:
        """X, O, D for a draw, or None while the game goes on."""
        return None if self.moves else victor(self.to_move, self._game.outcome(self.position))

    @property
    def score(self) -> dict[str, int]:
        return dict(zip("XO", self._game.score(self.position), strict=True))

    @cached_property
    def rows(self) -> list[list[str]]:
        """The text of the grid's cells, from the top left, with - for an empty one."""
        return [[s.text or "-" for s in row] for row in squares_of(self._game, self.position)]

    def play(self, move: object) -> Self:
        """The board after a move. This one is left as it is."""
        game = self._game
        if str(move) not in game.moves(self.position):
            raise ValueError(f"{move!r} is not one of board.moves")
        after = game.play(self.position, str(move))
        keeps_turn = turn_sign(game, self.position, after) > 0
        return type(self)(game, after, self.to_move if keeps_turn else other(self.to_move))


def as_move(answer: object) -> str:
    """A player may give a numbered move as a number."""
    return str(answer) if type(answer) in (int, str) else ""
