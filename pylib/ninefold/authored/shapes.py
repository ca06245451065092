"""A reader's SVG as data, and back. Only plain shapes survive, so it can run and fetch nothing."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ninefold.drawing.svg import element, escape

TAGS = ("g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "tspan")
ATTRIBUTE = re.compile(
    r"[cdr]?[xy]|[xy][12]|[dr]|width|height|points|transform|opacity|(fill|stroke)(-[a-z]+)?"
    r"|font-(size|weight|style|family)|text-anchor|dominant-baseline"
)
# Brackets only after these names, which rules out url(…) however it is spelt.
VALUE = re.compile(
    r"([\w\s#%.,+'/)-]|(?<![\w-])(var|rgba?|hsla?|translate|rotate|scale|matrix) ?\()*"
)
MAX_SHAPES, MAX_DEPTH = 2_000, 20


@dataclass(frozen=True)
class Shape:
    tag: str
    attributes: dict[str, str]
    text: str
    depth: int  # how many shapes it is inside


def shapes_in(svg: str) -> tuple[Shape, ...]:
    """All of them, allowed or not, in order. The markup must be well formed."""
    from xml.etree.ElementTree import fromstring  # the page's own worker does without it

    def walk(parent: Any, depth: int) -> Iterator[Shape]:
        for child in parent if depth < MAX_DEPTH else ():
            yield Shape(child.tag.rpartition("}")[2], child.attrib, child.text or "", depth)
            yield from walk(child, depth + 1)

    return tuple(walk(fromstring(f"<svg>{svg}</svg>"), 0))[:MAX_SHAPES]


def left_out(shapes: Sequence[Shape]) -> list[str]:
    """The names of the tags and attributes that `as_svg` drops."""
    tags = {f"<{shape.tag}>" for shape in shapes if shape.tag not in TAGS}
    kept = (shape for shape in shapes if shape.tag in TAGS)
    return sorted(tags.union(*(one.attributes.keys() - _allowed(one).keys() for one in kept)))


def as_svg(shapes: Sequence[Shape]) -> str:
    inside: dict[int, str] = {}  # the markup of the later shapes, by depth
    for shape in reversed(shapes):
        content = escape(shape.text) + inside.pop(shape.depth + 1, "")
        # A tag that is not allowed is dropped, but not the shapes in it.
        drawn = element(shape.tag, content, **_allowed(shape)) if shape.tag in TAGS else ""
        unwrapped = content.removeprefix(escape(shape.text))
        inside[shape.depth] = (drawn or unwrapped) + inside.get(shape.depth, "")
    return inside.get(0, "")


def _allowed(shape: Shape) -> dict[str, str]:
    pairs = shape.attributes.items()
    return {
        name: text for name, text in pairs if ATTRIBUTE.fullmatch(name) and VALUE.fullmatch(text)
    }
