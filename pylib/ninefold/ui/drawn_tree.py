"""A few levels of a tree, as rows of small boards joined by curves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from ninefold.ui.markup import Content, Html, tag

T = TypeVar("T")

WIDTH = 9  # the most nodes that fit across a phone


@dataclass(frozen=True)
class TreeNode:
    content: Html
    edge: str = ""  # the class of the curve that leads to it
    opened: bool = False  # whether the next row hangs from it


@dataclass(frozen=True)
class TreeRow:
    nodes: Sequence[TreeNode]
    caption: Content = None


def around(items: Sequence[T], index: int, width: int = WIDTH) -> Sequence[T]:
    """As many items as fit in a row, with the one at `index` among them."""
    first = max(0, min(index - width // 2, len(items) - width))
    return items[first : first + width]


def drawn_tree(rows: Sequence[TreeRow], height: int, label: str) -> Html:
    """Room is kept for `height` rows, so that what is below never moves."""
    drawn = []
    parent = WIDTH / 2  # across the page, in nodes
    for depth, row in enumerate(rows):
        left = max(0, min(parent - len(row.nodes) / 2, WIDTH - len(row.nodes)))
        placed = [(left + index + 0.5, node) for index, node in enumerate(row.nodes)]
        if depth:
            curves = (
                tag(f"path.edge.{node.edge}", d=f"M{parent:g} 0C{parent:g} .7 {x:g} .3 {x:g} 1")
                for x, node in sorted(placed, key=lambda pair: pair[1].opened)
            )
            box = {"viewBox": f"0 0 {WIDTH} 1", "preserveAspectRatio": "none"}
            drawn.append(tag("svg.edges", curves, **box, aria_hidden=True))
        nodes = tag("div.nodes", (node.content for node in row.nodes), style=f"--left:{left:g}")
        caption = row.caption and tag("div.caption", row.caption)
        drawn.append(tag("div.level", nodes, caption))
        parent = next((x for x, node in placed if node.opened), parent)
    levels = tag("div.levels", drawn, style=f"--height:{height}")
    return tag("div.drawn-tree", levels, role="group", aria_label=label)
