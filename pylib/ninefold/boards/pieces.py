"""What a cell of a grid holds, drawn in ten units about its centre."""

from ninefold.games import AnyGame
from ninefold.games.squares import Square
from ninefold.locales import Catalogue
from ninefold.ui.markup import Content, Html, selector, tag
from ninefold.ui.results import colour_of, name_of, name_text

TILE = "#"
# Each starts from the centre of its square.
STROKES = {"X": "m-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2", "O": "m0-3a3 3 0 1 0 .01 0z"}
# On a disc, for readers who cannot tell the colours apart.
STAMPS = {"X": "m-1.3-1.3l2.6 2.6m0-2.6l-2.6 2.6", "O": "m0-1.7a1.7 1.7 0 1 0 .01 0z"}
PAWN = "m-2.7 3.6h5.4v-1q-1.7-.9-1.8-3h.7v-.7h-.8a1.45 1.45 0 1 0-1.6 0h-.8v.7h.7q-.1 2.1-1.8 3z"


def shape(game: AnyGame, cell: Square, x: int, y: int, legible: bool = True) -> Content:
    text = cell.text
    if text == TILE:
        return tag("rect.tile", x=x - 4, y=y - 4, width=8, height=8, rx=1)
    if text in STROKES:
        return _piece(game, cell, x, y, legible)
    if not text.strip():
        return None
    if not legible:
        return tag("circle.symbol", cx=x, cy=y, r=5)
    return tag("text.symbol", text, x=x, y=y, style=f"font-size:{min(7, 14 / len(text)):.1f}px")


def cell_words(game: AnyGame, cell: Square) -> object:
    """What it holds, to fill a blank."""
    return name_of(game, cell.text) if cell.text in STROKES else cell.text


def token(game: AnyGame, mark: str, say: Catalogue) -> Html:
    """A player's piece, to stand in a line of text."""
    name = name_text(game, mark, say)
    if game.pieces == "marks":
        return tag(f"b.won-{mark}", name)
    drawn = shape(game, Square(mark), 5, 5)
    return tag("svg.token", drawn, viewBox="0 0 10 10", role="img", aria_label=name)


def _piece(game: AnyGame, cell: Square, x: int, y: int, legible: bool) -> Html:
    mark = cell.text
    if game.pieces == "marks":
        return tag(f"path.mark-{mark}", d=f"M{x} {y}{STROKES[mark]}")
    kind = selector(f"g.piece.{colour_of(game, mark) or f'of-{mark}'}", lit=cell.lit)
    if game.pieces == "pawns":
        return tag(kind, tag("path", d=f"M{x} {y}{PAWN}"))
    stamp = legible and tag("path.stamp", d=f"M{x} {y}{STAMPS[mark]}")
    return tag(kind, tag("circle", cx=x, cy=y, r="4.2"), stamp)
