"""The `still-board` and `still-grid` fences, which are drawn once and cannot be played."""

from ninefold.authored.games import read_opening
from ninefold.boards import board_for
from ninefold.boards.thumbnails import thumbnail
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.sudoku.reading import read_grids
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, prose_slot, tag


def still_board(options: Options, language: str) -> Html:
    line = read_opening(options)
    return _captioned(board_for(line.game).still(line, Ui(Catalogue(language), "")), options)


def still_grid(options: Options) -> Html:
    with options.about("grid"):
        grid = read_grids(options.text("grid")).grids[0]
    return _captioned(thumbnail("grid", grid.text), options)


def _captioned(drawn: Html | None, options: Options) -> Html:
    caption = options.text("caption")
    below = caption and tag("figcaption", prose_slot(caption))
    return tag("figure.widget.still-figure", drawn, below)
