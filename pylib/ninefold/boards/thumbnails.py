"""A small picture of a board or a Sudoku grid, from its text alone."""

from functools import lru_cache
from math import isqrt

from ninefold.boards import board_for
from ninefold.boards.squares import small_grid
from ninefold.games.squares import Square
from ninefold.games.tictactoe import TicTacToe
from ninefold.phrases import Refusal
from ninefold.practice.showing import BOARD_SIZES
from ninefold.sudoku.grid import Grid
from ninefold.ui.markup import Html, selector, tag


@lru_cache(512)  # a tree of calls draws the same ones at every step
def thumbnail(kind: str, text: str, before: str = "") -> Html | None:
    """A grid's cells that were otherwise `before` are marked."""
    if kind == "board" and len(text) in BOARD_SIZES:
        side = isqrt(len(text))
        game = TicTacToe(side, side, side)
        x, o = (sum(1 << n for n, held in enumerate(text) if held == mark) for mark in "XO")
        drawn = board_for(game).small((x, o) if x.bit_count() == o.bit_count() else (o, x))
        return shown_board(drawn, text)
    try:
        grid = Grid.from_text(text)
    except Refusal:
        return None
    shape = grid.geometry
    cells = []
    for cell, digit in enumerate(grid.cells):
        right = (shape.column_of[cell] + 1) % shape.box_width == 0
        bottom = (shape.row_of[cell] + 1) % shape.box_height == 0
        changed = len(before) == len(text) and before[cell] != text[cell]
        span = selector("span", box_right=right, box_bottom=bottom, changed=changed)
        cells.append(tag(span, digit or None))
    return tag("span.shown-grid", cells, role="img", aria_label=text, style=f"--size:{grid.size}")


def board_of_rows(rows: list[str]) -> Html:
    """Of any game that is played with X and O. Anything else is an empty square."""
    grid = [[Square(held if held in "XO" else "") for held in row] for row in rows]
    return shown_board(small_grid(TicTacToe(), grid), "/".join(rows))


def shown_board(drawn: Html, label: str) -> Html:
    return tag("span.shown-board", drawn, role="img", aria_label=label)
