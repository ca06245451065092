"""The `search` fence: step through minimax or alpha-beta, and compare what each saving saves."""

from collections.abc import Mapping
from dataclasses import replace

from ninefold.analysis.counting import check_countable, check_size
from ninefold.analysis.tracing import METHODS, Visit, search, stack_at
from ninefold.authored.games import read_opening
from ninefold.games import Line
from ninefold.jobs import Job
from ninefold.options import Options
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.stepping import KEYS, SteppedWidget, stepped
from ninefold.ui.typed_json import MAX_INTEGER
from ninefold.ui.widget import Action, require
from ninefold.widgets.search.view import STEPPED, Facts, SearchView, State


class SearchSteps(SteppedWidget[State, Facts]):
    cosmetic = ("compare",)
    keys = (*KEYS, "ArrowDown")

    def __init__(self, options: Options) -> None:
        opening = read_opening(options)
        check_countable(opening)
        self.game = opening.game
        self.initial = State(opening.text, options.choice("method", STEPPED, "alpha-beta"))
        self.compare = options.flag("compare", default=True)
        self.check(self.initial)

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        require(state.method in STEPPED and state.step >= 0)
        check_size(self.game, self._line(state).position)

    def update(self, state: State, action: Action) -> Job[State]:
        root = yield from search(self.game, state.method).run(self._line(state))
        last = min(root.steps - 1, MAX_INTEGER)
        match action.name:
            case "step" | "key" if action.value in ("over", "ArrowDown"):
                step = _after_next_branch(root, min(state.step, last))
                return replace(state, step=min(step, last), playing=False)
            case "method":
                return State(state.moves, action.value)
            case "position":
                return State(Line.read(self.game, action.value).text, state.method)
            case "open":
                fields = Options(action.fields)
                moves = Line.read(self.game, fields.text("moves", self.initial.moves)).text
                method = fields.choice("method", STEPPED, self.initial.method)
                return State(moves, method, step=fields.number("step", 0, 0, MAX_INTEGER))
        return stepped(state, action, last)

    def study(self, state: State) -> Job[Facts]:
        roots = {}
        for method in METHODS if self.compare else [state.method]:
            roots[method] = yield from search(self.game, method).run(self._line(state))
        return roots

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        return SearchView(self._line(state), state, ui).draw(facts)

    def share(self, state: State) -> Mapping[str, str]:
        return {"moves": state.moves, "method": state.method, "step": str(state.step)}

    def _line(self, state: State) -> Line:
        return Line.read(self.game, state.moves)


def _after_next_branch(root: Visit, step: int) -> int:
    """The step at which the next branch, searched whole, has reported."""
    visit, reports = stack_at(root, step)[-1]
    waiting = list(visit.children.values())[reports:]
    return step + 1 + (waiting[0].steps if waiting else 0)
