"""The built-in shapes. As in `register_shape`, a shape faces up the y axis."""

from ninefold.drawing.turtle.vector import Point, Vec2D


def _mirrored(*right_side: Point) -> tuple[Point, ...]:
    return (*right_side, *((-x, y) for x, y in reversed(right_side) if x))


_HEAD = (0, 16), (2.5, 14), (2, 9.5)
_FRONT_LEG = (4, 7.5), (7.5, 9.5), (9.5, 7.5), (6.3, 4.5)
_BACK_LEG = (5.8, -2.5), (8.5, -6), (6.5, -8), (3.8, -5)

SHAPES: dict[str, tuple[Point, ...]] = {
    "arrow": _mirrored((0, 10), (10, 0)),
    "blank": (),
    "circle": tuple(Vec2D(10, 0).rotate(angle) for angle in range(0, 360, 15)),
    "classic": _mirrored((0, 0), (5, -9), (0, -7)),
    "square": _mirrored((10, 10), (10, -10)),
    "triangle": _mirrored((0, 11.55), (10, -5.77)),
    "turtle": _mirrored(*_HEAD, *_FRONT_LEG, (7, 1), *_BACK_LEG, (1, -6), (0, -9)),
}
