"""A board from the public protocol: a game's drawing or grid, or heaps if it looks like heaps."""

from dataclasses import replace
from typing import Any

from ninefold.analysis.grundy import after_each_move
from ninefold.boards.board import Board, small_picture
from ninefold.boards.buttons import Buttons
from ninefold.boards.columns import columns
from ninefold.boards.counters import heap_rows, small_heaps
from ninefold.boards.overlay import Overlay
from ninefold.boards.pieces import token
from ninefold.boards.squares import full_grid, small_grid
from ninefold.games import AnyGame, Line
from ninefold.games.game import Rectangle, gives, successors
from ninefold.games.nimbers import mex
from ninefold.games.squares import heaps_of, squares_of
from ninefold.jobs import Job
from ninefold.phrases import CodeFault
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, selector, spaced, tag
from ninefold.ui.results import name_of

SVG_SIDE = 100


class DescribedBoard(Board[AnyGame]):
    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self.numbered = gives(game, "grid") and game.pieces in ("marks", "discs")
        self.theory_name = "boards.grundy_values" if game.impartial else ""

    def study(self, line: Line) -> Job[dict[str, int]]:
        return after_each_move(self.game, line.position)

    def small(self, position: Any) -> Html:
        game = self.game
        try:
            if (svg := game.svg(position)) is not None:
                return small_picture(SVG_SIDE, SVG_SIDE, tag("g.own", Html(svg)))
            if grid := squares_of(game, position):
                return small_grid(game, grid)
            heaps = heaps_of(position)
            return small_heaps(heaps) if heaps else super().small(position)
        except CodeFault as fault:  # the reader is told why on going to this position
            return tag("span.small-text", "⚠", title=f"{fault.file}:{fault.line}")

    def full(self, line: Line, ui: Ui, overlay: Overlay, *, playable: bool) -> Html:
        try:
            noted = replace(overlay, nimbers=overlay.theory or {})
            return super().full(line, ui, noted, playable=playable)
        except CodeFault as fault:
            return tag("p.status.refused", ui.say(fault.reason))

    def picture(self, line: Line, buttons: Buttons) -> Content:
        points = gives(self.game, "score") and self._points(line, buttons.ui)
        return join(points, self._drawing(line, buttons))

    def _points(self, line: Line, ui: Ui) -> Html:
        def side(mark: str, points: int) -> Html:
            kind = selector("span", to_move=not line.over and mark == line.mover)
            return tag(kind, spaced(token(self.game, mark, ui.say), tag("strong", points)))

        return tag("p.points", spaced(*map(side, "XO", self.game.score(line.position))))

    def _svg(self, line: Line, svg: str, buttons: Buttons) -> Html:
        drawing, box = tag("g.own", Html(svg)), f"0 0 {SVG_SIDE} {SVG_SIDE}"
        label, parts = self.game.text(line.position), self.game.buttons(line.position)
        picture = tag("svg.drawing", drawing, viewBox=box, role="img", aria_label=label)
        buttons.pair_up(parts)

        def part(name: str, area: Rectangle) -> Html:
            style = "left:{:g}%;top:{:g}%;width:{:g}%;height:{:g}%".format(*area)
            kind = selector("part", last=name in line.last_turn)
            tabindex = None if buttons.can_press(name) or buttons.ui.picked else -1
            return buttons.part(name, name, None, kind, style=style, tabindex=tabindex)

        return (
            tag("div.parts", picture, (part(*item) for item in parts.items())) if parts else picture
        )

    def _drawing(self, line: Line, buttons: Buttons) -> Content:
        game, position = self.game, line.position
        if (svg := game.svg(position)) is not None:
            return self._svg(line, svg, buttons)
        if grid := squares_of(game, position):
            return (columns if game.pieces == "falling" else full_grid)(line, grid, buttons)
        if heaps_of(position):
            takings = self._takings(line)
            return heap_rows(line, heaps_of, lambda *taking: takings.get(taking), buttons)
        return super().picture(line, buttons)

    def explain(self, line: Line, theory: dict[str, int], ui: Ui) -> Content:
        value = mex(set(theory.values()))
        key = "boards.grundy_wins" if value else "boards.grundy_loses"
        advice = ui.say(key, mark=name_of(line.game, line.mover), value=value)
        return not line.over and tag("div.theory", tag("p", advice), data_grundy=value)

    def _takings(self, line: Line) -> dict[tuple[int, ...], str]:
        """The moves that only shrink one heap, by the heap's number and the counters taken."""
        heaps, takings = heaps_of(line.position), dict[tuple[int, ...], str]()
        for move, position in successors(self.game, line.position).items():
            after = heaps_of(position)
            pairs = enumerate(zip(heaps, after, strict=False), 1)
            changes = [(number, old - new) for number, (old, new) in pairs if old != new]
            if len(changes) == 1 and len(after) == len(heaps):
                takings.setdefault(changes[0], move)
        return takings
