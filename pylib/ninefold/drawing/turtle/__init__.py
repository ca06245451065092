"""Turtle graphics without a window: the drawing is recorded, and sent as an SVG that replays it.

A reader's `import turtle` gives this package, so no module in it is named like a function.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from ninefold.drawing.turtle.errors import Terminator, TurtleGraphicsError
from ninefold.drawing.turtle.vector import Vec2D
from ninefold.drawing.turtle.whole_turtle import RawTurtle, Turtle
from ninefold.drawing.turtle.window import Screen, TurtleScreen
from ninefold.drawing.turtle.window import show_drawing as show_drawing
from ninefold.drawing.turtle.window import start_drawing as start_drawing

Pen, RawPen = Turtle, RawTurtle


def _unnamed_turtle() -> object:
    screen = Screen()
    if screen._unnamed is None:
        screen._unnamed = Turtle()
    return screen._unnamed


def _as_function(method: Callable[..., Any], owner: Callable[[], object]) -> Callable[..., Any]:
    @wraps(method, assigned=("__name__", "__doc__"))
    def function(*args: Any, **kwargs: Any) -> Any:
        return method(owner(), *args, **kwargs)

    del function.__wrapped__  # or `help` would list `self` as a parameter
    return function


# Every method is also a function. Where both have the name, as with `clear`, it is the turtle's.
_FUNCTIONS = {
    name: _as_function(getattr(kind, name), owner)
    for kind, owner in ((TurtleScreen, Screen), (Turtle, _unnamed_turtle))
    for name in dir(kind)
    if not name.startswith("_")
}
globals().update(_FUNCTIONS)

__all__ = [
    "Pen",
    "RawPen",
    "RawTurtle",
    "Screen",
    "Terminator",
    "Turtle",
    "TurtleGraphicsError",
    "TurtleScreen",
    "Vec2D",
]
__all__ += _FUNCTIONS
