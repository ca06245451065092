"""The parts of a map. Each is a position, with a share of the circle that is its share of games."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from ninefold.analysis.surveying import Mix, Region, Survey, seen_by
from ninefold.analysis.tracing import Visit
from ninefold.games import Line
from ninefold.games.game import other
from ninefold.games.line import victor
from ninefold.ui.results import WINNERS


class Part(NamedTuple):
    moves: tuple[str, ...]  # from the opening
    position: Any
    mover: str
    region: Region
    visit: Visit | None  # of alpha-beta, if that is on show and comes here
    start: float = 0  # in whole turns, clockwise from the top
    width: float = 1

    @property
    def best_play(self) -> str:
        """The winner under it."""
        return victor(self.mover, self.region.value)

    @property
    def winners(self) -> Counter[str]:
        return Counter(dict(zip(WINNERS, self.for_x(self.region.endings), strict=False)))

    def for_x(self, mix: Mix) -> Mix:
        return seen_by(mix, 1 if self.mover == "X" else -1)


@dataclass(frozen=True)
class Parts:
    opening: Line
    survey: Survey
    search: Visit | None

    @property
    def whole(self) -> Part:
        survey, position = self.survey, self.opening.position
        region = survey.as_searched(self.search) if self.search else survey.region(position)
        return Part((), position, self.opening.mover, region, self.search)

    def within(self, part: Part) -> list[Part]:
        parts, start, games = [], part.start, part.region.games
        for move, position, sign, region in self.survey.turnings(part.position):
            visit, width = None, part.width * (region.games / games)
            if self.search:
                visit = part.visit and part.visit.children.get(move)
                region = self.survey.as_searched(visit) if visit else region.skipped
            mover = part.mover if sign > 0 else other(part.mover)
            parts.append(Part((*part.moves, move), position, mover, region, visit, start, width))
            start += width
        return parts

    def along(self, line: Line, first: Part) -> list[Part]:
        """`first` is on the line. Where moves are merged, a part stands for all its twins."""
        parts, key = [first], line.game.canonical
        for ply in range(self.opening.ply + len(first.moves), line.ply):
            inner = self.within(parts[-1])
            if self.survey.merged:
                wanted = key(line.positions[ply + 1])
                parts.append(next(part for part in inner if key(part.position) == wanted))
            else:
                parts.append(next(part for part in inner if part.moves[-1] == line.moves[ply]))
        return parts

    def line_to(self, part: Part) -> Line:
        return Line.read(self.opening.game, ",".join(self.opening.moves + part.moves))
