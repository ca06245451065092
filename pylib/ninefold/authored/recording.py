"""A few positions of a reader's game as plain data, so that a page can draw it without its code."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ninefold.authored.shapes import Shape, as_svg, shapes_in
from ninefold.games import AnyGame, Game, Line, Value
from ninefold.games.game import PIECES, Rectangle, gives, successors
from ninefold.games.squares import Square, heaps_of, squares_of
from ninefold.phrases import Refusal

METHODS = ("grid", "svg", "score")  # those whose presence changes a board


@dataclass
class RecordedPosition:
    heaps: tuple[int, ...]
    to_move: str | None
    following: dict[str, int] = field(default_factory=dict)  # by move: another's number
    # The rest is filled in only if the position is drawn.
    moves: tuple[str, ...] = ()
    text: str = ""
    outcome: Value = Value.DRAW
    score: tuple[int, ...] = (0, 0)
    grid: tuple[tuple[tuple[str | bool, ...], ...], ...] = ()
    shapes: tuple[Shape, ...] | None = None
    buttons: dict[str, tuple[float, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Recording:
    version: int
    methods: tuple[str, ...]
    players: tuple[str | dict[str, str], ...]
    pieces: str
    short_moves: bool
    positions: tuple[RecordedPosition, ...]  # the first is the start


def record(line: Line, drawn: Sequence[Line]) -> Recording:
    """Enough to play these lines through, to draw where they end, and to move on from `line`."""
    game, found = line.game, dict[Any, tuple[int, RecordedPosition]]()

    def entry(position: Any) -> tuple[int, RecordedPosition]:
        if position not in found:
            heaps = tuple(min(heap, 10**9) for heap in heaps_of(position))
            found[position] = len(found), RecordedPosition(heaps, game.to_move(position))
        return found[position]

    def link(position: Any, move: str, after: Any) -> None:
        entry(position)[1].following[move] = entry(after)[0]

    entry(line.positions[0])
    for one in line, *drawn:
        for step in zip(one.positions, one.moves, one.positions[1:], strict=False):
            link(*step)
        _draw(game, one.position, entry(one.position)[1])
    for move, after in successors(game, line.position).items():
        link(line.position, move, after)
    players = tuple(name if isinstance(name, str) else dict(name) for name in game.players)
    methods = tuple(method for method in METHODS if gives(game, method))
    positions = tuple(recorded for _, recorded in found.values())
    return Recording(
        game._protocol_version, methods, players, game.pieces, game.short_moves, positions
    )


def _draw(game: AnyGame, position: Any, recorded: RecordedPosition) -> None:
    recorded.moves, recorded.text = tuple(game.moves(position)), game.text(position)
    recorded.outcome = Value.DRAW if recorded.moves else game.outcome(position)
    recorded.score, recorded.buttons = game.score(position), dict(game.buttons(position))
    recorded.grid = tuple(map(tuple, squares_of(game, position)))
    if (svg := game.svg(position)) is not None:
        recorded.shapes = shapes_in(svg)


class _Place(tuple[int, ...]):
    """A recorded position. As a tuple it is the heaps, if the real one is drawn as heaps."""

    recorded: RecordedPosition


class RecordedGame(Game[_Place]):
    """A reader's code could forge a recording, so nothing in one is trusted."""

    def __init__(self, recording: Recording) -> None:
        if not _is_sound(recording):
            raise Refusal("common.damaged_state")
        self.recording, self._protocol_version = recording, recording.version
        self.players = recording.players[0], recording.players[1]
        self.pieces, self.short_moves = recording.pieces, recording.short_moves

    def start(self) -> _Place:
        return self._place(0)

    def moves(self, position: _Place) -> Sequence[str]:
        return position.recorded.moves or list(position.recorded.following)

    def play(self, position: _Place, move: str) -> _Place:
        if move not in position.recorded.following:
            raise Refusal("common.damaged_state")
        return self._place(position.recorded.following[move])

    def text(self, position: _Place) -> str:
        return position.recorded.text

    def outcome(self, position: _Place) -> Value:
        return position.recorded.outcome

    def to_move(self, position: _Place) -> str | None:
        return position.recorded.to_move

    def score(self, position: _Place) -> tuple[int, int]:
        return position.recorded.score[0], position.recorded.score[1]

    def grid(self, position: _Place) -> list[list[Square]]:
        rows = position.recorded.grid
        return [
            [Square(str(text), str(move), bool(lit)) for text, move, lit in row] for row in rows
        ]

    def svg(self, position: _Place) -> str | None:
        shapes = position.recorded.shapes
        return None if shapes is None else as_svg(shapes)

    def buttons(self, position: _Place) -> Mapping[str, Rectangle]:
        return {name: (x, y, w, h) for name, (x, y, w, h) in position.recorded.buttons.items()}

    def _gives(self, method: str) -> bool:
        return method in self.recording.methods

    def _place(self, number: int) -> _Place:
        place = _Place(self.recording.positions[number].heaps)
        place.recorded = self.recording.positions[number]
        return place


def _is_sound(recording: Recording) -> bool:
    def is_sound(one: RecordedPosition) -> bool:
        return (
            one.to_move in (None, "X", "O")
            and all(0 <= number < len(recording.positions) for number in one.following.values())
            and len(one.score) == 2
            and all(row and len(row) == len(one.grid[0]) for row in one.grid)
            and all(len(cell) == 3 for row in one.grid for cell in row)
            and all(len(area) == 4 for area in one.buttons.values())
        )

    named = len(recording.players) == 2 and all(recording.players)
    whole = named and recording.pieces in PIECES and bool(recording.positions)
    return whole and all(map(is_sound, recording.positions))
