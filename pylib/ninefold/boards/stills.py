"""The `still-board` and `still-grid` fences, which are drawn once and cannot be played."""

import re

from ninefold.authored.games import read_opening
from ninefold.boards import board_for
from ninefold.boards.thumbnails import shown_board, thumbnail
from ninefold.games import Line
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.sudoku.reading import read_grids
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, prose_slot, tag

DIVIDER = re.compile(r"(?:^|\s)\|(?:\s|$)")  # with spaces, since a game's move may hold a |


def still_board(options: Options, language: str) -> Html:
    line, *others = lines = read_lines(options)
    if others:
        return _captioned(tag("div.board-row", map(_labelled, lines)), options)
    return _captioned(board_for(line.game).still(line, Ui(Catalogue(language), "")), options)


def read_lines(options: Options) -> list[Line]:
    """One for each part of `moves`."""
    lines = []
    for moves in DIVIDER.split(options.text("moves")):
        one = Options({**options.given, "moves": moves})
        lines.append(read_opening(one))
        options.asked |= one.asked
    return lines


def still_grid(options: Options) -> Html:
    with options.about("grid"):
        grid = read_grids(options.text("grid")).grids[0]
    return _captioned(thumbnail("grid", grid.text), options)


def _labelled(line: Line) -> Html:
    game = line.game
    board = shown_board(board_for(game).small(line.position), game.text(line.position))
    return tag("div", board, line.text and tag("code", line.text))


def _captioned(drawn: Html | None, options: Options) -> Html:
    caption = options.text("caption")
    below = caption and tag("figcaption", prose_slot(caption))
    return tag("figure.widget.still-figure", drawn, below, id=options.text("id") or None)
