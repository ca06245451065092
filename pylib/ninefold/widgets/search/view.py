"""A search in mid-flight: the calls under way, with the scores that have come back to each."""

from dataclasses import dataclass
from math import inf, log
from typing import NamedTuple

from ninefold.analysis.tracing import Bounds, OpenCall, Visit, stack_at
from ninefold.boards import board_for
from ninefold.games import Line, Value
from ninefold.ui.controls import Ui, row
from ninefold.ui.drawn_tree import TreeNode, TreeRow, around, drawn_tree
from ninefold.ui.markup import Content, Html, join, spaced, tag
from ninefold.ui.results import badge, comparison, name_text
from ninefold.ui.stepping import Playback, slider, step_buttons

STEPPED = ("minimax", "alpha-beta")
MAX_LEVELS = 5
TICK_MILLISECONDS = 700
SIGNS = {"exact": "", "at_least": "≥ ", "at_most": "≤ "}
REPORTS = {
    "exact": "search.report",
    "at_least": "search.report_at_least",
    "at_most": "search.report_at_most",
}
SO_FAR = {
    "exact": "search.so_far",
    "at_least": "search.so_far_at_least",
    "at_most": "search.so_far_at_most",
}

Facts = dict[str, Visit]  # the root of each method's search


@dataclass(frozen=True)
class State(Playback):
    moves: str
    method: str


def signed(number: float) -> str:
    return {inf: "+∞", -inf: "−∞", 1: "+1", 0: "0", -1: "−1"}[number]


class Finding(NamedTuple):
    """What the search has proved of a value: that it is the score, or at least or at most that."""

    relation: str
    score: int

    @classmethod
    def of(cls, score: int, bounds: Bounds) -> "Finding":
        if bounds.low == bounds.high:
            return cls("exact", score)
        return cls("at_least" if score == bounds.low else "at_most", score)

    @property
    def text(self) -> str:
        return SIGNS[self.relation] + signed(self.score)

    def draw(self) -> Html:
        if self.relation == "exact":
            return badge(Value(self.score), self.text)
        return tag("span.bound", self.text)


def _result(visit: Visit) -> Finding:
    return Finding.of(visit.score, visit.bounds)


def _proved(call: OpenCall) -> Finding | None:
    """While moves are still to be tried, the player can only do better than is sure so far."""
    visit, reports = call
    if reports == len(visit.children):
        return _result(visit)
    if reports == 0:
        return None
    bounds = visit.best_bounds(reports, untried=True)
    return Finding.of(bounds.low if visit.maximising else bounds.high, bounds)


def _panels(side: Html, *figures: Content) -> Html:
    """One layout, working or not: a screen reader loses a status that moves in the page."""
    return tag("div.panel.stepper", tag("div.panel", side), *figures)


