"""The Game protocol: all that solving, counting, playing and drawing need to know of a game.

docs/games.md says which part of it is public.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import IntEnum
from inspect import getattr_static, signature
from itertools import islice
from typing import Any, Generic, Self, TypeAlias, TypeVar

from ninefold.jobs import Job, ready
from ninefold.options import Options
from ninefold.phrases import Phrase, Refusal, Words, excerpt

P = TypeVar("P", bound=Hashable)
T = TypeVar("T")

VERSIONS = (1, 2)
LATER_DEFAULTS = {"grid", "svg", "to_move", "score", "evaluate", "buttons"}
LATER_DEFAULTS |= {"players", "pieces", "limits"}
PIECES = ("marks", "discs", "falling", "pawns")

Cell: TypeAlias = str | tuple[str, str] | tuple[str, str, bool]  # its text, move, and if it is lit
Rectangle: TypeAlias = tuple[float, float, float, float]  # x, y, width and height


class Value(IntEnum):
    """How a game ends for one player."""

    LOSS = -1
    DRAW = 0
    WIN = 1

    @property
    def opposite(self) -> "Value":
        return _OPPOSITES[self]

    def times(self, sign: int) -> "Value":
        """The same result, seen through a `turn_sign`."""
        return self if sign > 0 else _OPPOSITES[self]

    @property
    def word(self) -> str:
        return self.name.lower()


_OPPOSITES = {Value.LOSS: Value.WIN, Value.DRAW: Value.DRAW, Value.WIN: Value.LOSS}


class Game(ABC, Generic[P]):
    """Two players take turns, see everything, and always come to an end.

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
        if self._protocol_version == 1 or not gives(self, "score"):
            return Value.LOSS
        ahead = margin(self, position)
        return Value((ahead > 0) - (ahead < 0))

    def theory(self, position: P) -> Value | None:
        """The value of an unfinished game for the player to move, if known without search."""
        return None

    def grid(self, position: P) -> Sequence[Sequence[Cell]] | None:
        """Rows of cells, to draw."""
        return None

    def svg(self, position: P) -> str | None:
        """The inside of a 100 × 100 SVG, to draw."""
        return None

    # Version 2. An earlier game may have helpers of its own with these names, so they count only
    # in a class that asks for them: `class Dots(Game, version=2)`.

    players: tuple[Words, Words] = ("X", "O")
    pieces = "marks"  # how a grid draws X and O: one of PIECES
    short_moves = False  # every move is one character, so a list of them needs no commas
    limits: Mapping[str, tuple[int, int]] = {}  # the least and the most, by option

    def to_move(self, position: P) -> str | None:
        """X or O. None means that the players simply alternate."""
        return None

    def score(self, position: P) -> tuple[int, int]:
        """The points of X and of O. A game that keeps them must also give `to_move`."""
        return 0, 0

    def evaluate(self, position: P) -> float:
        """A guess at how well an unfinished game stands for the player to move. 0 is level."""
        return margin(self, position)

    def canonical(self, position: P) -> Hashable:
        """A key that symmetric positions share."""
        return position

    def promising(self, position: P) -> Sequence[str]:
        """The moves worth searching, likeliest first. It must hold a best one, speed included."""
        return self.moves(position)

    def size(self, position: P) -> int | None:
        """At most how many positions follow, so that hopeless work is refused before it starts."""
        return None

    def buttons(self, position: P) -> Mapping[str, Rectangle]:
        """The parts of `svg` that can be pressed, by move or by half of a move."""
        return {}

    # The rest is not public.

    _protocol_version = 1
    marks: tuple[str, str] = ("X", "O")  # in order of play

    def __init_subclass__(cls, version: int | None = None, **others: object) -> None:
        super().__init_subclass__(**others)
        if version is not None:
            if version not in VERSIONS:
                raise TypeError(f"this Ninefold knows games of version 1 and 2, not {version!r}")
            cls._protocol_version = version
        # In `class Mine(Game, Helpers)`, a default that was added here must not hide a helper.
        for base in cls.__mro__[cls.__mro__.index(Game) + 1 :]:
            for name in LATER_DEFAULTS.intersection(vars(base)):
                if getattr_static(cls, name) is vars(Game)[name]:
                    setattr(cls, name, vars(base)[name])

    @classmethod
    def from_options(cls, options: Options) -> Self:
        usual = signature(cls).parameters
        return cls(**{n: options.number(n, usual[n].default, *r) for n, r in cls.limits.items()})

    @property
    def may_draw(self) -> bool:
        """False if no game can end in a draw."""
        return not self.impartial and (gives(self, "outcome") or gives(self, "score"))

    def _gives(self, method: str) -> bool:
        member = getattr(self, method)
        return callable(member) and getattr(member, "__func__", None) is not getattr(Game, method)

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


def gives(game: AnyGame, method: str) -> bool:
    """Whether the game has a method of its own, in place of the protocol's default."""
    return game._gives(method)


def other(mark: str) -> str:
    return "O" if mark == "X" else "X"


def turn_sign(game: AnyGame, position: Any, after: Any) -> int:
    """The one rule for passing a value up: it changes sign only if the move passed the turn."""
    mover = game.to_move(position)
    return 1 if mover and mover == game.to_move(after) else -1


def successors(game: AnyGame, position: Any) -> dict[str, Any]:
    """Where the moves lead, or the first few hundred of them."""
    return {move: game.play(position, move) for move in islice(game.moves(position), 300)}


def margin(game: AnyGame, position: Any) -> int:
    """By how many points the player to move is ahead."""
    x, o = game.score(position)
    return x - o if game.to_move(position) == "X" else o - x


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
