"""The `quiz` fence: choose or predict, then see why."""

from dataclasses import dataclass

from ninefold.options import BadOption, Options, plain, read_number, suggestion
from ninefold.phrases import Phrase, Refusal
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Html, join, selector, tag, with_code
from ninefold.ui.widget import Action, Widget, require, unexpected

MAX_ANSWER = 200


@dataclass(frozen=True)
class State:
    # A choice is kept by its number, so that it holds in every translation.
    chosen: int = 0
    predicted: str = ""


class Quiz(Widget[State, None]):
    identity = ()

    def __init__(self, options: Options) -> None:
        self.question, self.answer, self.why = (
            " ".join(options.text(name).split()) for name in ("question", "answer", "why")
        )
        lines = (line.strip().removeprefix("- ") for line in options.text("choices").split("\n"))
        self.choices = [line for line in lines if line]
        for name, text in ("question", self.question), ("answer", self.answer):
            if not text:
                raise BadOption(name, Phrase("quiz.needed"))
        if len(self.choices) == 1:
            raise BadOption("choices", Phrase("quiz.one_choice"))
        if self.choices and self.answer not in self.choices:
            advice = suggestion(self.answer, self.choices)
            cause = Phrase("options.not_a_choice", text=self.answer, advice=advice)
            raise BadOption("answer", cause)

    def start(self) -> State:
        return State()

    def check(self, state: State) -> None:
        require(0 <= state.chosen <= len(self.choices) and len(state.predicted) <= MAX_ANSWER)

    def update(self, state: State, action: Action) -> State:
        match action.name:
            case "choose":
                return State(chosen=read_number(action.value, 1, len(self.choices)))
            case "predict":
                if not 0 < len(action.value.strip()) <= MAX_ANSWER:
                    raise Refusal("quiz.type_first", limit=MAX_ANSWER)
                return State(predicted=action.value.strip())
        raise unexpected()

    def view(self, state: State, facts: None, ui: Ui) -> Html:
        say = ui.say
        given = self.choices[state.chosen - 1] if state.chosen else state.predicted
        right = given == self.answer if self.choices else _bare(given) == _bare(self.answer)
        if self.choices:
            numbered = enumerate(self.choices, 1)
            answering = row(self._choice(number, text, state, ui) for number, text in numbered)
        else:
            answering = ui.entry(say("quiz.prediction"), "predict", state.predicted)
        if given:
            answer = self.answer.replace("`", "")
            status = say("quiz.right" if right else "quiz.wrong", answer=answer)
        else:
            status = say("quiz.choose" if self.choices else "quiz.predict")
        why = tag("p.why", bool(given) and with_code(self.why), aria_live="polite")
        return join(tag("p.question", with_code(self.question)), answering, ui.status(status), why)

    def _choice(self, number: int, text: str, state: State, ui: Ui) -> Html:
        right = state.chosen > 0 and text == self.answer
        wrong = state.chosen == number and not right
        sign = (right or wrong) and tag("span.sign", "✓" if right else "✗", aria_hidden=True)
        kind = selector("control.choice", right=right, wrong=wrong)
        label = sign, with_code(text)
        return ui.button(label, "choose", number, kind=kind, aria_pressed=state.chosen == number)


def _bare(text: str) -> str:
    """So that 255,168 and 255 168 are one answer."""
    return "".join(plain(text).casefold().replace(",", "").replace("`", "").split())
