"""A figure drawn small and still, for its lesson's card on the home page."""

from collections.abc import Callable, Mapping

from ninefold.authored.games import read_opening
from ninefold.boards import board_for
from ninefold.boards.stills import read_lines
from ninefold.boards.sudoku.grid_input import authors_grid
from ninefold.boards.thumbnails import thumbnail
from ninefold.games import Line
from ninefold.jobs import finish
from ninefold.options import Options
from ninefold.ui.markup import Content, Html, selector, tag
from ninefold.widgets.game_map import GameMap
from ninefold.widgets.game_map.view import fills_of

MOST_IN_A_ROW = 4


def _small(line: Line) -> Html:
    return tag("span.small-board", board_for(line.game).small(line.position))


def _boards(options: Options) -> Content:
    lines = read_lines(options)[:MOST_IN_A_ROW]
    return tag("span.several", map(_small, lines)) if lines[1:] else _small(lines[0])


def _tree(options: Options) -> Content:
    line = read_opening(options)
    children = (tag("span", _small(line.then(move))) for move in line.legal[:MOST_IN_A_ROW])
    return tag("span.family", _small(line), tag("span.children", children))


def _map(options: Options) -> Content:
    widget = GameMap(options)
    rings, fills = finish(widget.study(widget.start())).rings, fills_of(widget.opening.game)
    svg = tag("svg.sunburst", tag("g.rings", rings.svg), viewBox="-500 -500 1000 1000")
    return tag("span.small-map", tag(selector("span", own_colours=fills), svg, style=fills))


def _grid(options: Options) -> Content:
    grid, _ = authors_grid(options)
    return thumbnail("grid", grid.text)


MINIATURES: Mapping[str, Callable[[Options], Content]] = {
    **dict.fromkeys(["play", "search", "learner", "still-board"], _boards),
    "game-tree": _tree,
    "game-map": _map,
    **dict.fromkeys(["sudoku", "backtracking", "still-grid"], _grid),
}


def miniature(kind: str, options: Mapping[str, str]) -> Html:
    """Of a figure that has been drawn at full size, so its options are known to work."""
    return tag("span.miniature", MINIATURES[kind](Options(options)), aria_hidden=True)
