"""One turtle's state, and the few actions that all of its methods come down to."""

import math
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from ninefold.drawing.turtle.canvas import ADVICE, MAX_MARKS, TOO_MANY, Canvas
from ninefold.drawing.turtle.errors import TurtleGraphicsError
from ninefold.drawing.turtle.marks import Fill, PenStyle, Pose, Stroke, TurtleMark
from ninefold.drawing.turtle.vector import Point

MAX_PIXELS = 10_000_000  # browsers drop or bend lines much longer than this
PAUSE = 0.02  # the seconds that any action takes, even at speed 0
DEGREES_PER_PIXEL = 1.5  # turning through these takes as long as moving one pixel


class OpenFill(NamedTuple):
    number: int  # taken at `begin_fill`, so that the fill lies under its outline
    corners: list[Point]


class Moment(NamedTuple):
    """What `undo` goes back to."""

    pose: Pose
    last_mark: int
    fill: OpenFill | None
    fill_corners: int


class TurtleBody:
    def __init__(self, canvas: Canvas, style: PenStyle, undo_steps: int | None) -> None:
        self.canvas = canvas
        self.number = next(canvas.numbers)
        self.style = style
        self.point: Point = (0.0, 0.0)
        self.angle = self.home_angle
        self.full_circle = 360.0
        self.fill: OpenFill | None = None
        self.own_marks: list[int] = []  # in the order that they were made
        self.stamps: list[int] = []
        self.past: deque[Moment] = deque(maxlen=max(0, undo_steps or 0))
        self.note_pose()

    @property
    def home_angle(self) -> float:
        return 90.0 if self.canvas.mode == "logo" else 0.0

    def pose(self) -> Pose:
        return Pose(self.canvas.clock, self.point, self.angle, self.style)

    def note_pose(self) -> None:
        self.canvas.follow(self.number, self.pose())

    def begin_action(self) -> None:
        """Keep the present state, for `undo` and for the replay to start the action from."""
        pose = self.pose()
        last_mark = self.own_marks[-1] if self.own_marks else 0
        self.past.append(
            Moment(pose, last_mark, self.fill, len(self.fill.corners) if self.fill else 0)
        )
        track = self.canvas.tracks.get(self.number)
        if not track or track[-1].time < pose.time:
            self.canvas.follow(self.number, pose)

    def take_time(self, pixels: float = 0) -> tuple[float, float]:
        """Move the clock on by an action of this length, and say when it starts and ends."""
        canvas, speed = self.canvas, self.style.speed
        start = canvas.clock
        if canvas.tracer:
            seconds = PAUSE / canvas.tracer
            if speed and canvas.tracer == 1:
                seconds += pixels / (80 * speed * 1.1**speed)
            canvas.clock += seconds * canvas.delay / 10
        return start, canvas.clock

    def leave(self, mark: TurtleMark, number: int | None = None) -> int:
        number = number or next(self.canvas.numbers)
        self.canvas.add(mark, number)
        self.own_marks.append(number)
        return number

    def travel(self, points: Sequence[Point], turn: float = 0, draw: bool = True) -> None:
        """Go through points that are evenly spaced, and turn steadily on the way."""
        across, up = self.canvas.scale
        if not all(abs(x * across) <= MAX_PIXELS >= abs(y * up) for x, y in points):
            raise TurtleGraphicsError(f"the turtle cannot go over {MAX_PIXELS:,} pixels from home")
        if self.fill and len(self.fill.corners) > MAX_MARKS:
            raise TurtleGraphicsError(TOO_MANY + ADVICE)
        (x, y), (next_x, next_y) = self.point, points[0]
        length = len(points) * math.hypot((next_x - x) * across, (next_y - y) * up)
        start, end = self.take_time(length if draw else 0)
        style, angle = self.style, self.angle
        if draw and style.pendown:
            path = (self.point, *points)
            self.leave(Stroke(self.number, start, end, path, style.pencolor, style.pensize))
        if self.fill:
            self.fill.corners.extend(points)
        for index, point in enumerate(points[:-1], 1):
            share = index / len(points)
            passing = Pose(start + (end - start) * share, point, angle + turn * share, style)
            self.canvas.follow(self.number, passing)
        self.point, self.angle = points[-1], angle + turn
        self.note_pose()

    def turn(self, degrees: float) -> None:
        if abs(degrees) > 3600:  # a huge angle would swallow every later turn
            degrees = math.fmod(degrees, 360)
        self.take_time(abs(degrees) / DEGREES_PER_PIXEL)
        self.angle += degrees
        self.note_pose()

    def restyle(self, **changes: Any) -> None:
        style = self.style._replace(**changes)
        if style != self.style:
            self.begin_action()
            self.style = style
            self.note_pose()

    def open_fill(self) -> None:
        self.fill = OpenFill(
            self.fill.number if self.fill else next(self.canvas.numbers), [self.point]
        )

    def close_fill(self) -> None:
        fill, self.fill = self.fill, None
        if fill and len(fill.corners) > 2:
            mark = Fill(self.number, *self.take_time(), tuple(fill.corners), self.style.fillcolor)
            self.leave(mark, fill.number)

    def undo(self) -> None:
        if not self.past:
            return
        pose, last_mark, self.fill, corners = self.past.pop()
        while self.own_marks and self.own_marks[-1] != last_mark:
            self.canvas.remove(self.own_marks.pop())
        if self.fill:
            del self.fill.corners[corners:]
        self.note_pose()
        _, self.point, self.angle, self.style = pose
        self.take_time()
        self.note_pose()

    def clear(self) -> None:
        for number in self.own_marks:
            self.canvas.remove(number)
        self.own_marks, self.stamps, self.fill = [], [], None
        self.past.clear()
        self.note_pose()
        self.canvas.forget_track(self.number)

    def reset(self) -> None:
        old = self.style
        self.style = PenStyle(shape=old.shape, corners=old.corners, resizemode=old.resizemode)
        self.point, self.angle = (0.0, 0.0), self.home_angle
        self.clear()
