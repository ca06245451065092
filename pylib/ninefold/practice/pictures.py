"""What draws itself: SVG, PNG, a game's position, a matplotlib figure and the turtle's screen."""

import builtins
import io
import re
import sys
from binascii import a2b_base64, b2a_base64
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from ninefold.practice.events import RunEvent

SVG = re.compile(r"\s*(?:<[?!][^>]*>\s*)*<svg(?=[\s>/])")
NAMESPACE = "http://www.w3.org/2000/svg"
PNG = b"\x89PNG"
TURTLE = "ninefold.drawing.turtle"
FIGURE_DPI = 120


class TurtleDrawing(str):
    """SVG that takes the place of the last of its kind."""

    __slots__ = ()


def as_picture(thing: Any) -> RunEvent | None:
    """A picture's text is a data address. A page shows it in an <img>, where no script can run."""
    if isinstance(thing, str):
        return _svg(thing) if SVG.match(thing) else None
    if isinstance(thing, bytes):
        return _png(thing) if thing.startswith(PNG) else None
    kind = type(thing)  # which has no `__getattr__` that would answer to every name
    if hasattr(kind, "_repr_position_"):
        return RunEvent("position", fields=thing._repr_position_())
    for method, draw in ("_repr_svg_", _svg), ("_repr_png_", _png):
        if hasattr(kind, method) and (data := getattr(thing, method)()):
            return draw(data[0] if isinstance(data, tuple) else data)  # it may come with settings
    if hasattr(kind, "savefig"):
        file = io.BytesIO()
        thing.savefig(file, format="png", dpi=FIGURE_DPI, bbox_inches="tight")
        return _png(file.getvalue())
    return None


def _svg(text: str) -> RunEvent:
    from pyexpat import ExpatError, ParserCreate

    opening = SVG.match(text) if isinstance(text, str) else None
    if not opening:
        raise ValueError("an SVG picture is text that begins with <svg")
    fields = {"slot": "turtle"} if isinstance(text, TurtleDrawing) else {}
    # Without this a browser shows nothing, though a web page would not need it.
    if not re.match(r"[^>]*\sxmlns\s*=", text[opening.end() :]):
        text = f'{opening[0]} xmlns="{NAMESPACE}"{text[opening.end() :]}'
    data = text.strip().encode()
    try:
        ParserCreate(namespace_separator=" ").Parse(data, True)
    except ExpatError as error:
        raise ValueError(f"this SVG is not well formed: {error}") from None
    if title := re.search(r"<title>([^<]{1,200})</title>", text):
        from html import unescape

        fields["title"] = unescape(title[1])
    return RunEvent("picture", _address("svg+xml", data), fields)


def _png(data: bytes | str) -> RunEvent:
    data = a2b_base64(data) if isinstance(data, str) else bytes(data)
    if not data.startswith(PNG):
        raise ValueError("these bytes are not a PNG picture")
    return RunEvent("picture", _address("png", data))


def _address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b2a_base64(data, newline=False).decode()}"


def show(thing: object) -> None:
    """Hands it to the run's own `show`, which in a check draws nothing."""
    vars(builtins)["show"](thing)


def start_turtle() -> None:
    if turtle := sys.modules.get(TURTLE):
        turtle.start_drawing(lambda svg: show(TurtleDrawing(svg)))


def show_turtle() -> None:
    if turtle := sys.modules.get(TURTLE):
        turtle.show_drawing()


class TurtleImporter:
    """An import hook that gives our own `turtle`, as Python's needs a window."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name == "turtle" else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules["turtle"] = import_module(TURTLE)
        start_turtle()
