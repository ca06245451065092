"""The `judge` fence: input in an online judge's format, and the exact output that it expects."""

from dataclasses import dataclass
from textwrap import dedent

from ninefold.jobs import Job, finish, ready
from ninefold.options import Options
from ninefold.phrases import Phrase, Refusal
from ninefold.practice.judges import JUDGES, answering
from ninefold.ui.controls import Ui, row
from ninefold.ui.inputs import encoding_choice, file_button, text_box
from ninefold.ui.markup import Html, join, tag
from ninefold.ui.paper import instruction, model_answer, writing_room
from ninefold.ui.widget import Action, Download, Update, Widget, require, unexpected

MAX_INPUT = 2_000_000  # bytes of a file, or characters of a text
MAX_KEPT = 50_000  # characters; longer input stays out of the state, and is answered with a file


@dataclass(frozen=True)
class State:
    text: str
    answered: bool = False
    # The page keeps what was typed in a box, so bringing the sample back takes a new box.
    box: int = 0


class Judge(Widget[State, str]):
    personal = ("box",)

    def __init__(self, options: Options) -> None:
        self.problem = options.choice("problem", JUDGES, "a016")
        self.sample = dedent(options.text("input")).strip("\n")
        if self.sample:
            with options.about("input"):
                self.check(self.start())
                finish(self._answer(self.sample))

    def start(self) -> State:
        return State(self.sample)

    def check(self, state: State) -> None:
        require(state.box in (0, 1))
        if len(state.text) > MAX_KEPT:
            raise Refusal("judges.too_long", limit=MAX_KEPT)

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        match action.name:
            case "edit":
                kept = action.value if len(action.value) <= MAX_KEPT else state.text
                return State(kept, False, state.box)
            case "answer" if len(action.value) <= MAX_KEPT:
                return State(action.value, True, state.box)
            case "answer" | "file":
                output = yield from self._answer(action.value)
                notice = Phrase("judge.saved", count=len(output.splitlines()))
                unanswered = State(state.text, False, state.box)
                return Update(unanswered, Download(f"{self.problem}.txt", ready(output)), (notice,))
        raise unexpected()

    def restart(self, state: State) -> State:
        return State(self.sample, box=1 - state.box)

    def study(self, state: State) -> Job[str]:
        return self._answer(state.text) if state.answered else ready("")

    def view(self, state: State, facts: str | None, ui: Ui) -> Html:
        say = ui.say
        # After a refusal the box holds other input than the last output belongs to.
        output = facts if state.answered and not ui.refusal else None
        if output is not None:
            status = say("judge.answered", count=len(output.splitlines()))
        else:
            title = JUDGES[self.problem].title
            status = "" if ui.notices else say("judge.waiting", problem=title)
        lines = min(max(self.sample.count("\n") + 2, 6), 20)
        label = say("judge.output")
        printed = tag("pre", output, data_output=True, tabindex=0, role="group", aria_label=label)
        box = text_box(say("judge.input"), ui.id(f"input-{state.box}"), state.text, lines, "edit")
        streams = tag("div.streams", box, tag("div.field", tag("span", label), printed))
        buttons = row(
            tag("button.control.primary", say("judge.answer"), type="submit"),
            file_button(say("judge.open_file"), MAX_INPUT),
            ui.reset(),
        )
        parts = streams, buttons, encoding_choice(ui), ui.status(status)
        return tag("form.panel", parts, data_action="answer")

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        output = (yield from self._answer(self.sample)) if answers and self.sample else ""
        written = model_answer(tag("pre", output)) if answers else writing_room(3)
        given = tag("pre", self.sample) if self.sample else writing_room(4)
        return join(
            instruction(ui.say("judge.input")), given, instruction(ui.say("judge.output")), written
        )

    def _answer(self, text: str) -> Job[str]:
        if len(text) > MAX_INPUT:
            raise Refusal("judges.too_long", limit=MAX_INPUT)
        return answering(self.problem, text)
