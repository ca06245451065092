"""The module's errors, and the checks on what a learner passes in."""

import math
from collections.abc import Callable
from typing import Any, NoReturn


class TurtleGraphicsError(Exception):
    """The turtle cannot do what it was asked."""


class Terminator(Exception):
    """Never raised, as no window can close. Programs written for the desktop catch it."""


def finite(value: Any, what: str) -> float:
    """The value as a number. An int stays one, so that it prints as it was given."""
    if isinstance(value, str) or not hasattr(value, "__float__"):
        raise TypeError(f"{what} must be a number, not {value!r:.60}")
    if not math.isfinite(value):
        raise TurtleGraphicsError(f"{what} must be a finite number, not {value}")
    return value if isinstance(value, int) else float(value)


def within(value: Any, what: str, least: float, most: float) -> float:
    number = finite(value, what)
    if not least <= number <= most:
        raise TurtleGraphicsError(f"{what} must be from {least:,} to {most:,}, not {value}")
    return number


def unavailable(name: str, reason: str) -> Callable[..., NoReturn]:
    """A method of the desktop's turtle that only says why it is missing."""

    def refuse(*args: object, **kwargs: object) -> NoReturn:
        raise TurtleGraphicsError(f"{name}() does not work here: {reason}")

    refuse.__name__ = refuse.__qualname__ = name
    return refuse


NO_EVENTS = "the drawing is a picture, so it cannot react to keys, clicks or timers"
DESKTOP_ONLY = "only Python on a desktop has it"
