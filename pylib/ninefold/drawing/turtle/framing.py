"""Which part of the plane the picture shows, and how large."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ninefold.drawing.turtle.canvas import Canvas
from ninefold.drawing.turtle.marks import Pose, Stamp, Stroke, Writing
from ninefold.drawing.turtle.vector import Point, direction

LONGEST_SIDE = 600
SMALLEST = (400, 280)
MARGIN = 24
MAX_ZOOM = 2
FONT_ALLOWANCE = 1.2  # the reader's font may be this much wider than the estimate


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int
    centre: Point  # in the window's pixels, with y up
    scale: Point  # from steps to the window's pixels
    zoom: float  # from the window's pixels to the picture's

    def place(self, point: Point) -> Point:
        return (
            self.width / 2 + (point[0] * self.scale[0] - self.centre[0]) * self.zoom,
            self.height / 2 - (point[1] * self.scale[1] - self.centre[1]) * self.zoom,
        )

    def rotation(self, angle: float) -> float:
        """A heading as it looks in the picture, in degrees clockwise."""
        across, up = direction(angle)
        seen = math.degrees(math.atan2(up * self.scale[1], across * self.scale[0]))
        return -angle - ((seen - angle + 180) % 360 - 180)

    def line_width(self, width: float) -> float:
        """However far the picture is zoomed out, a line stays visible."""
        return max(1, round(width * self.zoom, 1))


def choose_viewport(canvas: Canvas) -> Viewport:
    return _window(canvas) if canvas.is_framed else _fitted(canvas)


def _window(canvas: Canvas) -> Viewport:
    left, bottom, right, top = canvas.world or (0, 0, 0, 0)
    centre = ((left + right) / 2 * canvas.scale[0], (bottom + top) / 2 * canvas.scale[1])
    zoom = min(1, LONGEST_SIDE / max(canvas.window))
    width, height = (math.ceil(round(side * zoom, 6)) for side in canvas.window)
    return Viewport(width, height, centre, canvas.scale, zoom)


def _fitted(canvas: Canvas) -> Viewport:
    boxes = list(_boxes(canvas)) or [(0, 0, 0, 0)]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    left, bottom, right, top = min(lefts), min(bottoms), max(rights), max(tops)
    zoom = min(MAX_ZOOM, (LONGEST_SIDE - 2 * MARGIN) / max(right - left, top - bottom, 1))
    width = max(SMALLEST[0], round((right - left) * zoom) + 2 * MARGIN)
    height = max(SMALLEST[1], round((top - bottom) * zoom) + 2 * MARGIN)
    centre = ((left + right) / 2, (bottom + top) / 2)
    return Viewport(width, height, centre, canvas.scale, zoom)


def _boxes(canvas: Canvas) -> Iterator[tuple[float, float, float, float]]:
    """The left, bottom, right and top of everything that can be seen."""
    for mark in canvas.marks.values():
        if isinstance(mark, Stamp):
            yield _figure_box(mark.pose)
        elif isinstance(mark, Writing):
            x, y = mark.points[0]
            width = mark.font.width(mark.lines) * FONT_ALLOWANCE
            left = x - width * mark.share_left
            yield left, y, left + width, y + mark.font.line_height * len(mark.lines)
        elif mark.colour:
            edge = mark.width / 2 if isinstance(mark, Stroke) else 0
            xs, ys = zip(*mark.points, strict=True)
            yield min(xs) - edge, min(ys) - edge, max(xs) + edge, max(ys) + edge
    for track in canvas.tracks.values():
        if track[-1].style.shown:
            yield _figure_box(track[-1])


def _figure_box(pose: Pose) -> tuple[float, float, float, float]:
    corners, outline = pose.style.figure()
    reach = max((math.hypot(*corner) for corner in corners), default=0) + outline / 2
    x, y = pose.point
    return x - reach, y - reach, x + reach, y + reach
