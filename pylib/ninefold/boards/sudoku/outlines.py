"""What is drawn over a grid's cells: its boxes, the units to look at, and the links of a chain."""

from ninefold.sudoku.grid import Candidate, Geometry, Unit
from ninefold.sudoku.techniques import Link
from ninefold.ui.markup import Html, selector, tag

CELL = 60  # the drawing's units to a cell
PADDING = 0.07  # of a cell, around its pencil marks, as in the stylesheet
CLEARANCE = 9  # between a link's end and the middle of its pencil mark
BOW = 0.12  # links curve by this share of their length, to miss the marks in line with them


def outlines(shape: Geometry, units: tuple[Unit, ...], links: tuple[Link, ...]) -> Html:
    side = CELL * shape.size
    return tag(
        "svg",
        tag("path.boxes", d="".join(_outline(shape, box) for box in shape.boxes)),
        (tag("path.unit", d=_outline(shape, unit)) for unit in units),
        (_curve(shape, link) for link in links),
        viewBox=f"0 0 {side} {side}",
        aria_hidden=True,
    )


def _outline(shape: Geometry, unit: Unit) -> str:
    top, left = divmod(unit.cells[0], shape.size)
    bottom, right = divmod(unit.cells[-1], shape.size)
    return f"M{left * CELL} {top * CELL}H{(right + 1) * CELL}V{(bottom + 1) * CELL}H{left * CELL}Z"


def _curve(shape: Geometry, link: Link) -> Html:
    """Between the nearest marks of the two ends. Points are complex numbers."""
    pairs = [(_middle(shape, a), _middle(shape, b)) for a in link.start for b in link.end]
    start, end = min(pairs, key=lambda pair: round(abs(pair[0] - pair[1])))
    bend = (start + end) / 2 + (end - start) * BOW * 1j
    start, end = (p + (bend - p) / abs(bend - p) * CLEARANCE for p in (start, end))
    path = "M{}Q{} {}".format(*(f"{p.real:.0f} {p.imag:.0f}" for p in (start, bend, end)))
    return tag(selector("path.chain", weak=not link.strong), d=path)


def _middle(shape: Geometry, candidate: Candidate) -> complex:
    cell, digit = candidate
    down, across = divmod(digit - 1, shape.box_width)
    x = shape.column_of[cell] + PADDING + (1 - 2 * PADDING) * (across + 0.5) / shape.box_width
    y = shape.row_of[cell] + PADDING + (1 - 2 * PADDING) * (down + 0.5) / shape.box_height
    return complex(x, y) * CELL
