"""The Game protocol: all that solving, counting, playing and drawing need to know of a game.

docs/games.md says which part of it is public.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from enum import IntEnum
from typing import Any, Generic, Self, TypeAlias, TypeVar

from ninefold.jobs import Job, ready
from ninefold.options import Options
from ninefold.phrases import Phrase, Refusal, excerpt

P = TypeVar("P", bound=Hashable)
T = TypeVar("T")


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

    impartial = False  # both players have the same moves, and whoever cannot move loses

    @abstractmethod
    def start(self) -> P: ...

    @abstractmethod
    def moves(self, position: P) -> Sequence[str]:
        """The legal moves; none once the game is over."""

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """The position after a legal move."""

    def text(self, position: P) -> str:
        return _written(position)[1:-1] if isinstance(position, tuple) else _written(position)

    def outcome(self, position: P) -> Value:
        """How a finished game ended, for the player who would move next."""
        return Value.LOSS

    def theory(self, position: P) -> Value | None:
        """The value of an unfinished game for the player to move, if known without search."""
        return None

    # The rest is not public. It makes a built-in game faster to solve or kinder to play.

    marks: tuple[str, str] = ("X", "O")  # in order of play
    short_moves = False  # every move is one character, so a list of them needs no commas

    @classmethod
    def from_options(cls, options: Options) -> Self:
        return cls()

    @property
    def may_draw(self) -> bool:
        """False if no game can end in a draw."""
        return not self.impartial and type(self).outcome is not Game.outcome

    def canonical(self, position: P) -> Hashable:
        """A key that symmetric positions share."""
        return position

    def promising(self, position: P) -> Sequence[str]:
        """The moves worth searching, likeliest first. It must hold a best one, speed included."""
        return self.moves(position)

    def size(self, position: P) -> int | None:
        """At most how many positions follow, so that hopeless work is refused before it starts."""
        return None

    def why_not(self, position: P, move: str) -> Phrase:
        """Why a move that is not among `moves` cannot be made in an unfinished game."""
        return Phrase("games.illegal", move=excerpt(move)) if move else Phrase("games.no_move")

    def vet(self, position: P) -> None:
        """Refuses a position that cannot be drawn or played, in time to take the move back."""

    def endless(self, position: P) -> Refusal:
        """What to raise on finding that a position can follow itself."""
        return Refusal("own.cycle", position=excerpt(self.text(position)))


class SolvedGame(Game[P]):
    """A game without draws whose theory names the winning moves, so that no size is too big."""

    may_draw = False

    @abstractmethod
    def winning_moves(self, position: P) -> Sequence[str]:
        """In the order of `moves`."""

    @abstractmethod
    def small(self, position: P) -> bool:
        """Whether all that follows can be visited in a moment, to time the end or count games."""

    def prepare(self, position: P) -> Job[None]:
        """Works out any tables that the theory of this position needs."""
        return ready(None)

    def theory(self, position: P) -> Value:
        return Value.WIN if self.winning_moves(position) else Value.LOSS

    def promising(self, position: P) -> Sequence[str]:
        return self.winning_moves(position) or self.moves(position)


AnyGame: TypeAlias = Game[Any]


def _written(part: object) -> str:
    if isinstance(part, tuple):
        return f"({','.join(map(_written, part))})"
    if isinstance(part, frozenset):  # its order differs between the build and the browser
        return f"{{{','.join(sorted(map(_written, part)))}}}"
    return str(part)


def per_game(make: Callable[..., T]) -> Callable[..., T]:
    """Like `functools.cache`, but the game holds the result, so that both are freed together."""

    def cached(game: AnyGame, *arguments: Hashable) -> T:
        results: dict[Hashable, T] = vars(game).setdefault("_per_game", {})
        if (make, arguments) not in results:
            results[make, arguments] = make(game, *arguments)
        return results[make, arguments]

    return cached
