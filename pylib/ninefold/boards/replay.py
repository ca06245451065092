"""A game on a board, with arrows to go back and forth in it. They send the action `rewind`."""

from ninefold.boards import board_for
from ninefold.games import Line
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Html, tag


def rewind(game: Line, plies: int) -> Line:
    return game.until(max(game.ply - plies, 0))


def replay(game: Line, rewound: int, ui: Ui) -> Html:
    shown = rewind(game, rewound)
    ply, end = shown.ply, game.ply
    targets = {"to_start": 0, "back": max(ply - 1, 0), "on": min(ply + 1, end), "to_end": end}
    arrows = (
        ui.arrow(glyph, ui.say(f"list.{name}"), "rewind", end - target, target != ply)
        for glyph, (name, target) in zip("«‹›»", targets.items(), strict=True)
    )
    return tag("div.panel.replay", board_for(game.game).still(shown, ui), row(arrows))


def small_board(game: Line) -> Html:
    """Where a game has got to, small enough for a list."""
    return tag("span.small-board", board_for(game.game).small(game.position))
