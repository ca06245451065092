"""The grid that a game describes. Pictures use ten units to a cell."""

import re
from collections.abc import Sequence

from ninefold.boards.board import small_picture
from ninefold.boards.buttons import Buttons
from ninefold.boards.pieces import TILE, cell_words, shape
from ninefold.games import AnyGame, Line
from ninefold.games.squares import Square, squares_of
from ninefold.ui.markup import Html, selector, spaced, tag

LEGIBLE_SIDE = 5  # on a larger grid, a small picture shows any symbol as a dot
COORDINATE = re.compile("[A-Za-z]+|[0-9]+")

Squares = Sequence[Sequence[Square]]
Axes = tuple[list[str], list[str]]  # the names of the rows, and of the columns


def small_grid(game: AnyGame, grid: Squares) -> Html:
    rows, cols = len(grid), len(grid[0])
    rules = [f"M{10 * col} 0V{10 * rows}" for col in range(cols + 1)]
    rules += [f"M0 {10 * row}H{10 * cols}" for row in range(rows + 1)]
    legible = max(rows, cols) <= LEGIBLE_SIDE
    shapes = (
        shape(game, cell, 10 * col + 5, 10 * row + 5, legible)
        for row, cells in enumerate(grid)
        for col, cell in enumerate(cells)
    )
    return small_picture(10 * cols, 10 * rows, tag("path.rules", d="".join(rules)), shapes)


def full_grid(line: Line, grid: Squares, buttons: Buttons) -> Html:
    game, say, rows, cols = line.game, buttons.ui.say, len(grid), len(grid[0])
    cells = [cell for row in grid for cell in row]
    widened = game._protocol_version > 1  # an earlier game keeps the board that it had
    if widened:
        buttons.pair_up({cell.move for cell in cells})
    changed = lately_changed(line, grid) if widened else set()
    tab_stop = next((i for i, cell in enumerate(cells) if buttons.can_press(cell.move)), 0)
    axes = _axes(grid)
    down, across = axes or (range(1, rows + 1), range(1, cols + 1))

    def square(index: int, cell: Square) -> Html:
        row, col = divmod(index, cols)
        place = say("boards.cell", row=down[row], col=across[col])
        about = [place, cell_words(game, cell), cell.move, cell.lit and say("boards.lit")]
        playable = cell.move in buttons.legal
        picture = tag("svg", shape(game, cell, 5, 5), viewBox="0 0 10 10", aria_hidden=True)
        name = playable and buttons.overlay.numbers and tag("span.name", cell.move)
        kind = selector(
            "cell",
            open=playable and cell.text != TILE,
            dark=game.pieces == "pawns" and (rows - row + col) % 2,
            last=(row, col) in changed,
            lit=cell.lit,
        )
        content = spaced(bool(cell.text.strip()) and picture, name)
        label, stop = str(say.words(list(filter(None, about)))), 0 if index == tab_stop else -1
        return buttons.part(cell.move, label, content, kind, tabindex=stop)

    squares = (square(index, cell) for index, cell in enumerate(cells))
    margins = axes and (
        tag(f"div.{side}", (tag("span", name) for name in names), aria_hidden=True)
        for side, names in zip(("row-names", "column-names"), axes, strict=True)
    )
    drawn = tag("div.cells", squares, data_grid=cols)
    return tag("div.ruled", margins, drawn, style=f"--rows:{rows};--cols:{cols}")


def lately_changed(line: Line, grid: Squares) -> set[tuple[int, int]]:
    """The row and column of each cell whose text the last move changed."""
    before = squares_of(line.game, line.positions[-2]) if line.ply else []
    return {
        (row, col)
        for row, (old_cells, new_cells) in enumerate(zip(before, grid, strict=False))
        for col, (old, new) in enumerate(zip(old_cells, new_cells, strict=False))
        if old.text != new.text
    }


def _axes(grid: Squares) -> Axes | None:
    """None unless every cell's move is made of its row's name and its column's, as c2 and 3:5."""
    names = [[tuple(COORDINATE.findall(cell.move)) for cell in row] for row in grid]
    if any(len(name) != 2 for row in names for name in row):
        return None
    fitting = []
    for order in 1, -1:
        pairs = [[name[::order] for name in row] for row in names]
        down, across = [row[0][0] for row in pairs], [name[1] for name in pairs[0]]
        distinct = len(set(down)) == len(down) and len(set(across)) == len(across)
        if distinct and pairs == [[(row, col) for col in across] for row in down]:
            fitting.append((down, across))
    return fitting[0] if len(fitting) == 1 else None
