"""A turtle's methods for its pen and its own looks. Most report the setting if given no value."""

from typing import Any

from ninefold.drawing.turtle.body import TurtleBody
from ninefold.drawing.turtle.canvas import Canvas
from ninefold.drawing.turtle.colours import Colour, read_colour, report_colour
from ninefold.drawing.turtle.errors import TurtleGraphicsError, finite, within
from ninefold.drawing.turtle.marks import PenStyle
from ninefold.drawing.turtle.vector import Point

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
RESIZE_MODES = ("auto", "user", "noresize")
PEN_SETTINGS = PenStyle._fields[:-2]
MAX_SIZE = 100_000


class TurtleStyles:
    _body: TurtleBody

    def penup(self) -> None:
        """Move without drawing from now on."""
        self._body.restyle(pendown=False)

    def pendown(self) -> None:
        """Draw when moving from now on."""
        self._body.restyle(pendown=True)

    def isdown(self) -> bool:
        """Whether moving draws."""
        return self._body.style.pendown

    def pensize(self, width: float | None = None) -> float | None:
        """The width of lines."""
        if width is None:
            return self._body.style.pensize
        _change(self._body, pensize=width)
        return None

    def speed(self, speed: float | str | None = None) -> int | None:
        """From 1, the slowest, to 10. The fastest of all is 0."""
        if speed is None:
            return self._body.style.speed
        _change(self._body, speed=speed)
        return None

    def pencolor(self, *args: Any) -> Colour | None:
        """The colour of lines: a name, "#rrggbb", or red, green and blue."""
        if not args:
            return report_colour(self._body.style.pencolor, self._body.canvas.colormode)
        self._body.restyle(pencolor=read_colour(args, self._body.canvas.colormode))
        return None

    def fillcolor(self, *args: Any) -> Colour | None:
        """The colour of fills."""
        if not args:
            return report_colour(self._body.style.fillcolor, self._body.canvas.colormode)
        self._body.restyle(fillcolor=read_colour(args, self._body.canvas.colormode))
        return None

    def color(self, *args: Any) -> tuple[Colour, Colour] | None:
        """One colour for lines and fills, or one for each."""
        style, mode = self._body.style, self._body.canvas.colormode
        if not args:
            return report_colour(style.pencolor, mode), report_colour(style.fillcolor, mode)
        line, fill = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        self._body.restyle(pencolor=read_colour(line, mode), fillcolor=read_colour(fill, mode))
        return None

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> dict[str, Any] | None:
        """Several settings at once."""
        if not pen and not pendict:
            return {name: getattr(self._body.style, name) for name in PEN_SETTINGS}
        _change(self._body, **(pen or {}) | pendict)
        return None

    def hideturtle(self) -> None:
        """Make the turtle invisible. It still draws."""
        self._body.restyle(shown=False)

    def showturtle(self) -> None:
        """Make the turtle visible."""
        self._body.restyle(shown=True)

    def isvisible(self) -> bool:
        """Whether the turtle can be seen."""
        return self._body.style.shown

    def shape(self, name: str | None = None) -> str | None:
        """One of "arrow", "turtle", "circle", "square", "triangle" and "classic"."""
        body = self._body
        if name is None:
            return body.style.shape
        body.restyle(shape=name, corners=find_shape(body.canvas, name))
        return None

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> tuple[float, float, float] | None:
        """How many times wider and longer the turtle is, and the width of its outline."""
        style = self._body.style
        if stretch_wid is None and stretch_len is None and outline is None:
            return *style.stretchfactor, style.outline
        across, along = style.stretchfactor if stretch_wid is None else (stretch_wid, stretch_wid)
        _change(
            self._body,
            resizemode="user",
            stretchfactor=(across, along if stretch_len is None else stretch_len),
            outline=style.outline if outline is None else outline,
        )
        return None

    def resizemode(self, rmode: str | None = None) -> str | None:
        """Whether the turtle's size follows `shapesize` ("user"), the pen ("auto"), or nothing."""
        if rmode is None:
            return self._body.style.resizemode
        _change(self._body, resizemode=rmode.lower())
        return None

    def tiltangle(self, angle: float | None = None) -> float | None:
        """The angle between the turtle's shape and its heading."""
        if angle is None:
            return self._body.style.tilt / _tilt_unit(self._body) % self._body.full_circle
        tilt = finite(angle, "the angle") * _tilt_unit(self._body)
        _change(self._body, resizemode="user", tilt=tilt)
        return None

    def tilt(self, angle: float) -> None:
        """Turn the turtle's shape, but not its heading."""
        tilt = self._body.style.tilt + finite(angle, "the angle") * _tilt_unit(self._body)
        _change(self._body, resizemode="user", tilt=tilt)

    pu = up = penup
    pd = down = pendown
    width = pensize
    ht = hideturtle
    st = showturtle
    turtlesize = shapesize
    settiltangle = tiltangle


def find_shape(canvas: Canvas, name: str) -> tuple[Point, ...]:
    if name not in canvas.shapes:
        known = ", ".join(sorted(canvas.shapes))
        raise TurtleGraphicsError(f"there is no shape called {name!r:.60}; choose from {known}")
    return canvas.shapes[name]


def _tilt_unit(body: TurtleBody) -> float:
    return (-360 if body.canvas.mode == "logo" else 360) / body.full_circle


def _change(body: TurtleBody, /, **settings: Any) -> None:
    body.restyle(**{name: _checked(body, name, value) for name, value in settings.items()})


def _checked(body: TurtleBody, name: str, value: Any) -> object:
    match name:
        case "shown" | "pendown":
            return bool(value)
        case "pencolor" | "fillcolor":
            return read_colour((value,), body.canvas.colormode)
        case "pensize" | "outline":
            return within(value, "the width", 0, MAX_SIZE)
        case "speed":
            return _read_speed(value)
        case "tilt":
            return finite(value, "the angle") % 360
        case "stretchfactor":
            across, along = value if isinstance(value, tuple | list) else (value, value)
            if across == 0 or along == 0:
                raise TurtleGraphicsError("a shape cannot be stretched by 0")
            return tuple(within(by, "the stretch", -MAX_SIZE, MAX_SIZE) for by in (across, along))
        case "resizemode" if value in RESIZE_MODES:
            return value
    raise TurtleGraphicsError(f"a pen cannot have {name}={value!r:.60}")


def _read_speed(speed: float | str) -> int:
    if not isinstance(speed, str):
        return round(speed) if 0.5 < speed < 10.5 else 0
    if speed not in SPEEDS:
        raise TurtleGraphicsError(f"a speed is a number or one of {', '.join(SPEEDS)}")
    return SPEEDS[speed]
