"""The `search` fence: step through a search, or do it by hand on a numbered tree."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from ninefold.analysis.tracing import check_searchable
from ninefold.games import Line
from ninefold.games.leaves import nodes_of, read_tree, tree_text
from ninefold.games.numbered_tree import NumberedTree
from ninefold.jobs import Job
from ninefold.options import Options, read_choice, read_number
from ninefold.phrases import Refusal
from ninefold.ui.controls import Ui
from ninefold.ui.difficulties import Difficulties
from ninefold.ui.markup import Content, Html, join, tag
from ninefold.ui.paper import instruction, model_answer
from ninefold.ui.stepping import KEYS, SteppedWidget, stepped
from ninefold.ui.typed_json import MAX_INTEGER
from ninefold.ui.widget import Action, require
from ninefold.widgets.search.by_hand import (
    ANSWERS,
    RELATIONS,
    ByHandView,
    answered,
    checked,
    first_wrong_answer,
)
from ninefold.widgets.search.facts import Facts, sampled, searched
from ninefold.widgets.search.minimax_view import MinimaxView
from ninefold.widgets.search.nodes import NumberedNodes, node_key, route_of
from ninefold.widgets.search.paper import BlankTree
from ninefold.widgets.search.setup import Setup
from ninefold.widgets.search.state import MCTS, STEPPED, State
from ninefold.widgets.search.tree_editing import edited
from ninefold.widgets.search.view import SearchView

_numbered_tree = lru_cache(8)(NumberedTree)  # a game holds its searches


class SearchSteps(SteppedWidget[State, Facts]):
    undoable = ("leaves", "answers", "cuts")
    cosmetic = ("compare",)

    def __init__(self, options: Options) -> None:
        self.setup = Setup.read(options)
        self.initial = self.setup.initial
        fixed = self.setup.by_hand or self.initial.method == MCTS
        self.methods = (self.initial.method,) if fixed else STEPPED
        self.keys = () if self.setup.by_hand else (*KEYS, "ArrowDown")

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        initial = self.initial
        require(state.method in self.methods and state.step >= 0)
        require(min(initial.depth, 1) <= state.depth <= initial.depth)
        require(bool(state.leaves) == bool(initial.leaves))
        line, keys = self._line(state), self._nodes(state)
        if state.method != MCTS:
            check_searchable(line, state.depth)
        require({*state.answers} <= {*keys} and {*state.cuts} <= {*keys[1:]})
        require(all(answer.relation in RELATIONS for answer in state.answers.values()))
        if self.setup.by_hand and keys != self._nodes(initial):
            raise Refusal("by_hand.other_shape")

    def update(self, state: State, action: Action) -> Job[State]:
        by_hand, state = self.setup.by_hand, self._with_real_node(state)
        match action.name:
            case "open":
                return self._opened(Options(action.fields))
            case "select" if state.leaves:
                return replace(state, selected=read_choice(action.value, self._nodes(state)))
            case "random" if by_hand:
                return edited(state, action)
            case name if by_hand and name in ANSWERS:
                return answered(state, action)
            case "check" if by_hand:
                root = (yield from self.study(state)).roots[state.method]
                return checked(_numbered_tree(state.leaves), state, root)
        require(not by_hand)
        match action.name:
            case "leaves" | "random" if state.leaves:  # a new tree, whose result is to be guessed
                return replace(edited(state, action), step=0)
            case "leaf" | "shift" if state.leaves:  # the result shows what the edit changed
                after = edited(state, action)
                return replace(after, step=(yield from self.study(after)).last_step)
            case "method":
                method = read_choice(action.value, self.methods)
                return replace(state, method=method, step=0, playing=False)
            case "depth" if state.depth:
                depth = read_number(action.value, 1, self.initial.depth)
                return replace(state, depth=depth, step=0, playing=False)
            case "position" if not state.leaves:
                moves = Line.read(self.setup.opening.game, action.value).text
                return replace(state, moves=moves, step=0, playing=False)
        facts = yield from self.study(state)
        if action.name in ("step", "key") and action.value in ("over", "ArrowDown"):
            step = facts.after_stride(state.method, min(state.step, facts.last_step))
            return replace(state, step=min(step, facts.last_step), playing=False)
        return stepped(state, action, facts.last_step)

    def study(self, state: State) -> Job[Facts]:
        line, setup = self._line(state), self.setup
        if state.method == MCTS:
            return sampled(line, setup.playouts, setup.seed)
        return searched(line, state.method, state.depth, setup.compared)

    def done(self, state: State, facts: Facts | None) -> bool | None:
        if not self.setup.by_hand:
            return None
        game = _numbered_tree(state.leaves)
        return bool(
            facts
            and state.checked
            and not first_wrong_answer(game, state, facts.roots[state.method])
        )

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        state = self._with_real_node(state)
        return SearchView(self.setup, self._line(state), state, ui).draw(facts)

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        state = self.initial
        if state.method == MCTS or not (answers or state.leaves):
            return None
        nodes = self._numbered(state, ui) if state.leaves else None
        blank = nodes and BlankTree(nodes, state, None)
        if blank and not answers:
            return join(instruction(blank.task()), blank.tree())
        facts = yield from self.study(state)
        end = MinimaxView(
            self._line(state), facts.roots, nodes, replace(state, step=facts.last_step), ui
        )
        result = model_answer(ui.say.sentences(*end.story()[-2:]))
        return join(instruction(blank.task()) if blank else None, end.figure(), result)

    def task_title(self, ui: Ui) -> str:
        return ui.say("by_hand.title", method=ui.say(f"search.{self.initial.method}"))

    def difficulties(self, state: State, facts: Facts | None) -> Difficulties:
        """The node at which a check found the first fault, in the author's own tree."""
        if not (facts and state.checked and state.leaves == self.initial.leaves):
            return Difficulties()
        wrong = first_wrong_answer(_numbered_tree(state.leaves), state, facts.roots[state.method])
        return Difficulties(wrong=(node_key(wrong.route),) if wrong and not wrong.is_blank else ())

    def wrong_answer(self, wrong: str, ui: Ui) -> Content:
        route = route_of(read_choice(wrong, self._nodes(self.initial)))
        return ui.say("by_hand.wrong_at", node=self._numbered(self.initial, ui).name(route))

    def work(self, state: State, facts: Facts | None, rewound: int, ui: Ui) -> Html:
        root = facts.roots[state.method] if facts else None
        view = ByHandView(self._numbered(state, ui), replace(state, checked=True), root)
        tree = tag("div", view.tree(), inert=True)
        return join(instruction(view.task()), tree, tag("p", view.verdict()))

    def share(self, state: State) -> Mapping[str, str | None]:
        return {
            "moves": state.moves,
            "method": state.method,
            "step": str(state.step),
            "depth": str(state.depth) if state.depth else None,
            "leaves": state.leaves or None,
            "node": self._with_real_node(state).selected or None,
        }

    def _opened(self, link: Options) -> State:
        initial = self.initial
        with link.about("leaves"):
            leaves = link.text("leaves", initial.leaves)
            leaves = leaves and tree_text(read_tree(leaves))
        state = State(
            link.text("moves", initial.moves),
            link.choice("method", self.methods, initial.method),
            link.number("depth", initial.depth, min(initial.depth, 1), initial.depth),
            leaves,
            step=link.number("step", 0, 0, MAX_INTEGER),
        )
        node = link.choice("node", self._nodes(state), "") if link.text("node") else ""
        return replace(state, moves=self._line(state).text, selected=node)

    def _line(self, state: State) -> Line:
        game = _numbered_tree(state.leaves) if state.leaves else self.setup.opening.game
        return Line.read(game, state.moves)

    def _numbered(self, state: State, ui: Ui) -> NumberedNodes:
        return NumberedNodes(_numbered_tree(state.leaves), self._line(state).position, "", ui)

    def _nodes(self, state: State) -> list[str]:
        """The keys of a numbered tree's nodes, the top first."""
        if not state.leaves:
            return []
        top = self._line(state).position
        return [node_key(route) for route, _ in nodes_of(_numbered_tree(state.leaves).at(top), top)]

    def _with_real_node(self, state: State) -> State:
        """Undo may bring back a tree that lacks the selected node."""
        return state if state.selected in self._nodes(state) else replace(state, selected="")
