"""The Turtle class. Its state is all in `_body`, so a subclass may use any other names."""

import copy
from collections import deque
from typing import Self

from ninefold.drawing.turtle.body import TurtleBody
from ninefold.drawing.turtle.errors import DESKTOP_ONLY, NO_EVENTS, unavailable
from ninefold.drawing.turtle.marking import TurtleMarks
from ninefold.drawing.turtle.marks import PenStyle
from ninefold.drawing.turtle.moving import TurtleMoves
from ninefold.drawing.turtle.styling import TurtleStyles, find_shape
from ninefold.drawing.turtle.window import Screen, TurtleScreen


class RawTurtle(TurtleMoves, TurtleStyles, TurtleMarks):
    """A turtle on the screen that it is given."""

    def __init__(
        self,
        canvas: TurtleScreen | None = None,
        shape: str = "classic",
        undobuffersize: int | None = 1000,
        visible: bool = True,
    ) -> None:
        self.screen = Screen() if canvas is None else canvas
        if not isinstance(self.screen, TurtleScreen):
            raise TypeError(f"a RawTurtle draws on Screen(), not on {canvas!r:.60}")
        corners = find_shape(self.screen._canvas, shape)
        style = PenStyle(shown=bool(visible), shape=shape, corners=corners)
        self._body = TurtleBody(self.screen._canvas, style, undobuffersize)
        self.screen._turtles.append(self)

    def clear(self) -> None:
        """Remove what this turtle drew. It stays where it is."""
        self._body.clear()

    def reset(self) -> None:
        """Remove what this turtle drew, and send it home with a new pen."""
        self._body.reset()

    def clone(self) -> Self:
        """Another turtle in the same place, with the same heading and pen."""
        twin, body = copy.copy(self), self._body
        twin._body = TurtleBody(body.canvas, body.style, body.past.maxlen)
        twin._body.point, twin._body.angle = body.point, body.angle
        twin._body.full_circle = body.full_circle
        twin._body.note_pose()
        self.screen._turtles.append(twin)
        return twin

    def undo(self) -> None:
        """Take back the last action."""
        self._body.undo()

    def undobufferentries(self) -> int:
        """How many actions can be taken back."""
        return len(self._body.past)

    def setundobuffer(self, size: int | None) -> None:
        """Forget the actions so far, and remember this many from now on."""
        self._body.past = deque(maxlen=max(0, size or 0))

    def getscreen(self) -> TurtleScreen:
        """The screen that the turtle draws on."""
        return self.screen

    def getturtle(self) -> Self:
        """The turtle itself."""
        return self

    getpen = getturtle

    onclick = unavailable("onclick", NO_EVENTS)
    ondrag = unavailable("ondrag", NO_EVENTS)
    onrelease = unavailable("onrelease", NO_EVENTS)
    begin_poly = unavailable("begin_poly", DESKTOP_ONLY)
    end_poly = unavailable("end_poly", DESKTOP_ONLY)
    get_poly = unavailable("get_poly", DESKTOP_ONLY)
    poly = unavailable("poly", DESKTOP_ONLY)
    get_shapepoly = unavailable("get_shapepoly", DESKTOP_ONLY)
    shapetransform = unavailable("shapetransform", DESKTOP_ONLY)
    shearfactor = unavailable("shearfactor", DESKTOP_ONLY)


class Turtle(RawTurtle):
    """A turtle that starts at (0, 0), facing east, with its pen down."""

    def __init__(
        self, shape: str = "classic", undobuffersize: int | None = 1000, visible: bool = True
    ) -> None:
        super().__init__(None, shape, undobuffersize, visible)
