"""A map's rings, one for each move from the centre.

A ring is drawn part by part while its parts can be seen. Further out, the games in each wedge are
gathered by colour. Either way, the length of each colour is its true share of the games.
"""

from collections import defaultdict
from functools import cached_property
from itertools import accumulate, pairwise
from math import atan2, cos, hypot, sin, tau

from ninefold.ui.markup import Html, join, tag
from ninefold.ui.results import WINNERS
from ninefold.widgets.game_map.parts import Part, Parts

COLOURS = (*(f"won-{winner}" for winner in WINNERS), "skipped")
# Shares of the circle: for a wedge of several colours, for a part of one, and for any stroke.
WIDE, THIN, VISIBLE = 1 / 150, 1 / 620, 1 / 3000
HOLE, RIM, SEAM = 125, 495, 2.4  # in a picture that is 1,000 across
UNITS = 20_000  # round a circle

Arc = tuple[float, float]  # its start and end, in turns


class Rings:
    def __init__(self, parts: Parts, centre: Part) -> None:
        self.parts, self.centre = parts, centre._replace(start=0, width=1)
        self.count = len(centre.region.levels) - 1
        weights = list(accumulate((1 / (ring + 1.9) for ring in range(self.count)), initial=0))
        self.radii = [HOLE + (RIM - HOLE) * weight / (weights[-1] or 1) for weight in weights]
        self.drawn: list[Part] = []  # each after the part that it is within
        self.wedges: dict[tuple[str, ...], int] = {}  # by their moves: the first gathered ring
        self._arcs: dict[tuple[int, str], list[Arc]] = defaultdict(list)
        self._spread(self.centre, 0)

    @cached_property
    def first_ring(self) -> list[Part]:
        return [part for part in self.drawn if self.ring_of(part) == 1]

    @cached_property
    def svg(self) -> Html:
        circles = sorted(self._arcs.items())
        return join(self.band(kind, ring, ring, arcs) for (ring, kind), arcs in circles)

    def band(self, kind: str, first: int, last: int, arcs: list[Arc]) -> Html:
        """Arcs across these rings, as the dashes of one circle, which take the fewest bytes."""
        inner, outer = self.radii[first - 1] + SEAM, self.radii[last]
        ends = [0, 0, *(round(end * UNITS) for arc in arcs for end in arc), UNITS]
        dashes = " ".join(str(after - before) for before, after in pairwise(ends))
        sizes = {"r": f"{(inner + outer) / 2:.1f}", "stroke_width": f"{outer - inner:.1f}"}
        return tag(
            f"circle.{kind}", **sizes, pathLength=UNITS, stroke_dasharray=dashes, data_ring=first
        )

    def ring_of(self, part: Part) -> int:
        return len(part.moves) - len(self.centre.moves)

    def middle(self, part: Part, turns: float | None = None) -> tuple[float, float]:
        """Its place in the picture, from the centre."""
        ring = self.ring_of(part)
        radius = (self.radii[ring - 1] + self.radii[ring]) / 2 if ring else HOLE
        angle = tau * (part.start + part.width / 2 if turns is None else turns)
        return radius * sin(angle), -radius * cos(angle)

    def path(self, game: list[Part]) -> list[tuple[float, float]]:
        """A point for each part after the centre. In a gathered ring it is on the part's colour."""
        points = []
        for part in game[1 : self.count + 1]:
            ring, turns = self.ring_of(part), None
            for wedge in game[:ring]:
                if self.wedges.get(wedge.moves, ring + 1) <= ring:
                    own = max(zip(part.for_x(part.region.levels[0]), COLOURS, strict=True))[1]
                    turns = sum(self._gathered(wedge, ring)[own]) / 2
            points.append(self.middle(part, turns))
        return points

    def part_at(self, x: float, y: float) -> Part | None:
        """The centre, or the finest part drawn that is at this point or has gathered it."""
        radius, turns = hypot(x, y), atan2(x, -y) / tau % 1
        ring = sum(radius > edge for edge in self.radii)
        found = self.centre
        for part in self.drawn:
            if self.ring_of(part) <= ring and part.start <= turns < part.start + part.width:
                found = part
        return found if ring <= self.count else None

    def _spread(self, part: Part, ring: int) -> None:
        """Fills the rings outside a part."""
        moves = len(self.parts.survey.turnings(part.position))
        if not moves or ring == self.count:
            return
        each = part.width / moves
        is_wide = each >= WIDE or not ring
        is_drawn = is_wide or (each >= THIN and not self.parts.survey.by_ending)
        for inner in self.parts.within(part) if is_drawn else ():
            self.drawn.append(inner)
            self._paint(inner, ring + 1, seam=is_wide)
            if is_wide:
                self._spread(inner, ring + 1)
        if not is_wide:
            self.wedges[part.moves] = first = ring + 1 + is_drawn
            for outer in range(first, min(self.count, ring + len(part.region.levels) - 1) + 1):
                self._paint(part, outer, seam=True)

    def _paint(self, part: Part, ring: int, seam: bool) -> None:
        for colour, (start, end) in self._gathered(part, ring, seam).items():
            arcs = self._arcs[ring, colour]
            if arcs and start - arcs[-1][1] < 1 / UNITS:
                arcs[-1] = arcs[-1][0], end
            elif end - start >= VISIBLE:
                arcs.append((start, end))

    def _gathered(self, part: Part, ring: int, seam: bool = True) -> dict[str, Arc]:
        """Its games in one ring, by colour. Those that have ended leave a gap at each side."""
        mix, total = part.for_x(part.region.levels[ring - self.ring_of(part)]), part.region.games
        gap = 1.8 * SEAM / tau / self.radii[ring] if seam and part.width < 1 else 0
        room = part.width - min(gap, part.width / 4)
        arcs, end = {}, part.start + (part.width - room * (sum(mix) / total)) / 2
        for colour, games in zip(COLOURS, mix, strict=True):
            if games:
                start, end = end, end + room * (games / total)
                arcs[colour] = start, end
        return arcs
