"""A turtle's position."""

import math
from typing import Any, TypeAlias

Point: TypeAlias = tuple[float, float]


def direction(degrees: float) -> Point:
    """One step that way. Rounding makes the four right angles exact."""
    angle = math.radians(degrees % 360)
    return round(math.cos(angle), 15), round(math.sin(angle), 15)


class Vec2D(tuple[float, float]):
    """A pair of numbers that adds, subtracts, scales and rotates as a vector."""

    def __new__(cls, x: float, y: float) -> "Vec2D":
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> Point:
        return self[0], self[1]

    def __add__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        """By a number, a longer vector. By a vector, the dot product."""
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> "Vec2D":
        """This vector, turned anticlockwise by so many degrees."""
        cos, sin = direction(angle)
        return Vec2D(self[0] * cos - self[1] * sin, self[0] * sin + self[1] * cos)
