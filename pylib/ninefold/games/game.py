"""The Game protocol: all that solving, counting, playing and drawing need to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from enum import IntEnum
from typing import Any, Generic, Self, TypeAlias, TypeVar

from ninefold.options import Options
from ninefold.phrases import Phrase, excerpt

P = TypeVar("P", bound=Hashable)


class Value(IntEnum):
    """How a game ends for one player."""

    LOSS = -1
    DRAW = 0
    WIN = 1

    @property
    def opposite(self) -> "Value":
        return _OPPOSITES[self]

    @property
    def word(self) -> str:
        return self.name.lower()


_OPPOSITES = {Value.LOSS: Value.WIN, Value.DRAW: Value.DRAW, Value.WIN: Value.LOSS}


class Game(ABC, Generic[P]):
    """Two players move in turn, see everything, and always come to an end.

    A position is any immutable, hashable value. A move is a short string without spaces or commas.
    """

    marks: tuple[str, str] = ("X", "O")  # in order of play
    short_moves = False  # every move is one character, so a list of them needs no commas

    @classmethod
    def from_options(cls, options: Options) -> Self:
        return cls()

    @abstractmethod
    def start(self) -> P: ...

    @abstractmethod
    def moves(self, position: P) -> Sequence[str]:
        """The legal moves; none once the game is over."""

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """The position after a legal move."""

    @abstractmethod
    def text(self, position: P) -> str: ...

    def outcome(self, position: P) -> Value:
        """How a finished game ended, for the player who would move next."""
        return Value.LOSS

    # The rest is optional: it makes a game faster to solve or kinder to play.

    def canonical(self, position: P) -> Hashable:
        """A key that symmetric positions share."""
        return position

    def theory(self, position: P) -> Value | None:
        """The value of an unfinished game for the player to move, if known without search."""
        return None

    def promising(self, position: P) -> Sequence[str]:
        """The moves worth searching, likeliest first. It must hold a best one, speed included."""
        return self.moves(position)

    def size(self, position: P) -> int | None:
        """At most how many positions follow, so that hopeless work is refused before it starts."""
        return None

    def why_not(self, position: P, move: str) -> Phrase:
        """Why a move that is not among `moves` cannot be made in an unfinished game."""
        return Phrase("games.illegal", move=excerpt(move))


AnyGame: TypeAlias = Game[Any]
