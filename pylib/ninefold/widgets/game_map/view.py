"""A map with all that stands around it: its facts in words, the reader's board, the switches."""

from collections.abc import Sequence
from dataclasses import dataclass

from ninefold.boards import board_for
from ninefold.boards.breadcrumb import breadcrumb
from ninefold.boards.pieces import token
from ninefold.games import DRAWN, AnyGame, Line
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, selector, spaced, tag
from ninefold.ui.results import (
    WINNERS,
    bar,
    colour_of,
    games_words,
    name_of,
    position_hook,
    standing,
    winner_words,
)
from ninefold.widgets.game_map.facts import Facts
from ninefold.widgets.game_map.parts import Part
from ninefold.widgets.game_map.picture import MapPicture, outlook_of, point_in, slips
from ninefold.widgets.game_map.state import COLOURINGS, State

CONTROLS = ("play", "colour", "symmetry", "alpha-beta", "link")
LISTED = 9  # moves
HUES = {"red", "yellow", "blue", "green"}  # black or white would be lost against the page


@dataclass(frozen=True)
class MapView:
    opening: Line
    line: Line  # the reader's own game
    centre: Line
    state: State
    controls: set[str]
    ui: Ui

    def draw(self, facts: Facts | None) -> Html:
        ui = self.ui
        centre = facts.parts.line_to(facts.centre) if facts else self.centre
        out = centre.until(max(centre.ply - 1, self.opening.ply))
        back = ui.arrow("↑", ui.say("map.out"), "crumb", out.text, out.ply < centre.ply)
        waiting = tag("div.picture", data_unchanged=True)
        picture = MapPicture(facts, self.line, ui).draw() if facts else waiting
        figure = tag("div.panel", picture, self._key())
        merged = ui.say("map.merged") if self.state.merged else ""
        status = ui.status(*(*self._in_words(facts, facts.centre), merged) if facts else ())
        side = tag(
            "div.panel", status, self._own_game(facts), self._turnings(facts) if facts else None
        )
        fills = fills_of(centre.game)
        return join(
            tag("div.path", breadcrumb(self.opening, centre, ui), back),
            tag(selector("div.panel.atlas", own_colours=fills), figure, side, style=fills),
            self._switches(),
            position_hook(self.line),
        )

    def _in_words(self, facts: Facts, part: Part) -> list[str]:
        ui, line, nodes = self.ui, facts.parts.line_to(part), part.region.nodes
        visited = part.visit.nodes if part.visit else 0
        return [
            ui.say("map.played", count=line.ply, moves=_last_moves(line)) if line.moves else "",
            "" if line.over else games_words(line.game, part.winners, ui.say),
            outlook_of(part, line, self.state.colour == "values", ui),
            ui.say("map.visited", visited=visited, count=nodes) if self.state.greyed else "",
        ]

    def _turnings(self, facts: Facts) -> Content:
        ui, rings, game = self.ui, facts.rings, self.line.game
        shows_value = self.state.colour == "values"
        has_names = game.pieces == "marks" and game.players != ("X", "O")

        def button(part: Part) -> Html:
            winner = tag(f"span.won-{part.best_play}", self._sign(part.best_play), aria_hidden=True)
            is_long = len(part.moves[-1]) > 2 or (shows_value and has_names)
            return ui.button(
                (
                    tag("span", spaced(tag("b", part.moves[-1]), shows_value and winner)),
                    bar(part.winners),
                ),
                "crumb",
                facts.parts.line_to(part).text,
                kind=selector("control.turning", long=is_long),
                aria_label=ui.say.sentences(*self._in_words(facts, part)),
                data_point=point_in(rings, part),
            )

        buttons = join(map(button, rings.first_ring))
        label = ui.say("map.zoom_in")
        group = tag("div.turnings", buttons, role="group", aria_label=label)
        return buttons and tag("div.field", tag("span", label, aria_hidden=True), group)

    def _sign(self, winner: str) -> Content:
        return "=" if winner == DRAWN else token(self.line.game, winner, self.ui.say)

    def _key(self) -> Html:
        say, game = self.ui.say, self.line.game
        winners = (winner for winner in WINNERS if winner != DRAWN or game.may_draw)
        colours = (tag(f"span.swatch.won-{w}", winner_words(game, w, say)) for w in winners)
        skipped = self.state.greyed and tag("span.swatch.skipped", say("map.skipped"))
        meaning = tag("span", say(f"map.key_{self.state.colour}"))
        return tag("p.key", meaning, colours, skipped, tag("span.how", say("map.how")))

    def _own_game(self, facts: Facts | None) -> Content:
        if "play" not in self.controls:
            return None
        ui, line, board = self.ui, self.line, board_for(self.line.game)
        story = tag("p", self._story(facts) if facts else None, aria_live="polite")
        moved = line.ply > self.opening.ply
        follow = ui.button(ui.say("map.follow"), "crumb", line.text, enabled=moved)
        playable = board.full(line, ui, board.plain_overlay, playable=not line.over)
        return tag("div.own-board", playable, story, row(ui.history(), follow), id=ui.id("own"))

    def _story(self, facts: Facts) -> str:
        say, line = self.ui.say, self.line
        game = facts.parts.along(line, facts.parts.whole)
        if len(game) == 1:
            return say.sentences("" if line.over else say("map.play"), standing(line, say))
        turned, winner = slips(game), game[0].best_play
        told = [self._slip(at, game[at - 1]) for at in sorted({*turned[:1], *turned[-1:]})]
        key = "map.still_drawn" if winner == DRAWN else "map.still_won"
        return say.sentences(
            *told or [say(key, mark=name_of(line.game, winner))], standing(line, say)
        )

    def _slip(self, at: int, before: Part) -> str:
        slip = self.line.until(self.opening.ply + at)
        key = "map.left_drawn" if before.best_play == DRAWN else "map.left_won"
        mark = name_of(slip.game, slip.last_mover)
        return self.ui.say(key, ply=slip.ply, mark=mark, move=slip.moves[-1])

    def _switches(self) -> Html:
        ui, say, state, offered = self.ui, self.ui.say, self.state, self.controls
        colourings = {name: say(f"map.colour_{name}") for name in COLOURINGS}
        return row(
            "colour" in offered
            and ui.select(say("map.colour"), "colour", colourings, state.colour),
            "symmetry" in offered and ui.switch(say("tree.symmetry"), "symmetry", state.merged),
            "alpha-beta" in offered and ui.switch(say("map.grey"), "alpha-beta", state.greyed),
            ui.reset(),
            "link" in offered and ui.link(),
        )


def _last_moves(line: Line) -> Sequence[str]:
    return line.moves if line.ply <= LISTED else ("…", *line.moves[-LISTED:])


def fills_of(game: AnyGame) -> str | None:
    """Two players who are named for hues are drawn in them."""
    x, o = (colour_of(game, mark) for mark in "XO")
    if x == o or not {x, o} <= HUES:
        return None
    return f"--x-fill:var(--piece-{x});--o-fill:var(--piece-{o})"
