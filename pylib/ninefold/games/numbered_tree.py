"""A tree with a number at each leaf. A move chooses a child, and the first player wants it high."""

from collections.abc import Sequence
from typing import Self

from ninefold.games.game import Game
from ninefold.games.leaves import (
    Route,
    Tree,
    branches_of,
    leaves_of,
    nodes_of,
    read_tree,
    subtree,
    tree_text,
)
from ninefold.options import Options

TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]"
LEGIBLE = 12  # leaves. A drawing of more has no numbers


class NumberedTree(Game[Route], version=2):
    players = (
        {"en": "Max", "zh-Hans": "极大方", "zh-Hant": "極大方"},
        {"en": "Min", "zh-Hans": "极小方", "zh-Hant": "極小方"},
    )

    def __init__(self, leaves: str = TEXTBOOK) -> None:
        self.tree = read_tree(leaves)

    @classmethod
    def from_options(cls, options: Options) -> Self:
        with options.about("leaves"):
            return cls(options.text("leaves", TEXTBOOK))

    def start(self) -> Route:
        return ()

    def to_move(self, position: Route) -> str:
        return "XO"[len(position) % 2]

    def moves(self, position: Route) -> Sequence[str]:
        return [str(index + 1) for index in range(len(branches_of(self.at(position))))]

    def play(self, position: Route, move: str) -> Route:
        return *position, int(move) - 1

    def score(self, position: Route) -> tuple[int, int]:
        leaf = self.at(position)
        return (max(leaf, 0), max(-leaf, 0)) if isinstance(leaf, int) else (0, 0)

    def evaluate(self, position: Route) -> float:
        """The mean of the leaves below."""
        leaves = leaves_of(self.at(position))
        return sum(leaves) / len(leaves) * (-1 if len(position) % 2 else 1)

    def size(self, position: Route) -> int:
        return len(list(nodes_of(self.at(position))))

    def text(self, position: Route) -> str:
        route = ",".join(str(index + 1) for index in position)
        return f"{route}: {tree_text(self.at(position))}".removeprefix(": ")

    def svg(self, position: Route) -> str:
        """What is left of the tree."""
        nodes = list(nodes_of(self.at(position)))
        leaves = [(route, node) for route, node in nodes if isinstance(node, int)]
        slot, drop = 96 / len(leaves), 66 / (max(len(route) for route, _ in nodes) or 1)
        across: dict[Route, list[float]] = {}
        for index, (route, _) in enumerate(leaves):
            for depth in range(len(route) + 1):
                across.setdefault(route[:depth], []).append(2 + (index + 0.5) * slot)

        def place(route: Route) -> tuple[float, float]:
            middle = (across[route][0] + across[route][-1]) / 2
            return round(middle, 1), round(8 + drop * len(route) if len(nodes) > 1 else 30, 1)

        edges = "".join("M{} {}L{} {}".format(*place(r[:-1]), *place(r)) for r, _ in nodes[1:])
        size = min(30, 1.3 * slot / max(2, *(len(str(leaf)) for _, leaf in leaves)))
        numbers = (
            '<text x="{}" y="{}" dy="1.1em">{}</text>'.format(*place(route), leaf)
            for route, leaf in (leaves if len(leaves) <= LEGIBLE else ())
        )
        return (
            f'<path d="{edges}" fill="none" stroke="var(--faint)" stroke-width="1"/>'
            f'<g font-size="{size:.1f}" text-anchor="middle">{"".join(numbers)}</g>'
        )

    def at(self, position: Route) -> Tree:
        return subtree(self.tree, position)
