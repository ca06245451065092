"""The screen that turtles draw on, and that sends the picture."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ninefold.drawing.turtle.canvas import MONITOR, Canvas
from ninefold.drawing.turtle.colours import Colour, read_colour, report_colour
from ninefold.drawing.turtle.errors import (
    DESKTOP_ONLY,
    NO_EVENTS,
    TurtleGraphicsError,
    finite,
    unavailable,
    within,
)
from ninefold.drawing.turtle.moving import read_point
from ninefold.drawing.turtle.replay import render
from ninefold.drawing.turtle.styling import MAX_SIZE
from ninefold.drawing.turtle.vector import Point

MODES = ("standard", "logo", "world")
MIN_WINDOW = 40
MAX_TITLE = 200


class TurtleScreen:
    """Most settings are reported if the method is given no value."""

    def __init__(self, show: Callable[[str], object]) -> None:
        self._show = show
        self._canvas = Canvas()
        self._turtles: list[Any] = []
        self._unnamed: Any = None  # the turtle that the module's own functions move
        self._scroll_size = (400, 300)

    def bgcolor(self, *args: Any) -> Colour | None:
        """The colour of the background."""
        canvas = self._canvas
        if not args:
            return report_colour(canvas.background, canvas.colormode)
        canvas.background = read_colour(args, canvas.colormode) or "white"
        canvas.changed = True
        return None

    def colormode(self, cmode: float | None = None) -> float | None:
        """Whether red, green and blue go up to 1.0 or to 255."""
        if cmode is None:
            return self._canvas.colormode
        if cmode not in (1, 255):
            raise TurtleGraphicsError(f"the color mode is 1.0 or 255, not {cmode!r:.60}")
        self._canvas.colormode = 255 if cmode == 255 else 1.0
        return None

    def title(self, titlestring: str) -> None:
        """Name the picture."""
        self._canvas.title = str(titlestring)[:MAX_TITLE]
        self._canvas.changed = True

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: object = None, starty: object = None
    ) -> None:
        """Fix the picture's frame, in pixels or as fractions of a monitor."""
        self._canvas.window = _window_side(width, MONITOR[0]), _window_side(height, MONITOR[1])
        self._canvas.set_frame()

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: Any = None
    ) -> tuple[int, int] | None:
        """The area that a desktop window scrolls over. Only `bg` changes the picture."""
        if canvwidth is None and canvheight is None and bg is None:
            return self._scroll_size
        self._scroll_size = canvwidth or self._scroll_size[0], canvheight or self._scroll_size[1]
        if bg is not None:
            self.bgcolor(bg)
        return None

    def window_width(self) -> int:
        """The width that `setup` gave."""
        return self._canvas.window[0]

    def window_height(self) -> int:
        """The height that `setup` gave."""
        return self._canvas.window[1]

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Give coordinates to the lower left and upper right corners."""
        (left, bottom), (right, top) = read_point(llx, lly), read_point(urx, ury)
        if not all(1e-100 < abs(side) < 1e100 for side in (right - left, top - bottom)):
            raise TurtleGraphicsError("the world needs a width and a height, and not huge ones")
        if self._canvas.mode != "world":
            self.mode("world")
        self._canvas.world = (left, bottom, right, top)
        self._canvas.set_frame()

    def mode(self, mode: str | None = None) -> str | None:
        """In "logo" mode, heading 0 is north and headings run clockwise. It resets all turtles."""
        if mode is None:
            return self._canvas.mode
        if mode.lower() not in MODES:
            raise TurtleGraphicsError(f"the mode is one of {', '.join(MODES)}, not {mode!r:.60}")
        self._canvas.mode = mode.lower()
        if self._canvas.mode != "world":
            self._canvas.world, self._canvas.scale = None, (1, 1)
        self.resetscreen()
        return None

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        """With 0, what follows appears at once. Above 1, it is drawn that many times faster."""
        if n is None:
            return self._canvas.tracer
        self._canvas.tracer = abs(int(n))
        self.delay(delay)
        return None

    @contextmanager
    def no_animation(self) -> Iterator[None]:
        """What a `with` block draws appears at once."""
        before, self._canvas.tracer = self._canvas.tracer, 0
        try:
            yield
        finally:
            self._canvas.tracer = before

    def delay(self, delay: int | None = None) -> int | None:
        """The pace of all turtles: 20 takes twice as long as the usual 10."""
        if delay is None:
            return self._canvas.delay
        self._canvas.delay = int(within(delay, "the delay", 0, MAX_SIZE))
        return None

    def update(self) -> None:
        """Nothing is needed: every picture holds all that has been drawn."""

    def clearscreen(self) -> None:
        """Remove every drawing and every turtle, and make the background white."""
        for turtle in self._turtles:
            turtle._body.clear()
        self._turtles, self._unnamed = [], None
        self._canvas.wipe()

    def resetscreen(self) -> None:
        """Reset every turtle."""
        for turtle in self._turtles:
            turtle._body.reset()

    def turtles(self) -> list[Any]:
        """The turtles on the screen."""
        return list(self._turtles)

    def register_shape(self, name: str, shape: Iterable[Point] | None = None) -> None:
        """Add a shape, from the corners of a polygon that faces up the y axis."""
        if shape is None or isinstance(shape, str):
            raise TurtleGraphicsError("a shape cannot be an image here: give a polygon's corners")
        self._canvas.shapes[name] = tuple(
            (within(x, "x", -MAX_SIZE, MAX_SIZE), within(y, "y", -MAX_SIZE, MAX_SIZE))
            for x, y in map(read_point, shape)
        )

    def getshapes(self) -> list[str]:
        """The names of the shapes."""
        return sorted(self._canvas.shapes)

    def textinput(self, title: str, prompt: str) -> str:
        """Ask for a line of text."""
        return input(f"{str(prompt or title).rstrip()} ")

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Ask until the answer is a number in the range. An empty answer gives the default."""
        while answer := self.textinput(title, prompt).strip():
            try:
                number = float(answer)
            except ValueError:
                number = math.nan
            if not math.isfinite(number):
                print("Type a number.")
            elif minval is not None and number < minval:
                print(f"The least is {minval}.")
            elif maxval is not None and number > maxval:
                print(f"The most is {maxval}.")
            else:
                return number
        return None if default is None else float(default)

    def mainloop(self) -> None:
        """Show the drawing so far, and return."""
        canvas = self._canvas
        if canvas.changed:
            picture = render(canvas)
            for owner, track in canvas.tracks.items():
                canvas.tracks[owner] = [track[-1]._replace(time=canvas.clock)]
            canvas.changed, canvas.shown_until = False, canvas.clock
            self._show(picture)

    clear = clearscreen
    reset = resetscreen
    addshape = register_shape
    done = exitonclick = bye = mainloop

    listen = unavailable("listen", NO_EVENTS)
    onkey = unavailable("onkey", NO_EVENTS)
    onkeypress = unavailable("onkeypress", NO_EVENTS)
    onkeyrelease = unavailable("onkeyrelease", NO_EVENTS)
    onclick = unavailable("onclick", NO_EVENTS)
    onscreenclick = unavailable("onscreenclick", NO_EVENTS)
    ontimer = unavailable("ontimer", NO_EVENTS)
    bgpic = unavailable("bgpic", DESKTOP_ONLY)
    getcanvas = unavailable("getcanvas", DESKTOP_ONLY)
    save = unavailable("save", DESKTOP_ONLY)


def _window_side(size: float, monitor: int) -> int:
    size = finite(size, "a side of the window")
    if isinstance(size, float) and 0 < size <= 1:
        size *= monitor
    return round(within(size, "a side of the window", MIN_WINDOW, MAX_SIZE))


_screen = TurtleScreen(lambda picture: None)


def Screen() -> TurtleScreen:  # noqa: N802
    """The one screen."""
    return _screen


def start_drawing(show: Callable[[str], object]) -> None:
    """Begin a blank screen with no turtles, whose pictures go to `show` as SVG."""
    global _screen
    _screen = TurtleScreen(show)


def show_drawing() -> None:
    """Send the whole picture if anything has changed, with only what is new animated."""
    TurtleScreen.mainloop(_screen)
