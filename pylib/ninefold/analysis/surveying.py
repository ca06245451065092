"""What a map shows of all that follows a position: its games, level by level and by result."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from ninefold.analysis.counting import distinct_moves, tally
from ninefold.analysis.tracing import Visit
from ninefold.games import AnyGame, Value
from ninefold.games.game import per_game, turn_sign
from ninefold.jobs import Job, Recursion, unwind

LEVELS = 9  # below any one position

# Games that are wins, draws and losses for the player to move, then those that a search skips.
Mix = tuple[int, int, int, int]
NO_GAMES: Mix = 0, 0, 0, 0


@dataclass(frozen=True)
class Region:
    value: Value  # under best play
    nodes: int
    endings: Mix
    levels: tuple[Mix, ...]  # the games that are still going after 0, 1, 2… more plies

    @cached_property
    def games(self) -> int:
        return sum(self.endings)

    @cached_property
    def skipped(self) -> "Region":
        return replace(self, levels=tuple((0, 0, 0, sum(mix)) for mix in self.levels))


class Turning(NamedTuple):
    move: str
    position: Any
    sign: int  # its `turn_sign`
    region: Region


class Survey:
    """Its levels count a game by how it ends, or else by the value of its position at that ply."""

    def __init__(self, game: AnyGame, merged: bool, by_ending: bool) -> None:
        self.game, self.merged, self.by_ending = game, merged, by_ending
        self._regions: dict[Hashable, Region] = {}
        self._turnings: dict[Hashable, list[Turning]] = {}
        self._searched: dict[int, Region] = {}  # by the id of a Visit, which the game keeps alive

    def cover(self, position: Any, search: Visit | None) -> Job[None]:
        """The other methods answer at once for all that this has covered."""
        if self.game.canonical(position) not in self._regions:
            yield from tally(self.game).endings(position)  # which refuses a game that is too big
            yield from unwind(self._region(position))
        if search:
            yield from unwind(self._region_in(search))

    def region(self, position: Any) -> Region:
        return self._regions[self.game.canonical(position)]

    def as_searched(self, visit: Visit) -> Region:
        return self._searched[id(visit)]

    def turnings(self, position: Any) -> list[Turning]:
        if position not in self._turnings:
            steps = self._steps(position)
            self._turnings[position] = [Turning(*step, self.region(step[1])) for step in steps]
        return self._turnings[position]

    def _steps(self, position: Any) -> Iterable[tuple[str, Any, int]]:
        game = self.game
        for move in distinct_moves(game, position) if self.merged else game.moves(position):
            after = game.play(position, move)
            yield move, after, turn_sign(game, position, after)

    def _region(self, position: Any) -> Recursion[Region]:
        key = self.game.canonical(position)
        if key not in self._regions:
            below = []
            for _, after, sign in self._steps(position):
                below.append(((yield self._region(after)), sign))
            self._regions[key] = self._joined(position, below)
        return self._regions[key]

    def _region_in(self, visit: Visit) -> Recursion[Region]:
        if id(visit) not in self._searched:
            below = []
            for move, _, sign, region in self.turnings(visit.position):
                child = visit.children.get(move)
                below.append(((yield self._region_in(child)) if child else region.skipped, sign))
            self._searched[id(visit)] = self._joined(visit.position, below)
        return self._searched[id(visit)]

    def _joined(self, position: Any, below: Sequence[tuple[Region, int]]) -> Region:
        if not below:
            value = self.game.outcome(position)
            return Region(value, 1, _all_of(value, 1), (_all_of(value, 1),))
        value = max(region.value.times(sign) for region, sign in below)
        endings = _total(seen_by(region.endings, sign) for region, sign in below)
        turned = ([seen_by(mix, sign) for mix in region.levels[:LEVELS]] for region, sign in below)
        deeper = map(_total, zip_longest(*turned, fillvalue=NO_GAMES))
        own = endings if self.by_ending else _all_of(value, sum(endings))
        return Region(value, 1 + sum(region.nodes for region, _ in below), endings, (own, *deeper))


@per_game
def survey(game: AnyGame, merged: bool, by_ending: bool) -> Survey:
    return Survey(game, merged, by_ending)


def seen_by(mix: Mix, sign: int) -> Mix:
    """The same games for the other player, if the sign is negative."""
    return mix if sign > 0 else (mix[2], mix[1], mix[0], mix[3])


def _all_of(value: Value, games: int) -> Mix:
    return games * (value > 0), games * (value == 0), games * (value < 0), 0


def _total(mixes: Iterable[Mix]) -> Mix:
    wins, draws, losses, skipped = map(sum, zip(*mixes, strict=True))
    return wins, draws, losses, skipped
