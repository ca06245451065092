"""The moves from an opening to a line. Each is a button that sends `crumb` and its own line."""

from ninefold.boards.pieces import token
from ninefold.games import Line
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, spaced, tag

CRUMBS = 9


def breadcrumb(opening: Line, line: Line, ui: Ui) -> Html:
    first = opening.ply
    plies = range(max(first + 1, line.ply - CRUMBS + 1), line.ply + 1)

    def crumb(ply: int, label: Content) -> Html:
        current = "step" if ply == line.ply else None
        text = line.until(ply).text
        return tag("li", ui.button(label, "crumb", text, kind="crumb", aria_current=current))

    def move_to(ply: int) -> Html:
        return spaced(token(line.game, line.mover_at(ply - 1), ui.say), line.moves[ply - 1])

    crumbs = join(
        crumb(first, opening.text or ui.say("games.start")),
        plies.start > first + 1 and tag("li", "…"),
        (crumb(ply, move_to(ply)) for ply in plies),
    )
    return tag("ol.chips.breadcrumb", crumbs, aria_label=ui.say("tree.path"))
