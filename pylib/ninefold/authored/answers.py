"""What each method of a course's game may answer. A function gives the answer tidied, or raises."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import islice
from typing import Any

from ninefold.games.game import PIECES, Rectangle, Value
from ninefold.games.squares import Square
from ninefold.options import items
from ninefold.phrases import Phrase, Words, excerpt

MAX_MOVES = 100_000  # from one position
MAX_MOVE_LENGTH = 24
MAX_GRID_SIDE = 20
MAX_BUTTONS = 400
MAX_POINTS = 10**9


class Breach(Exception):
    """An answer that the protocol does not allow."""

    def __init__(self, key: str, answer: object = None, **values: object) -> None:
        self.key, self.values = key, {"answer": excerpt(repr(answer), 40), **values}

    def cause(self, method: str) -> Phrase:
        return Phrase(f"own.{self.key}", method=method, **self.values)


def position(answer: object) -> Hashable:
    if answer is None:
        raise Breach("no_return")
    try:
        hash(answer)
    except TypeError:
        raise Breach("unhashable", answer) from None
    return answer


def moves(answer: object, known_good: set[str], short: bool) -> list[str]:
    """Adds each move to `known_good`, so that it is examined only once."""
    if isinstance(answer, str) or not isinstance(answer, Iterable):
        raise Breach("not_moves", answer)
    listed = list(islice(answer, MAX_MOVES + 1))
    if len(listed) > MAX_MOVES:
        raise Breach("many_moves", limit=MAX_MOVES)
    for move in listed:
        if not (isinstance(move, str) and move in known_good):
            known_good.add(_move(move, short))
    # The order of a set differs between the build and the browser.
    return sorted(listed) if isinstance(answer, set | frozenset) else listed


def some_of(legal: Sequence[str], answer: object) -> list[str]:
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        listed = list(islice(answer, MAX_MOVES))
        if listed and set(legal).issuperset(listed):
            return sorted(listed) if isinstance(answer, set | frozenset) else listed
    raise Breach("not_promising", answer)


def text(answer: object) -> str:
    if not isinstance(answer, str):
        raise Breach("not_text", answer)
    answer.encode()  # raises for half of a surrogate pair, which no page can hold
    return answer


def value(answer: object) -> Value:
    if not isinstance(answer, Value):
        raise Breach("not_value", answer)
    return answer


def mark(answer: object) -> str:
    if answer not in ("X", "O"):
        raise Breach("not_mark", answer)
    return str(answer)


def points(answer: object) -> tuple[int, int]:
    match answer:
        case (int(x), int(o)) if max(abs(x), abs(o)) <= MAX_POINTS:
            return int(x), int(o)
    raise Breach("not_points", answer)


def number(answer: object) -> float:
    if not isinstance(answer, int | float) or answer != answer:  # only NaN differs from itself
        raise Breach("not_number", answer)
    return answer


def count(answer: object) -> int | None:
    if answer is not None and not isinstance(answer, int):
        raise Breach("not_count", answer)
    return answer


def players(answer: Any) -> tuple[Words, Words]:
    def is_name(name: object) -> bool:
        texts = list(name.values()) if isinstance(name, dict) else [name]
        return bool(texts) and all(isinstance(t, str) and 0 < len(t.strip()) <= 20 for t in texts)

    match answer:
        case (first, second) if is_name(first) and is_name(second) and first != second:
            return first, second
    raise Breach("not_players", answer)


def pieces(answer: object) -> str:
    if answer not in PIECES:
        raise Breach("not_pieces", answer, choices=PIECES)
    return str(answer)


def rectangles(answer: object) -> dict[str, Rectangle]:
    if not isinstance(answer, dict) or len(answer) > MAX_BUTTONS:
        raise Breach("not_buttons", answer, limit=MAX_BUTTONS)
    for name, box in answer.items():
        four = isinstance(box, tuple | list) and len(box) == 4
        numbers = four and all(isinstance(n, int | float) and -100 <= n <= 100 for n in box)
        if not (isinstance(name, str) and numbers):
            raise Breach("not_buttons", {name: box}, limit=MAX_BUTTONS)
    return {name: tuple(box) for name, box in answer.items()}


def grid(answer: object) -> list[list[Square]] | None:
    """Short rows are filled out with empty cells."""
    rows = [[_square(cell) for cell in _side(row)] for row in _side(answer)]
    width = max(map(len, rows), default=0)
    if not width or max(width, len(rows)) > MAX_GRID_SIDE:
        return None
    return [row + [Square("")] * (width - len(row)) for row in rows]


def _move(move: object, short: bool) -> str:
    if not (isinstance(move, str) and len(move) <= MAX_MOVE_LENGTH and items(move) == [move]):
        raise Breach("bad_move", move, limit=MAX_MOVE_LENGTH)
    if short and len(move) > 1:
        raise Breach("not_short", move)
    return move


def _side(answer: object) -> list[Any]:
    if not isinstance(answer, Iterable):
        raise Breach("not_grid", answer)
    return list(islice(answer, MAX_GRID_SIDE + 1))


def _square(cell: object) -> Square:
    match cell:
        case str():
            return Square(cell)
        case (str(shown), str(move)):
            return Square(shown, move)
        case (str(shown), str(move), bool(lit)):
            return Square(shown, move, lit)
    raise Breach("not_cell", cell)
