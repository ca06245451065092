"""The tree of a minimax or alpha-beta search, as it stands at one step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ninefold.analysis.tracing import OpenCall
from ninefold.games import AnyGame
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join
from ninefold.ui.tree_diagram import TreeDiagram
from ninefold.widgets.search.findings import Finding, Scale, sure_so_far
from ninefold.widgets.search.nodes import NumberedDiagram, NumberedNodes, board_node, window, worth
from ninefold.widgets.search.state import State


@dataclass(frozen=True)
class SearchNode:
    position: Any
    move: str
    depth: int
    kind: str  # current, open, done, waiting, cut, or cut.below for what a cut takes with it
    call: OpenCall | None  # once the search has come to it


class MinimaxTree(TreeDiagram[SearchNode]):
    def __init__(self, game: AnyGame, stack: list[OpenCall], state: State, ui: Ui) -> None:
        self.game, self.stack, self.state, self.ui = game, stack, state, ui
        self.scale = Scale(plain=False)

    def picture(self) -> Html:
        visit, reports = self.stack[-1]
        route = [call.reports for call in self.stack[:-1]]
        if visit.children:  # the branch that comes next, or else the last
            route.append(min(reports, len(visit.children) - 1))
        return self.draw(self._open(0, ""), route, self.ui.say("search.label"))

    def children(self, node: SearchNode) -> Sequence[SearchNode]:
        at_horizon = 0 < self.state.depth == node.depth
        moves = () if at_horizon else self.game.moves(node.position)
        return [self._child(node, order, move) for order, move in enumerate(moves)]

    def stage(self, node: SearchNode) -> str:
        return node.kind

    def node(self, node: SearchNode) -> Content:
        finding, kind = self.finding(node), node.kind.partition(".")[0]
        words = [self.ui.say(f"search.node_{kind}"), self.scale.text(finding) if finding else ""]
        under = finding and self.scale.draw(finding)
        drawn = board_node(self.game, node.position, node.move, node.kind, under, words, self.ui)
        return join(drawn, kind != "done" and self.window(node))

    def finding(self, node: SearchNode) -> Finding | None:
        return node.call and sure_so_far(node.call)

    def window(self, node: SearchNode) -> Html | None:
        if not (node.call and node.call.visit.children and self.state.method == "alpha-beta"):
            return None
        _, alpha, beta = node.call.visit.after(node.call.reports)
        return window(self.scale.number(alpha), self.scale.number(beta))

    def _open(self, depth: int, move: str) -> SearchNode:
        call, kind = self.stack[depth], "current" if depth == len(self.stack) - 1 else "open"
        return SearchNode(call.visit.position, move, depth, kind, call)

    def _child(self, parent: SearchNode, order: int, move: str) -> SearchNode:
        place = self.game.play(parent.position, move), move, parent.depth + 1
        if not parent.call:
            return SearchNode(*place, "waiting" if parent.kind == "waiting" else "cut.below", None)
        visit, reports = parent.call
        if order < reports:
            child = visit.children[move]
            return SearchNode(*place, "done", OpenCall(child, len(child.children)))
        if order == reports and parent.kind == "open":
            return self._open(parent.depth + 1, move)
        return SearchNode(*place, "cut" if reports == len(visit.children) else "waiting", None)


class NumberedMinimaxTree(MinimaxTree, NumberedDiagram[SearchNode]):
    def __init__(self, nodes: NumberedNodes, stack: list[OpenCall], state: State) -> None:
        super().__init__(nodes.game, stack, state, nodes.ui)
        self.nodes, self.scale = nodes, Scale(plain=True)

    def node(self, node: SearchNode) -> Content:
        finding = self.finding(node)
        value = worth(self.scale.text(finding), self.scale.draw(finding)) if finding else worth("")
        return self.nodes.draw(node.position, node.kind, value, self.window(node))
