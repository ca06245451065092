"""A turtle's methods for moving, turning and saying where it is."""

import math
from typing import Any

from ninefold.drawing.turtle.body import TurtleBody
from ninefold.drawing.turtle.canvas import MAX_MARKS
from ninefold.drawing.turtle.errors import TurtleGraphicsError, finite, within
from ninefold.drawing.turtle.vector import Point, Vec2D, direction

ROUNDNESS = 0.12  # the most pixels by which a circle's sides may cut inside it
MAX_SIDES = 120
MAX_SWEEP = 1_000_000


class TurtleMoves:
    _body: TurtleBody

    def forward(self, distance: float) -> None:
        """Move ahead by this many steps."""
        _advance(self._body, finite(distance, "the distance"))

    def back(self, distance: float) -> None:
        """Move backwards by this many steps, without turning."""
        _advance(self._body, -finite(distance, "the distance"))

    def left(self, angle: float) -> None:
        """Turn anticlockwise."""
        _turn(self._body, _in_degrees(self._body, angle))

    def right(self, angle: float) -> None:
        """Turn clockwise."""
        _turn(self._body, -_in_degrees(self._body, angle))

    def goto(self, x: float | Point, y: float | None = None) -> None:
        """Move straight to a point, without turning."""
        _go(self._body, read_point(x, y))

    def setx(self, x: float) -> None:
        """Move across to this x."""
        _go(self._body, (finite(x, "x"), self._body.point[1]))

    def sety(self, y: float) -> None:
        """Move up or down to this y."""
        _go(self._body, (self._body.point[0], finite(y, "y")))

    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        """Jump without drawing. A fill ends here and starts again there, unless `fill_gap`."""
        body = self._body
        point = read_point(body.point[0] if x is None else x, body.point[1] if y is None else y)
        body.begin_action()
        fill = body.fill
        if not fill_gap:
            body.close_fill()
        body.fill = None  # as on the desktop, the landing point is no corner of the old fill
        body.travel([point], draw=False)
        if fill_gap:
            body.fill = fill
        elif fill:
            body.open_fill()

    def setheading(self, to_angle: float) -> None:
        """Face this way: 0 is east, and 90 is north."""
        body, degrees = self._body, _in_degrees(self._body, to_angle)
        _face(body, 90 - degrees if body.canvas.mode == "logo" else degrees)

    def home(self) -> None:
        """Move to (0, 0), and face the way that a new turtle does."""
        _go(self._body, (0, 0))
        _face(self._body, self._body.home_angle)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """Go round a centre `radius` steps to the left: through `extent`, in `steps` sides."""
        body, radius = self._body, finite(radius, "the radius")
        sweep = 360 if extent is None else _in_degrees(body, extent)
        within(sweep, "the extent in degrees", -MAX_SWEEP, MAX_SWEEP)
        if radius < 0:
            sweep = -sweep
        if steps is None:
            size = abs(radius) * max(map(abs, body.canvas.scale))
            sides = min(MAX_SIDES, 4 + math.pi * math.sqrt(size / (2 * ROUNDNESS)))
            steps = max(1, math.ceil(sides * abs(sweep) / 360))
        within(steps, "the number of steps in a circle", 1, MAX_MARKS)
        spoke = Vec2D(radius, 0).rotate(body.angle - 90)
        x, y = Vec2D(*body.point) - spoke
        spokes = (spoke.rotate(sweep * step / steps) for step in range(1, steps + 1))
        points = [(x + across, y + up) for across, up in spokes]
        if sweep % 360 == 0:
            points[-1] = body.point
        body.begin_action()
        body.travel(points, sweep)

    def position(self) -> Vec2D:
        """Where the turtle is."""
        return Vec2D(*self._body.point)

    def xcor(self) -> float:
        """The turtle's x."""
        return self._body.point[0]

    def ycor(self) -> float:
        """The turtle's y."""
        return self._body.point[1]

    def heading(self) -> float:
        """The way that the turtle faces."""
        return _as_heading(self._body, self._body.angle)

    def towards(self, x: "float | Point | TurtleMoves", y: float | None = None) -> float:
        """The heading from here to a point, or to another turtle."""
        across, up = Vec2D(*read_point(x, y)) - self._body.point
        return _as_heading(self._body, math.degrees(math.atan2(up, across)))

    def distance(self, x: "float | Point | TurtleMoves", y: float | None = None) -> float:
        """How far it is to a point, or to another turtle."""
        return math.dist(read_point(x, y), self._body.point)

    def degrees(self, fullcircle: float = 360.0) -> None:
        """Measure angles in degrees, or with this many units to a full turn."""
        if finite(fullcircle, "a full circle") == 0:
            raise TurtleGraphicsError("a full circle cannot be 0")
        self._body.full_circle = fullcircle

    def radians(self) -> None:
        """Measure angles in radians."""
        self._body.full_circle = math.tau

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    pos = position


def read_point(x: Any, y: Any = None) -> Point:
    """Two numbers, a pair of them, or a turtle."""
    if isinstance(x, TurtleMoves):
        return x._body.point
    if y is None:
        try:
            x, y = x
        except (TypeError, ValueError):
            raise TypeError(f"a point needs an x and a y, not {x!r:.60}") from None
    return finite(x, "x"), finite(y, "y")


def _go(body: TurtleBody, point: Point) -> None:
    body.begin_action()
    body.travel([point])


def _advance(body: TurtleBody, distance: float) -> None:
    (x, y), (across, up) = body.point, direction(body.angle)
    _go(body, (x + across * distance, y + up * distance))


def _turn(body: TurtleBody, degrees: float) -> None:
    body.begin_action()
    body.turn(degrees)


def _face(body: TurtleBody, angle: float) -> None:
    _turn(body, (angle - body.angle + 180) % 360 - 180)


def _in_degrees(body: TurtleBody, angle: float) -> float:
    return finite(finite(angle, "the angle") * (360 / body.full_circle), "the angle")


def _as_heading(body: TurtleBody, angle: float) -> float:
    if body.canvas.mode == "logo":
        angle = 90 - angle
    return round(angle % 360, 10) % 360 / (360 / body.full_circle)
