"""A tree drawn whole, or as much of it as fits around one route down it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Generic, TypeVar

from ninefold.ui.controls import Ui
from ninefold.ui.drawn_tree import WIDTH, around
from ninefold.ui.markup import Content, Html, join, selector, tag

N = TypeVar("N")

NODE_HEIGHT = 0.62  # of a level's, as in the stylesheet. The edges have the rest


@dataclass(eq=False)
class _Placed:
    node: Any
    depth: int
    children: list["_Placed"] = field(default_factory=list)
    hidden: int = 0  # how many children are left out
    x: float = 0

    def walk(self) -> Iterator["_Placed"]:
        yield self
        for child in self.children:
            yield from child.walk()


class TreeDiagram(ABC, Generic[N]):
    widest = WIDTH  # the most nodes in a level
    levels = 5
    parent_slots = 1  # how much wider than a leaf a node with children is
    kind = "boards"  # its class in the stylesheet
    has_buttons = False
    ui: Ui

    @abstractmethod
    def children(self, node: N) -> Sequence[N]: ...

    @abstractmethod
    def node(self, node: N) -> Content: ...

    @abstractmethod
    def stage(self, node: N) -> str:
        """Such as waiting, open, current or done. It styles the curve that leads to the node."""

    def draw(self, root: N, route: Sequence[int], label: str) -> Html:
        """`route` has the index of a child at each level. Its end is always in the picture."""
        above = max(0, len(route) + 1 - self.levels)
        for index in route[:above]:
            root = self.children(root)[index]
        levels = self._unfold(root, route[above:])
        nodes = list(levels[0][0].walk())
        width = _spread_out(levels, self._tips(nodes), self.widest)
        curves = (
            tag(f"path.edge.{self._edge(child.node)}", d=_curve(parent, child))
            for parent in nodes
            for child in parent.children
        )
        box = {"viewBox": "0 0 1 1", "preserveAspectRatio": "none"}
        edges = tag("svg.edges", tag("g", curves), **box, aria_hidden=True)
        canvas = tag("div.canvas", edges, map(self._twig, nodes))
        sizes = {f"over_{count}": width > count for count in (9, 15, 27)}
        diagram = tag(
            selector(f"div.tree-diagram.scrolls.{self.kind}", **sizes),
            above > 0 and tag("p.above", self.ui.say("tree.above", count=above)),
            canvas,
            style=f"--width:{width};--levels:{len(levels)}",
            role="group",
            aria_label=label,
            data_grid=self.has_buttons and len(nodes),
            tabindex=0 if width > WIDTH and not self.has_buttons else None,  # to scroll it
        )
        is_partial = any(node.hidden for node in nodes)
        return join(diagram, is_partial and tag("p.key", self.ui.say("tree.key_more")))

    def _unfold(self, root: N, route: Sequence[int]) -> list[list[_Placed]]:
        """A level that is too wide keeps only the children of the route, or of its first node."""
        chosen = _Placed(root, 0)
        levels = [[chosen]]
        for depth in range(1, self.levels + 1):
            families = [(parent, self.children(parent.node)) for parent in levels[-1]]
            fits = sum(len(family) for _, family in families) <= self.widest
            on_route = next((f for parent, f in families if parent is chosen), ())
            opened = chosen if on_route else next((p for p, f in families if f), None)
            index = route[depth - 1] if on_route and depth <= len(route) else 0
            for parent, family in families:
                shown = depth < self.levels and (fits or parent is opened)
                indexes = around(range(len(family)), index, self.widest) if shown else ()
                parent.children = [_Placed(family[at], depth) for at in indexes]
                parent.hidden = len(family) - len(indexes)
                if parent is opened and indexes:
                    chosen = parent.children[index - indexes[0]]
            if not (level := [child for parent in levels[-1] for child in parent.children]):
                break
            levels.append(level)
        return levels

    def _tips(self, nodes: list[_Placed]) -> dict[_Placed, int]:
        """The nodes with none drawn below them, and the slots that each needs across."""
        alone = {node.children[0] for node in nodes if len(node.children) == 1}
        tips = (node for node in nodes if not node.children)
        return {tip: self.parent_slots if tip.hidden or tip in alone else 1 for tip in tips}

    def _edge(self, node: N) -> str:
        stage = self.stage(node)
        return "taken" if stage in ("open", "current") else stage

    def _twig(self, placed: _Placed) -> Html:
        words = self.ui.say("tree.more", count=placed.hidden)
        more = placed.hidden > 0 and tag(
            "span.more", f"⋯{placed.hidden:,}", role="img", aria_label=words
        )
        place = f"--place:{placed.x:.2f};--depth:{placed.depth}"
        return tag("div.twig", self.node(placed.node), more, style=place, data_depth=placed.depth)


def _spread_out(levels: list[list[_Placed]], tips: dict[_Placed, int], widest: int) -> int:
    """Sets each node above the middle of its children, if there is room. Gives the width."""
    wanted_width = sum(tips.values())
    width = min(wanted_width, widest)
    for (tip, slots), end in zip(tips.items(), accumulate(tips.values()), strict=True):
        tip.x = (end - slots / 2) * width / wanted_width
    for level in reversed(levels):
        wanted = [(n.children[0].x + n.children[-1].x) / 2 if n.children else n.x for n in level]
        # Nodes are a unit apart exactly when these never fall. Pushing both ways keeps the balance.
        slack = [max(0, min(x - at - 0.5, width - len(level))) for at, x in enumerate(wanted)]
        rightward, leftward = accumulate(slack, max), list(accumulate(slack[::-1], min))[::-1]
        for at, pushed in enumerate(zip(rightward, leftward, strict=True)):
            level[at].x = at + 0.5 + sum(pushed) / 2
    return width


def _curve(parent: _Placed, child: _Placed) -> str:
    top, bottom = parent.depth + NODE_HEIGHT, child.depth
    middle = (top + bottom) / 2
    x, to = f"{parent.x:.2f}", f"{child.x:.2f}"
    return f"M{x} {top:g}C{x} {middle + 0.04:g} {to} {middle - 0.04:g} {to} {bottom}"
