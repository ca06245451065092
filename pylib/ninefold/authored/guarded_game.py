"""A course's own game, behind a guard that turns each mistake in it into a fault at its line."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from ninefold.authored.faults import MISTAKES, fault_at, fault_from
from ninefold.games.game import AnyGame, Game, Value
from ninefold.options import items
from ninefold.phrases import CodeFault, Phrase, excerpt

T = TypeVar("T")

MAX_MOVES = 100_000  # from one position
MAX_MOVE_LENGTH = 24
MAX_GRID_SIDE = 20
LOOKED_AHEAD = 300


class Square(NamedTuple):
    text: str
    move: str = ""


class CourseGame(Game[Any]):
    """Only the public part of the protocol is passed on, so a course can rely on nothing else."""

    def __init__(self, file: str, rules: AnyGame) -> None:
        self.file, self._rules = file, rules
        self.impartial = bool(rules.impartial)
        self._good_moves: set[str] = set()
        self._vetted: set[object] = set()

    def start(self) -> Any:
        return self._ask("start", self._position)

    def moves(self, position: Any) -> Sequence[str]:
        return self._ask("moves", self._moves, position)

    def play(self, position: Any, move: str) -> Any:
        return self._ask("play", self._position, position, move)

    def text(self, position: Any) -> str:
        return self._ask("text", _text, position)

    def outcome(self, position: Any) -> Value:
        return self._ask("outcome", _value, position)

    def theory(self, position: Any) -> Value | None:
        return self._ask("theory", lambda v: None if v is None else _value(v), position)

    @property
    def may_draw(self) -> bool:
        return self._rules.may_draw

    def gives(self, method: str) -> bool:
        return callable(getattr(self._rules, method, None))

    def grid(self, position: Any) -> list[list[Square]] | None:
        """None unless the game gives one, and it is small enough to draw."""
        return self._ask("grid", _grid, position) if self.gives("grid") else None

    def svg(self, position: Any) -> str | None:
        return self._ask("svg", _text, position) if self.gives("svg") else None

    def vet(self, position: Any) -> None:
        if position in self._vetted:
            return
        self.text(position)
        self.grid(position)
        self.svg(position)
        if not self.successors(position):
            self.outcome(position)
        self._vetted.add(position)

    def successors(self, position: Any) -> dict[str, Any]:
        """Where the moves lead, or the first few hundred of them."""
        return {move: self.play(position, move) for move in self.moves(position)[:LOOKED_AHEAD]}

    def endless(self, position: Any) -> CodeFault:
        return self.fault("play", super().endless(position).reason)

    def fault(self, name: str, cause: Phrase) -> CodeFault:
        return fault_at(self.file, name, cause)

    def _ask(self, method: str, read: Callable[[Any], T], *arguments: Any) -> T:
        try:
            return read(getattr(self._rules, method)(*arguments))
        except _Breach as breach:
            cause = Phrase(f"own.{breach.key}", method=method, **breach.values)
            raise self.fault(method, cause) from None
        except MISTAKES as error:
            raise fault_from(error, self.file, method) from None

    def _position(self, position: object) -> object:
        if position is None:
            raise _Breach("no_return")
        try:
            hash(position)
        except TypeError:
            raise _Breach("unhashable", position) from None
        return position

    def _moves(self, answer: object) -> list[str]:
        if isinstance(answer, str) or not isinstance(answer, Iterable):
            raise _Breach("not_moves", answer)
        moves = list(islice(answer, MAX_MOVES + 1))
        if len(moves) > MAX_MOVES:
            raise _Breach("many_moves", limit=MAX_MOVES)
        for move in moves:
            if not (isinstance(move, str) and move in self._good_moves):
                self._good_moves.add(_move(move))
        # The order of a set differs between the build and the browser.
        return sorted(moves) if isinstance(answer, set | frozenset) else moves


class _Breach(Exception):
    """An answer that the protocol does not allow."""

    def __init__(self, key: str, answer: object = None, **values: object) -> None:
        self.key, self.values = key, {"answer": excerpt(repr(answer), 40), **values}


def _move(move: object) -> str:
    if isinstance(move, str) and len(move) <= MAX_MOVE_LENGTH and items(move) == [move]:
        return move
    raise _Breach("bad_move", move, limit=MAX_MOVE_LENGTH)


def _text(answer: object) -> str:
    if not isinstance(answer, str):
        raise _Breach("not_text", answer)
    answer.encode()  # raises for half of a surrogate pair, which no page can hold
    return answer


def _value(answer: object) -> Value:
    if not isinstance(answer, Value):
        raise _Breach("not_value", answer)
    return answer


def _grid(answer: object) -> list[list[Square]] | None:
    """Short rows are filled out with empty cells."""
    rows = [[_square(cell) for cell in _side(row)] for row in _side(answer)]
    width = max(map(len, rows), default=0)
    if not width or max(width, len(rows)) > MAX_GRID_SIDE:
        return None
    return [row + [Square("")] * (width - len(row)) for row in rows]


def _side(answer: object) -> list[Any]:
    if not isinstance(answer, Iterable):
        raise _Breach("not_grid", answer)
    return list(islice(answer, MAX_GRID_SIDE + 1))


def _square(cell: object) -> Square:
    match cell:
        case str():
            return Square(cell)
        case (str(text), str(move)):
            return Square(text, move)
    raise _Breach("not_cell", cell)
