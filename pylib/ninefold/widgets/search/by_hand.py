"""The challenge: the reader fills in a numbered tree's values, α and β, and marks its cuts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from ninefold.analysis.tracing import Visit
from ninefold.games.leaves import Route, branches_of, read_leaf
from ninefold.games.numbered_tree import NumberedTree
from ninefold.options import plain, read_choice
from ninefold.phrases import Refusal, excerpt
from ninefold.ui.controls import row
from ninefold.ui.markup import Content, Html, join, tag
from ninefold.ui.widget import Action, require
from ninefold.widgets.search.findings import SIGNS
from ninefold.widgets.search.marking import Marking, WrongAnswer
from ninefold.widgets.search.nodes import (
    PLAIN,
    NumberedDiagram,
    NumberedNodes,
    node_key,
    route_of,
    window,
    worth,
)
from ninefold.widgets.search.state import NodeAnswer, State
from ninefold.widgets.search.tree_editing import node_panel, number_box

ANSWERS = ("value", "relation", "alpha", "beta", "cut")
RELATIONS = {"exact": "=", "at_most": "≤", "at_least": "≥"}
TYPED_SIGNS = {"<=": "at_most", "≤": "at_most", ">=": "at_least", "≥": "at_least", "=": "exact"}
INFINITY = re.compile(r"∞|oo|(math\.)?inf|infinity|float\(.inf.\)|[无無][穷窮]大?")
LONGEST = 12  # characters of an answer that is no number


def answered(state: State, action: Action) -> State:
    require(state.method == "alpha-beta" or action.name == "value")
    state = replace(state, checked=False)
    if action.name == "cut":
        return replace(state, cuts=tuple(sorted({*state.cuts} ^ {action.value})))
    require(state.selected)
    answer, text = state.answers.get(state.selected, NodeAnswer()), plain(action.value)
    if action.name == "relation":
        answer = replace(answer, relation=read_choice(text, RELATIONS))
    elif action.name == "value":
        signs = TYPED_SIGNS if state.method == "alpha-beta" else {"=": "exact"}
        sign = next(filter(text.startswith, signs), "")
        relation = signs.get(sign, answer.relation)
        answer = replace(answer, relation=relation, value=_number(text.removeprefix(sign)))
    else:
        unset = getattr(NodeAnswer(), action.name)
        answer = replace(answer, **{action.name: _number(text) or unset})
    return replace(state, answers=state.answers | {state.selected: answer})


def checked(game: NumberedTree, state: State, root: Visit) -> State:
    """If a value is wanted next, its node is the one to type in."""
    wrong = first_wrong_answer(game, state, root)
    selected = node_key(wrong.route) if wrong and wrong.is_blank else state.selected
    return replace(state, checked=True, selected=selected)


def first_wrong_answer(game: NumberedTree, state: State, root: Visit) -> WrongAnswer | None:
    return next(Marking(game, state).wrong_answers(root), None)


def _number(text: str) -> str:
    """As the figure writes it. What is no number is kept, so that Check marks what is on show."""
    text = text.strip()
    if INFINITY.fullmatch(text.lower().lstrip("+-− ")):
        return PLAIN.number(-inf if text[0] in "-−" else inf)
    try:
        return PLAIN.number(read_leaf(re.sub(r"\.0*$", "", text)))
    except Refusal:
        return excerpt(text, LONGEST)


class ByHandView(NumberedDiagram[Route]):
    def __init__(self, nodes: NumberedNodes, state: State, root: Visit | None) -> None:
        self.nodes, self.state, self.root, self.ui = nodes, state, root, nodes.ui
        self.prunes = state.method == "alpha-beta"
        self.wrong = first_wrong_answer(nodes.game, state, root) if root and state.checked else None

    def whole(self) -> Html:
        ui, say = self.ui, self.ui.say
        check = ui.button(say("exercise.check"), "check", kind="control.primary")
        return join(
            ui.goal(self.task()),
            tag("div.panel.figure", self.tree(), self._panel()),
            row(check, ui.history(), ui.button(say("search.random"), "random")),
            ui.status(self.verdict()),
            row(ui.reset(), ui.link()),
        )

    def task(self) -> str:
        return self.ui.say("by_hand.task_cuts" if self.prunes else "by_hand.task_values")

    def tree(self) -> Html:
        return self.draw(self.nodes.top, (), self.ui.say("by_hand.label"))

    def children(self, node: Route) -> Sequence[Route]:
        return [(*node, index) for index in range(len(branches_of(self.nodes.game.at(node))))]

    def stage(self, node: Route) -> str:
        cuts = [node_key(node[:depth]) in self.state.cuts for depth in range(len(node) + 1)]
        return "cut.below" if any(cuts[:-1]) else "cut" if cuts[-1] else "given"

    def node(self, node: Route) -> Content:
        kind, answer = self.stage(node), self.state.answers.get(node_key(node))
        drawn_as = kind
        if self.wrong and self.wrong.route == node:
            drawn_as += ".to-do" if self.wrong.is_blank else ".at-fault"
        if not self.children(node):
            return self.nodes.draw(node, drawn_as, None, None, "cut" if self.prunes else "select")
        if kind != "given":
            return self.nodes.draw(node, drawn_as, None, None)
        answer = answer or NodeAnswer()
        value = worth(SIGNS[answer.relation] + (answer.value or "?"))
        return self.nodes.draw(
            node, drawn_as, value, self.prunes and window(answer.alpha, answer.beta)
        )

    def _panel(self) -> Html:
        ui, nodes, key = self.ui, self.nodes, self.state.selected
        route, answer = route_of(key), self.state.answers.get(key, NodeAnswer())
        if not (key and self.children(route)):
            return tag(
                "p.key", ui.say("by_hand.hint_cuts" if self.prunes else "by_hand.hint_values")
            )
        value = number_box(nodes, ui.say("search.value"), "value", answer.value)
        if not self.prunes:
            return node_panel(nodes, value)
        cut = ui.switch(ui.say("by_hand.cut"), "cut", key in self.state.cuts, key)
        return node_panel(
            nodes,
            ui.select(ui.say("by_hand.relation"), "relation", RELATIONS, answer.relation),
            value,
            number_box(nodes, "α", "alpha", answer.alpha),
            number_box(nodes, "β", "beta", answer.beta),
            route != nodes.top and cut,
        )

    def verdict(self) -> str:
        say, wrong = self.ui.say, self.wrong
        if not (self.state.checked and self.root):
            return say("by_hand.unchecked")
        if not wrong:
            return say("by_hand.right", score=PLAIN.number(self.root.score), count=self.root.leaves)
        parent = (
            self.nodes.letters.get(wrong.route[:-1], "") if wrong.route != self.nodes.top else ""
        )
        key = wrong.reason.key
        if key == "by_hand.inherited" and not parent:
            key = "by_hand.top"
        return say(key, node=self.nodes.name(wrong.route), parent=parent, **wrong.reason.values)