@dataclass(frozen=True)
class SearchView:
    line: Line
    state: State
    ui: Ui

    @property
    def prunes(self) -> bool:
        return self.state.method == "alpha-beta"

    def draw(self, facts: Facts | None) -> Html:
        ui, say, state = self.ui, self.ui.say, self.state
        methods = {method: say(f"search.{method}") for method in STEPPED}
        settings = row(
            ui.select(say("search.method"), "method", methods, state.method),
            ui.entry(say("search.position"), "position", state.moves),
        )
        if facts is None:
            return join(settings, _panels(ui.status()))
        root = facts[state.method]
        step = min(state.step, root.steps - 1)
        stack = stack_at(root, step)
        status = ui.status(*self._story(stack))
        side = join(self._stepper(step, root.steps - 1), status)
        levels = min(MAX_LEVELS, len(self.line.legal) + 1)
        tree = drawn_tree(self._rows(stack, levels), levels, say("search.label"))
        savings = len(facts) > 1 and self._comparison(facts)
        return join(settings, _panels(side, tree, savings), row(ui.reset(), ui.link()))

    def _mark(self, visit: Visit) -> str:
        game = self.line.game
        return name_text(game, game.marks[0 if visit.maximising else 1], self.ui.say)

    def _story(self, stack: list[OpenCall]) -> list[str]:
        say, (visit, reports) = self.ui.say, stack[-1]
        mark, searched = self._mark(visit), list(visit.children)
        if not searched:
            return [say("search.leaf", score=signed(visit.score))]
        if reports == 0:
            return [say("search.max" if visit.maximising else "search.min", mark=mark)]
        best, alpha, beta = visit.after(reports)
        move = searched[reports - 1]
        story = [self._word(REPORTS, _result(visit.children[move]), move=move)]
        if reports < len(searched):
            so_far = Finding.of(best or 0, visit.best_bounds(reports, untried=False))
            return [*story, self._word(SO_FAR, so_far, mark=mark)]
        skipped = self.line.game.moves(visit.position)[reports:]
        if skipped:
            window = {"alpha": signed(alpha), "beta": signed(beta)}
            story.append(say("search.cut", count=len(skipped), moves=list(skipped), **window))
        ending = f"search.{_result(visit).relation}" if len(stack) > 1 else "search.done"
        return [*story, say(ending, score=signed(visit.score), count=visit.nodes)]

    def _word(self, keys: dict[str, str], finding: Finding, **blanks: str) -> str:
        return self.ui.say(keys[finding.relation], score=signed(finding.score), **blanks)

    def _rows(self, stack: list[OpenCall], levels: int) -> list[TreeRow]:
        game = self.line.game
        depth = len(stack) + 1 if stack[-1].visit.children else len(stack)
        first = max(0, depth - levels)
        top = TreeNode(self._open_node(stack, first, None), opened=True)
        rows = [TreeRow([top], self._caption(stack[first]))]
        for index, (visit, reports) in enumerate(stack[first:], first):
            moves, deeper = game.moves(visit.position), index + 1 < len(stack)
            if not moves:
                break
            nodes = []
            for order, move in around(list(enumerate(moves)), reports):
                position = game.play(visit.position, move)
                if order < reports:
                    finding = _result(visit.children[move])
                    nodes.append(TreeNode(self._node(position, move, "done", finding), "done"))
                elif order == reports and deeper:
                    nodes.append(TreeNode(self._open_node(stack, index + 1, move), "taken", True))
                else:
                    kind = "cut" if reports == len(visit.children) else "waiting"
                    nodes.append(TreeNode(self._node(position, move, kind, None), kind))
            hidden = len(moves) - len(nodes)
            more = hidden > 0 and tag("span", self.ui.say("tree.more", count=hidden))
            rows.append(TreeRow(nodes, join(deeper and self._caption(stack[index + 1]), more)))
        return rows

    def _open_node(self, stack: list[OpenCall], index: int, move: str | None) -> Html:
        kind = "current" if index == len(stack) - 1 else "open"
        return self._node(stack[index].visit.position, move, kind, _proved(stack[index]))

    def _node(self, position: object, move: str | None, kind: str, finding: Finding | None) -> Html:
        game, say = self.line.game, self.ui.say
        label = [game.text(position), say(f"search.node_{kind}")]
        if move:
            label.insert(0, say("search.move", move=move))
        if finding:
            label.append(finding.text)
        found = finding.draw() if finding else kind == "cut" and tag("span.scissors", "✂")
        under = tag("span.under", spaced(move and tag("span.name", move), found))
        picture = tag("span.picture", board_for(game).small(position))
        words = say("common.between_items").join(label)
        return tag(f"span.node.{kind}", picture, under, role="img", aria_label=words)

    def _caption(self, call: OpenCall) -> Html | None:
        visit, reports = call
        if not visit.children:
            return None
        _, alpha, beta = visit.after(reports)
        wants = "search.wants_max" if visit.maximising else "search.wants_min"
        window = self.prunes and tag("span.window", f"α {signed(alpha)}  β {signed(beta)}")
        return join(tag("span", self.ui.say(wants, mark=self._mark(visit))), window)

    def _stepper(self, step: int, last: int) -> Html:
        ui, say, playing = self.ui, self.ui.say, self.state.playing
        buttons = row(
            step_buttons(ui, step, last, "search.*"),
            ui.button(say("search.over"), "step", "over", enabled=step < last),
            ui.button(say("search.pause" if playing else "search.auto"), "auto"),
        )
        position = say("search.step", step=step, last=last)
        return join(buttons, slider(position, step, last, TICK_MILLISECONDS if playing else None))

    def _comparison(self, facts: Facts) -> Html:
        say, longest = self.ui.say, log(max(root.nodes for root in facts.values()) + 1)
        rows = []
        for method, root in facts.items():
            length, chosen = log(root.nodes + 1) / longest, method == self.state.method
            rows.append((say(f"search.{method}"), f"{root.nodes:,}", length, chosen))
        return comparison(say("search.visited"), rows)
