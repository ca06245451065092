"""A line of play: the moves made from the start of a game, each one checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ninefold.games.game import AnyGame, Value, other, per_game
from ninefold.options import items, plain
from ninefold.phrases import CodeFault, Refusal, excerpt

DRAWN = "D"
MAX_MOVES_TEXT = 50_000


@dataclass(frozen=True)
class Line:
    game: AnyGame
    moves: tuple[str, ...]
    positions: tuple[Any, ...]  # one more than there are moves

    @classmethod
    def begin(cls, game: AnyGame) -> "Line":
        return cls(game, (), (game.start(),))

    @classmethod
    def read(cls, game: AnyGame, text: str) -> "Line":
        """MOVES as people type it: with commas, spaces or full-width digits, or run together."""
        if len(text) > MAX_MOVES_TEXT:
            raise Refusal("limits.moves", limit=MAX_MOVES_TEXT)
        words = items(text)
        # Once there are separators, "5,12" names a square 12; it is not guessed to be 5, 1, 2.
        if game.short_moves and len(words) == 1:
            words = list(words[0])
        last = _last_read(game)
        pairs = enumerate(zip(words, last[0].moves, strict=False))
        known = last[0].until(next((ply for ply, (a, b) in pairs if a != b), len(words)))
        positions = list(known.positions)
        for move in words[known.ply :]:
            try:
                positions.append(_checked_play(game, positions[-1], move))
            except CodeFault:
                raise
            except Refusal as refusal:
                raise Refusal("games.at_move", ply=len(positions), cause=refusal.reason) from None
        line = cls(game, tuple(words), tuple(positions))
        if line.ply > known.ply:
            last[0] = line
        return line

    def then(self, move: str) -> "Line":
        move = plain(move)
        after = _checked_play(self.game, self.position, move)
        return Line(self.game, (*self.moves, move), (*self.positions, after))

    def until(self, ply: int) -> "Line":
        """The line as it stood after this many moves."""
        return Line(self.game, self.moves[:ply], self.positions[: ply + 1])

    def extends(self, other: "Line") -> bool:
        return self.moves[: other.ply] == other.moves

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def position(self) -> Any:
        return self.positions[-1]

    @property
    def legal(self) -> Sequence[str]:
        return self.game.moves(self.position)

    @property
    def over(self) -> bool:
        return not self.legal

    @property
    def mover(self) -> str:
        return self.mover_at(self.ply)

    @property
    def waiter(self) -> str:
        return other(self.mover)

    @property
    def last_mover(self) -> str:
        return self.mover_at(self.ply - 1)

    @property
    def last_turn(self) -> tuple[str, ...]:
        """The latest moves that one player made in a row."""
        first = self.ply
        while first and self.mover_at(first - 1) == self.last_mover:
            first -= 1
        return self.moves[first:]

    def mover_at(self, ply: int) -> str:
        return mover(self.game, self.positions[ply], ply)

    @property
    def winner(self) -> str | None:
        """A mark, DRAWN, or None while the game goes on."""
        return self.victor(self.game.outcome(self.position)) if self.over else None

    def value_for(self, mark: str) -> Value:
        """How this finished game ended for a player."""
        outcome = self.game.outcome(self.position)
        return outcome if mark == self.mover else outcome.opposite

    def victor(self, value: Value) -> str:
        """Whom a value for the player to move makes the winner."""
        return victor(self.mover, value)

    @property
    def text(self) -> str:
        return ("" if self.game.short_moves else ",").join(self.moves)


def mover(game: AnyGame, position: Any, ply: int) -> str:
    """The mark to move in a position that was reached after this many moves."""
    return game.to_move(position) or game.marks[ply % 2]


def victor(to_move: str, value: Value) -> str:
    """Who wins, given the value for the mark that is to move."""
    if value is Value.DRAW:
        return DRAWN
    return to_move if value is Value.WIN else other(to_move)


@per_game
def _last_read(game: AnyGame) -> list[Line]:
    """Every press reads its moves afresh. Only those that differ from last time are played."""
    return [Line.begin(game)]


def _checked_play(game: AnyGame, position: Any, move: str) -> Any:
    if not move:
        raise Refusal("games.empty_move")
    legal = game.moves(position)
    if not legal:
        raise Refusal("games.over", move=excerpt(move))
    if move not in legal:
        reason = game.why_not(position, move)
        raise Refusal(reason.key, **reason.values)
    return game.play(position, move)
