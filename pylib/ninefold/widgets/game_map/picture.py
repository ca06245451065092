"""The map itself: the rings, the board in the middle, the reader's path, and what is pointed at."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, hypot, sin, tau

from ninefold.boards import board_for
from ninefold.boards.move_tree import after_words
from ninefold.games import DRAWN, Line
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, selector, tag
from ninefold.ui.results import WINNERS, bar, count_text, name_of, standing, winner_words
from ninefold.widgets.game_map.facts import Facts
from ninefold.widgets.game_map.parts import Part
from ninefold.widgets.game_map.rings import HOLE, RIM, Rings

LABELLED = 1 / 28  # of the circle, for each character of a move


def pointed_at(rings: Rings, point: str) -> Part | None:
    """The point is two shares of the picture: across, and down."""
    try:
        x, y = (1000 * float(share) - 500 for share in point.split(","))
    except ValueError:
        return None
    return rings.part_at(x, y)


def point_in(rings: Rings, part: Part) -> str:
    return ",".join(f"{length / 1000 + 0.5:.9f}" for length in rings.middle(part))


def outlook_of(part: Part, line: Line, by_value: bool, ui: Ui) -> str:
    """A map of how games end keeps best play to itself, so that a lesson can come to it later."""
    if line.over or not by_value:
        return standing(line, ui.say) if line.over else ""
    key = "tree.best_draw" if part.best_play == DRAWN else "tree.best_win"
    return ui.say(key, mark=name_of(line.game, part.best_play))


def slips(game: list[Part]) -> list[int]:
    """The moves, from 1, that changed who wins under best play."""
    return [n for n in range(1, len(game)) if game[n].best_play != game[n - 1].best_play]


@dataclass(frozen=True)
class MapPicture:
    facts: Facts
    line: Line  # the reader's own game
    ui: Ui

    def draw(self) -> Html:
        rings, centre, game = self.facts.rings, self.facts.centre, self.line.game
        pointed = pointed_at(rings, self.ui.pointed)
        pointed = None if pointed is rings.centre else pointed
        place = f"{centre.start:.15g} {centre.width:.15g} {len(centre.moves)}"
        marks = self._spokes(), self._path(), self._labels(), self._veil(pointed)
        layers = tag("g.rings", rings.svg), marks
        svg = tag("svg.sunburst", layers, viewBox="-500 -500 1000 1000", data_zoom=place)
        board = tag("span.middle", board_for(game).small(centre.position))
        return tag(
            selector("div.picture", single=not rings.count),
            svg,
            board,
            pointed and self._card(pointed),
            data_point="",
            data_action="zoom",
            role="img",
            aria_label=self.ui.say("map.label"),
        )

    def _spokes(self) -> Content:
        """They set the next moves apart, each of which may have several colours."""
        parts = self.facts.rings.first_ring
        angles = [tau * part.start for part in parts if LABELLED <= part.width < 1]
        spokes = "".join(f"M0 0L{RIM * sin(a):.0f} {-RIM * cos(a):.0f}" for a in angles)
        return spokes and tag("path.spokes", d=spokes)

    def _labels(self) -> Iterator[Html]:
        rings = self.facts.rings
        for part in rings.first_ring:
            if part.width >= LABELLED * max(len(part.moves[-1]) * 0.6, 1):
                x, y = rings.middle(part)
                yield tag("text.label", part.moves[-1], x=f"{x:.0f}", y=f"{y:.0f}")

    def _veil(self, part: Part | None) -> Content:
        if not part:
            return None
        rings, end = self.facts.rings, min(part.start + part.width, 1)
        ring = rings.ring_of(part)
        return join(
            rings.band("veil", 1, rings.count, [(0, part.start), (end, 1)]),
            rings.band("pointed", ring, ring, [(part.start, end)]),
        )

    def _path(self) -> Content:
        parts, rings = self.facts.parts, self.facts.rings
        game, depth = parts.along(self.line, parts.whole), len(rings.centre.moves)
        if len(game) <= depth + 1 or game[depth].moves != rings.centre.moves:
            return None
        onward = parts.along(self.line, rings.centre)
        points = rings.path(onward)
        x, y = points[0]
        start = HOLE * x / hypot(x, y), HOLE * y / hypot(x, y)
        course = "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in [start, *points])
        turned = slips(game)
        dots = (
            tag(
                selector(f"circle.won-{part.best_play}", turned=len(part.moves) in turned),
                cx=f"{x:.0f}",
                cy=f"{y:.0f}",
                # The first lies under its move's label, and frames it.
                r=27 if part is onward[1] else 15 if len(part.moves) in turned else 8,
            )
            for part, (x, y) in zip(onward[1:], points, strict=False)
        )
        return tag("g.own-game", tag("path.halo", d=course), tag("path", d=course), dots)

    def _card(self, part: Part) -> Html:
        ui, line, winners = self.ui, self.facts.parts.line_to(part), part.winners
        counts = (
            tag(f"li.won-{winner}", winner_words(line.game, winner, ui.say), " ", tag("b", count))
            for winner in WINNERS
            if winners[winner] and (count := count_text(winners[winner]))
        )
        by_value = not self.facts.parts.survey.by_ending
        board = tag("span.shown-board", board_for(line.game).small(part.position))
        where = tag("p", tag("b", after_words(line, ui)), " ", outlook_of(part, line, by_value, ui))
        # It keeps to the half of the picture that the pointer is not in.
        is_low = float(ui.pointed.split(",")[1]) < 0.5
        games = tag(
            "p", ui.say("map.games", count=winners.total(), games=count_text(winners.total()))
        )
        return tag(
            selector("div.card", low=is_low), board, where, games, tag("ul", counts), bar(winners)
        )
