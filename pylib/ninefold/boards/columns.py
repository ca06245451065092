"""A grid whose pieces fall: each column is one button. Pictures use ten units to a cell."""

from ninefold.boards.buttons import Buttons
from ninefold.boards.pieces import cell_words, shape
from ninefold.boards.squares import Squares, lately_changed
from ninefold.games import Line
from ninefold.ui.markup import Html, selector, spaced, tag

HOLE = "m0-4a4 4 0 1 0 .01 0z"  # from the centre of its cell


def columns(line: Line, grid: Squares, buttons: Buttons) -> Html:
    game, say, rows, cols = line.game, buttons.ui.say, len(grid), len(grid[0])
    changed = lately_changed(line, grid)
    holes = "".join(f"M5 {10 * row + 5}{HOLE}" for row in range(rows))
    # Wider than its column, or a seam would show between one and the next.
    plate = tag("path.plate", d=f"M-1 0h12v{10 * rows}H-1z{holes}")

    def column(col: int) -> Html:
        upwards = [(row, grid[row][col]) for row in reversed(range(rows))]
        move = next((cell.move for _, cell in upwards if cell.move), "")
        filled = [(row, cell) for row, cell in upwards if cell.text.strip()]
        discs, rings = [], []
        for row, cell in filled:
            kind, drawn = (
                selector("g.fallen", last=(row, col) in changed),
                shape(game, cell, 5, 10 * row + 5),
            )
            discs.append(tag(kind, drawn, style=f"--row:{row}"))
            if cell.lit or (row, col) in changed:
                ring = selector("circle.ring", lit=cell.lit)
                rings.append(tag(ring, cx=5, cy=10 * row + 5, r="4.2"))
        layers = tag("g", discs), plate, tag("g", rings)
        picture = tag("svg", layers, viewBox=f"0 0 10 {10 * rows}", aria_hidden=True)
        held = [
            say("boards.lit_piece", piece=cell_words(game, c)) if c.lit else cell_words(game, c)
            for _, c in filled
        ]
        label = say("boards.column" if held else "boards.empty_column", name=move, pieces=held)
        content = spaced(tag("span.name", move), picture)
        return buttons.part(move, label, content, "column", tabindex=0 if col == cols // 2 else -1)

    style = f"--rows:{rows};--cols:{cols}"
    return tag("div.columns", map(column, range(cols)), data_grid=cols, style=style)
