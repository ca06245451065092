"""Every finished game as a record, in move order, reachable by number without listing the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from ninefold.analysis.counting import tally
from ninefold.games import Line
from ninefold.games.line import mover, victor
from ninefold.jobs import Job, finish
from ninefold.phrases import Refusal

MAX_LISTED_PLIES = 2_000  # a game that never ends is refused, even if it was not counted first


class Record(NamedTuple):
    moves: str
    board: str
    winner: str


@dataclass(frozen=True)
class Selection:
    """The games that begin with a line and, if these are given, have this winner and length."""

    opening: Line
    winner: str | None = None
    length: int | None = None

    def count(self) -> Job[int]:
        return self._count(self.opening.position, self.opening.ply)

    def records(self, skip: int = 0) -> Iterator[Record]:
        """Finish `count` first where pauses matter: this then finds every count ready."""
        game = self.opening.game
        separator = "" if game.short_moves else ","
        takes_all = not skip and self.winner is None and self.length is None

        def weight(position: Any, ply: int) -> int:
            """The games from here. If none is to be passed over, any number above 0 will do."""
            if ply - self.opening.ply > MAX_LISTED_PLIES:
                raise Refusal("limits.plies", limit=MAX_LISTED_PLIES)
            return 1 if takes_all else finish(self._count(position, ply))

        @cache
        def branches(position: Any, ply: int) -> list[tuple[str, Any, int]]:
            children = [(move, game.play(position, move)) for move in game.moves(position)]
            counted = [(m, child, weight(child, ply + 1)) for m, child in children]
            return [branch for branch in reversed(counted) if branch[2]]

        @cache
        def ending(position: Any, ply: int) -> tuple[str, str]:
            return game.text(position), victor(mover(game, position, ply), game.outcome(position))

        top = self.opening
        stack = [(top.text, top.position, top.ply, weight(top.position, top.ply))]
        while stack:
            text, position, ply, games = stack.pop()
            if games <= skip:
                skip -= games
            elif below := branches(position, ply):
                text += separator if ply else ""
                stack += [(text + move, child, ply + 1, games) for move, child, games in below]
            else:
                yield Record(text, *ending(position, ply))

    def _count(self, position: Any, ply: int) -> Job[int]:
        game = self.opening.game
        endings = yield from tally(game).endings(position)
        return sum(
            games
            for (value, plies), games in endings.items()
            if self.winner in (None, victor(mover(game, position, ply), value))
            and self.length in (None, ply + plies)
        )


def csv_lines(records: Iterable[Record]) -> Iterator[str]:
    yield "MOVES,BOARD,WINNER\n"
    for moves, board, winner in records:
        yield f"{_field(moves)},{_field(board)},{winner}\n"


def _field(text: str) -> str:
    # Written out, as `csv` would add to every reader's download for the sake of this one rule.
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text else text
