"""The record of a drawing: its marks, where its turtles went, and the screen's settings."""

from itertools import count

from ninefold.drawing.turtle.errors import TurtleGraphicsError
from ninefold.drawing.turtle.marks import Pose, Stamp, Stroke, TurtleMark, Writing
from ninefold.drawing.turtle.shapes import SHAPES
from ninefold.drawing.turtle.vector import Point

MAX_MARKS = 100_000
MAX_BYTES = 2_650_000  # the replay's own markup fits in the rest of 3 MB
MAX_POSES = 20_000  # past this many in one replay, a turtle would be only a blur
# The most SVG that each can need.
POINT_BYTES, ELEMENT_BYTES, FIGURE_BYTES, TEXT_BYTES, LETTER_BYTES = 26, 56, 150, 260, 6

MONITOR = (1280, 800)  # `setup` takes fractions of this
WORLD_MARGIN = 10
TOO_MANY = f"the drawing has reached the limit of {MAX_MARKS:,} strokes and marks"
TOO_BIG = "the drawing has reached the limit of 3 MB"
ADVICE = ". Does a loop never end?"


class Canvas:
    def __init__(self) -> None:
        self.numbers = count(1)  # for turtles and marks; a mark covers those with lower numbers
        self.title = "Turtle drawing"
        self.window = (640, 600)
        self.is_framed = False
        self.world: tuple[float, float, float, float] | None = None
        self.scale: Point = (1, 1)  # pixels for each step across and up
        self.mode = "standard"
        self.shapes = dict(SHAPES)
        self.clock = self.shown_until = 0.0
        self.wipe()
        self.changed = False

    def wipe(self) -> None:
        self.marks: dict[int, TurtleMark] = {}
        self.tracks: dict[int, list[Pose]] = {}  # each turtle's poses since the last picture
        self.background = "white"
        self.colormode: float = 1.0
        self.tracer = 1
        self.delay = 10
        self.changed = True
        self._costs: dict[int, tuple[int, int]] = {}
        self._count = self._bytes = 0

    def set_frame(self) -> None:
        """Show the window from now on, instead of fitting the picture to the drawing."""
        self.is_framed = self.changed = True
        self.scale = (1, 1)
        if self.world:
            left, bottom, right, top = self.world
            width, height = (side - 2 * WORLD_MARGIN for side in self.window)
            self.scale = (width / (right - left), height / (top - bottom))

    def add(self, mark: TurtleMark, number: int) -> None:
        marks = max(1, len(mark.points) - 1) if isinstance(mark, Stroke) else 1
        size = _most_bytes(mark, self.marks.get(number - 1))
        self._spend(marks, size)
        self.marks[number], self._costs[number] = mark, (marks, size)
        self.changed = True

    def remove(self, number: int) -> None:
        if self.marks.pop(number, None):
            marks, size = self._costs.pop(number)
            self._spend(-marks, -size)
            self.changed = True

    def follow(self, owner: int, pose: Pose) -> None:
        """Note a turtle's latest pose."""
        track = self.tracks.get(owner)
        if track is None:
            self._spend(0, _figure_bytes(pose))
            track = self.tracks[owner] = [pose._replace(style=pose.style._replace(shown=False))]
        elif pose.style.corners is not track[-1].style.corners:
            self._spend(0, _figure_bytes(pose) - _figure_bytes(track[-1]))
        if len(track) < MAX_POSES:
            track.append(pose)
        else:
            track[-1] = pose
        self.changed = True

    def forget_track(self, owner: int) -> None:
        del self.tracks.get(owner, [])[:-1]

    def _spend(self, marks: int, size: int) -> None:
        if self._count + marks > MAX_MARKS:
            raise TurtleGraphicsError(TOO_MANY + ADVICE)
        if self._bytes + size > MAX_BYTES:
            raise TurtleGraphicsError(TOO_BIG + ADVICE)
        self._count += marks
        self._bytes += size


def _most_bytes(mark: TurtleMark, previous: TurtleMark | None) -> int:
    size = POINT_BYTES * len(mark.points)
    if isinstance(mark, Stamp):
        return _figure_bytes(mark.pose)
    if isinstance(mark, Writing):
        line_bytes = TEXT_BYTES + LETTER_BYTES * len(mark.font.family)
        return sum(line_bytes + LETTER_BYTES * len(line) for line in mark.lines)
    if (
        isinstance(mark, Stroke)
        and isinstance(previous, Stroke)
        and mark.owner == previous.owner  # or else clearing one turtle could take the other away
        and mark.same_pen(previous)
    ):
        return size - POINT_BYTES if mark.points[0] == previous.points[-1] else size
    return size + ELEMENT_BYTES


def _figure_bytes(pose: Pose) -> int:
    return FIGURE_BYTES + POINT_BYTES * len(pose.style.corners)
