"""A turtle's methods for fills, dots, stamps and text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ninefold.drawing.turtle.body import TurtleBody
from ninefold.drawing.turtle.colours import read_colour
from ninefold.drawing.turtle.errors import TurtleGraphicsError, within
from ninefold.drawing.turtle.marks import Font, Stamp, Stroke, Writing
from ninefold.drawing.turtle.styling import MAX_SIZE

ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
FONT_STYLES = ("normal", "roman", "bold", "italic", "underline", "overstrike")
FONT_IN_WORDS = re.compile(r"\{?(.*?)\}?(?: +(-?\d+)(.*))?", re.DOTALL)  # "Arial 12 bold"
PIXELS_PER_POINT = 4 / 3
USUAL_POINTS = 10


class TurtleMarks:
    _body: TurtleBody

    def begin_fill(self) -> None:
        """Start a shape to be filled."""
        self._body.begin_action()
        self._body.open_fill()

    def end_fill(self) -> None:
        """Fill the shape drawn since `begin_fill`."""
        if self._body.fill:
            self._body.begin_action()
            self._body.close_fill()

    def filling(self) -> bool:
        """Whether a fill has begun and not ended."""
        return self._body.fill is not None

    @contextmanager
    def fill(self) -> Iterator[None]:
        """Fill the shape that a `with` block draws."""
        TurtleMarks.begin_fill(self)
        try:
            yield
        finally:
            TurtleMarks.end_fill(self)

    def dot(self, size: Any = None, *color: Any) -> None:
        """Draw a dot that is `size` across."""
        body, style = self._body, self._body.style
        if not color and isinstance(size, str | tuple):
            size, color = None, (size,)
        colour = read_colour(color, body.canvas.colormode) if color else style.pencolor
        if size is None or (size == 0 and not color):
            size = style.pensize + max(style.pensize, 4)
        size = within(size, "the size of a dot", 0, 2 * MAX_SIZE)
        body.begin_action()
        # A line of no length has round ends, which make a disc.
        body.leave(Stroke(body.number, *body.take_time(), (body.point, body.point), colour, size))

    def stamp(self) -> int:
        """Leave a copy of the turtle's shape, and give its number for `clearstamp`."""
        body = self._body
        body.begin_action()
        mark = Stamp(body.number, *body.take_time(), [body.point], body.style.pencolor, body.pose())
        body.stamps.append(body.leave(mark))
        return body.stamps[-1]

    def clearstamp(self, stampid: int) -> None:
        """Remove one of this turtle's stamps."""
        if stampid in self._body.stamps:
            self._body.stamps.remove(stampid)
            self._body.canvas.remove(stampid)

    def clearstamps(self, n: int | None = None) -> None:
        """Remove all of this turtle's stamps, or the first `n`, or the last if `n` is negative."""
        body = self._body
        body.stamps = [number for number in body.stamps if number in body.canvas.marks]
        chosen = slice(n, None) if n and n < 0 else slice(n)
        for number in body.stamps[chosen]:
            body.canvas.remove(number)
        del body.stamps[chosen]

    def write(
        self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8)
    ) -> None:
        """Write text here. With `move`, go on to its right-hand end."""
        body, share_left = self._body, ALIGNMENTS.get(str(align).lower())
        if share_left is None:
            raise TurtleGraphicsError(f'align is "left", "center" or "right", not {align!r:.60}')
        lines, face = str(arg).expandtabs().split("\n"), _read_font(font)
        body.begin_action()
        start, end = body.take_time()
        colour = body.style.pencolor
        body.leave(Writing(body.number, start, end, [body.point], colour, lines, face, share_left))
        if move:
            x, y = body.point
            body.travel([(x + face.width(lines) * (1 - share_left) / body.canvas.scale[0], y)])


def _read_font(font: Any) -> Font:
    if isinstance(font, str) and (parts := FONT_IN_WORDS.fullmatch(font)):
        font = parts.groups("0")[:2] + tuple((parts[3] or "").split())
    if not isinstance(font, tuple | list) or not font:
        raise TurtleGraphicsError(f'a font is like ("Arial", 12, "bold"), not {font!r:.60}')
    size = font[1] if len(font) > 1 else 0
    if isinstance(size, str) and size.removeprefix("-").isdecimal():
        size = int(size)
    size = within(size, "the size of a font", -MAX_SIZE, MAX_SIZE) or USUAL_POINTS
    styles = " ".join(map(str, font[2:])).split()
    for style in styles:
        if style not in FONT_STYLES:
            known = ", ".join(FONT_STYLES)
            raise TurtleGraphicsError(f"there is no font style {style!r:.60}; choose from {known}")
    # In Tk, a negative size is in pixels.
    return Font(str(font[0]), -size if size < 0 else size * PIXELS_PER_POINT, frozenset(styles))
