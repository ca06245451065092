"""Colours as Tk reads them. A turtle keeps the name that it was given, or else "#rrggbb"."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from ninefold.drawing.turtle.colour_names import NAMED
from ninefold.drawing.turtle.errors import TurtleGraphicsError

Colour: TypeAlias = str | tuple[float, ...]

HEX = re.compile("#(?:[0-9a-f]{3}){1,4}")
GREY = re.compile("gr[ae]y(100|[1-9]?[0-9])")
SHADES = {"2": 0.932, "3": 0.804, "4": 0.548}  # "red3" is "red1" at this brightness


def read_colour(arguments: tuple[Any, ...], mode: float) -> str:
    """The colour in a call's arguments: a string, three numbers, or a tuple of them."""
    given = arguments[0] if len(arguments) == 1 else arguments
    if isinstance(given, str):
        paint(given)
        return given
    try:
        red, green, blue = (round(part * (255 / mode)) for part in given)
    except (TypeError, ValueError, OverflowError):
        raise TurtleGraphicsError(
            f"a color is a name or three numbers, not {given!r:.60}"
        ) from None
    if not all(0 <= part <= 255 for part in (red, green, blue)):
        advice = "; for numbers up to 255, call colormode(255) first" if mode == 1 else ""
        raise TurtleGraphicsError(f"bad color {given}: each number must be 0 to {mode}{advice}")
    return _as_hex((red, green, blue))


def report_colour(colour: str, mode: float) -> Colour:
    """What `pencolor()` returns: a name as it was given, or else three numbers."""
    if not colour.startswith("#"):
        return colour
    return tuple(part * mode / 255 for part in _parts(colour))


@lru_cache(maxsize=1024)
def paint(colour: str) -> str:
    """The colour for SVG. The empty name is transparent."""
    name = colour.lower().replace(" ", "")
    if not colour:
        return "none"
    if name in NAMED:
        return NAMED[name]
    if HEX.fullmatch(colour.lower()):
        return _as_hex(_parts(colour))
    if grey := GREY.fullmatch(name):
        return _as_hex([int(int(grey[1]) * 2.55 + 0.5)] * 3)
    if name[-1:] in SHADES and (brightest := NAMED.get(name[:-1] + "1")):
        return _as_hex(round(part * SHADES[name[-1]]) for part in _parts(brightest))
    raise TurtleGraphicsError(f"there is no color called {colour!r:.60}")


def _parts(code: str) -> list[int]:
    size = len(code) // 3
    return [int((code[start : start + size] * 2)[:2], 16) for start in range(1, len(code), size)]


def _as_hex(parts: Iterable[int]) -> str:
    return "#" + bytes(parts).hex()
