"""What a turtle leaves on the screen.

Points are in the turtle's coordinates, sizes in pixels, and times in seconds of the replay.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ninefold.drawing.svg import text_width
from ninefold.drawing.turtle.shapes import SHAPES
from ninefold.drawing.turtle.vector import Point, Vec2D


class PenStyle(NamedTuple):
    """A turtle's settings. All but the last two have the names that `pen()` gives them."""

    shown: bool = True
    pendown: bool = True
    pencolor: str = "black"
    fillcolor: str = "black"
    pensize: float = 1
    speed: int = 3
    resizemode: str = "noresize"
    stretchfactor: Point = (1.0, 1.0)
    outline: float = 1
    tilt: float = 0.0
    shape: str = "classic"
    corners: tuple[Point, ...] = SHAPES["classic"]

    def figure(self) -> tuple[list[Point], float]:
        """The corners of a turtle that faces east, and the width of its outline."""
        across, along, outline, tilt = 1.0, 1.0, 1.0, 0.0
        if self.resizemode == "user":
            (across, along), outline, tilt = self.stretchfactor, self.outline, self.tilt
        elif self.resizemode == "auto":
            across = along = max(1, self.pensize / 5)
            outline = self.pensize
        return [Vec2D(y * along, -x * across).rotate(tilt) for x, y in self.corners], outline


class Pose(NamedTuple):
    time: float
    point: Point
    angle: float  # in degrees from east; it counts whole turns, so the replay turns the right way
    style: PenStyle


@dataclass(slots=True)
class TurtleMark:
    owner: int
    start: float
    end: float
    points: Sequence[Point]
    colour: str


@dataclass(slots=True)
class Stroke(TurtleMark):
    width: float

    def same_pen(self, other: "Stroke") -> bool:
        return self.colour == other.colour and self.width == other.width


@dataclass(slots=True)
class Fill(TurtleMark):
    pass


@dataclass(slots=True)
class Stamp(TurtleMark):
    pose: Pose


@dataclass(frozen=True)
class Font:
    family: str
    size: float
    styles: frozenset[str]

    @property
    def is_monospace(self) -> bool:
        return any(word in self.family.lower() for word in ("courier", "mono", "consol"))

    @property
    def line_height(self) -> float:
        return 1.15 * self.size

    def width(self, lines: Sequence[str]) -> float:
        if self.is_monospace:
            return max(
                sum(0.6 * self.size if c.isascii() else text_width(c, self.size) for c in line)
                for line in lines
            )
        weight = 1.07 if "bold" in self.styles else 1
        return weight * max(text_width(line, self.size) for line in lines)


@dataclass(slots=True)
class Writing(TurtleMark):
    lines: list[str]
    font: Font
    share_left: float  # how much of the text lies to the left of its point: 0, 0.5 or 1
