"""The nodes of a search's tree: small boards, or the shapes and leaves of a numbered tree."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import Any

from ninefold.boards import board_for
from ninefold.games import AnyGame
from ninefold.games.leaves import MAX_LEVELS, Route, nodes_of
from ninefold.games.numbered_tree import NumberedTree
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, selector, spaced, tag
from ninefold.ui.results import name_text
from ninefold.ui.tree_diagram import N, TreeDiagram
from ninefold.widgets.search.findings import Scale

WHOLE_TREE = 64  # leaves
SHORT = 2  # characters, which always fit
PLAIN = Scale(plain=True)
# A max node narrows to the top, and a min node to the bottom.
SHAPES = "M15 2h26l13 32H2z", "M2 2h52L41 34H15z"


def board_node(
    game: AnyGame, position: Any, move: str, kind: str, under: Content, words: Sequence[str], ui: Ui
) -> Html:
    label = [move and ui.say("search.move", move=move), game.text(position), *words]
    picture = tag("span.picture", board_for(game).small(position))
    under = tag("span.under", spaced(move and tag("span.name", move), under))
    spoken = ui.say("common.between_items").join(filter(None, label))
    is_here = kind == "current"
    return tag(
        f"span.node.{kind}", picture, under, role="img", aria_label=spoken, data_reveal=is_here
    )


def window(alpha: str, beta: str) -> Html:
    ends = spaced(tag("span", f"α {alpha}"), tag("span", f"β {beta}"))
    return tag("span.window", ends, style=_fitting(alpha + beta))


def worth(text: str, drawn: Content = None) -> Html:
    return tag("span.worth", drawn or text, style=_fitting(text))


def _fitting(text: str) -> str | None:
    """The stylesheet makes a long text smaller."""
    return f"--characters:{len(text)}" if len(text) > SHORT else None


def node_key(route: Route) -> str:
    return ".".join(["0", *(str(index + 1) for index in route)])


def route_of(key: str) -> Route:
    return tuple(int(number) - 1 for number in key.split(".")[1:])


class NumberedDiagram(TreeDiagram[N]):
    widest, levels, parent_slots = WHOLE_TREE, MAX_LEVELS + 1, 2
    kind, has_buttons = "numbered", True


@dataclass(frozen=True)
class NumberedNodes:
    """Each is a button, which sends `action` and its key."""

    game: NumberedTree
    top: Route
    selected: str
    ui: Ui

    @cached_property
    def letters(self) -> dict[Route, str]:
        """Level by level, as textbooks have them."""
        nodes = nodes_of(self.game.at(self.top), self.top)
        routes = sorted((route for route, node in nodes if not isinstance(node, int)), key=len)
        return {r: f"{ascii_uppercase[n % 26]}{n // 26 or ''}" for n, r in enumerate(routes)}

    def name(self, route: Route) -> str:
        leaf = self.game.at(route)
        if not isinstance(leaf, int):
            return self.letters[route]
        number, parent = PLAIN.number(leaf), self.letters.get(route[:-1])
        return self.ui.say("search.leaf_name", leaf=number, parent=parent) if parent else number

    def title(self, route: Route) -> str:
        if route not in self.letters:
            return self.name(route)
        player = name_text(self.game, self.game.to_move(route), self.ui.say)
        return self.ui.say("search.node_title", name=self.name(route), mark=player)

    def draw(
        self, route: Route, kind: str, value: Content, under: Content, action: str = "select"
    ) -> Html:
        ui, leaf, key = self.ui, self.game.at(route), node_key(route)
        if isinstance(leaf, int):
            face = tag("span.leaf", PLAIN.number(leaf), style=_fitting(str(leaf)))
        else:
            outline = tag("path", d=SHAPES[len(route) % 2])
            shape = tag("svg", outline, viewBox="0 0 56 36", aria_hidden=True)
            side = f"span.shape.won-{self.game.to_move(route)}"
            face = tag(side, shape, spaced(tag("span.letter", self.letters[route]), value))
        words = self.title(route), ui.say(f"search.node_{kind.partition('.')[0]}")
        return ui.button(
            spaced(face, under, tag("span.unseen", ui.say("common.between_items").join(words))),
            action,
            key,
            kind=selector(f"node.{kind}", selected=key == self.selected),
            data_reveal=kind.endswith(("current", "to-do", "at-fault")),
            tabindex=0 if key == (self.selected or node_key(self.top)) else -1,
        )
