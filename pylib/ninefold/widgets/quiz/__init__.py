"""The `quiz` fence: choose or predict, then see why."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from ninefold.locales import Catalogue
from ninefold.options import BadOption, Options, read_number, suggestion
from ninefold.phrases import Phrase, Refusal
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Html, join, prose_slot, selector, tag
from ninefold.ui.widget import Action, Origin, Widget, require, unexpected
from ninefold.widgets.quiz.choices import named_choice, read_choices
from ninefold.widgets.quiz.matching import is_unclear, matches

MAX_ANSWER = 200
ANSWER = "\0"  # holds its place in a phrase, which takes only plain text
ALIKE = 0.8  # the share of a text that a mere rewording leaves alone


@dataclass(frozen=True)
class State:
    # A choice is kept by its number, so that it holds in every translation.
    chosen: int = 0
    predicted: str = ""


class Quiz(Widget[State, None]):
    identity = ()
    cosmetic = ("why",)

    def __init__(self, options: Options) -> None:
        self.question, self.answer = (
            " ".join(options.text(name).split()) for name in ("question", "answer")
        )
        self.written_question, self.why = options.text("question"), options.text("why")
        self.choices = read_choices(options.text("choices"))
        for name, text in ("question", self.question), ("answer", self.answer):
            if not text:
                raise BadOption(name, Phrase("quiz.needed"))
        if len(self.choices) == 1:
            raise BadOption("choices", Phrase("quiz.one_choice"))
        if choice := named_choice(options.text("answer"), self.choices):
            self.answer = choice
        elif self.choices:
            advice = suggestion(self.answer, [" ".join(text.split()) for text in self.choices])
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
                if is_unclear(action.value, self.answer, self.question):
                    raise Refusal("quiz.number_alone")
                return State(predicted=action.value.strip())
        raise unexpected()

    def restore(self, state: State, origin: Origin) -> State | None:
        """An answer outlasts a rewording, and follows its choice if the choices are reordered."""
        if not origin.edited or state == self.start():
            return state
        old = Quiz(Options(origin.options))
        old.check(state)
        reworded = _alike(old.question, self.question) and _alike(old.answer, self.answer)
        if not (reworded or old.question == self.question):
            return None
        if not state.chosen:
            return None if self.choices else state
        choice = old.choices[state.chosen - 1]
        if choice in self.choices:
            return State(chosen=self.choices.index(choice) + 1)
        in_its_place = self.choices[state.chosen - 1 : state.chosen]
        mended = any(text not in old.choices and _alike(choice, text) for text in in_its_place)
        return state if mended else None

    def view(self, state: State, facts: None, ui: Ui) -> Html:
        say = ui.say
        given = self._given(state)
        right = given == self.answer if self.choices else matches(given, self.answer, self.question)
        if self.choices:
            numbered = enumerate(self.choices, 1)
            answering = row(self._choice(number, text, state, ui) for number, text in numbered)
        else:
            answering = ui.entry(say("quiz.prediction"), "predict", state.predicted)
        if given:
            verdict = say("quiz.right" if right else "quiz.wrong", answer=ANSWER)
            status: str = Html(join(verdict).replace(ANSWER, self._shown_answer(say)))
        else:
            status = say("quiz.choose" if self.choices else "quiz.predict")
        why = tag("div.why", bool(given and self.why) and prose_slot(self.why), aria_live="polite")
        question = tag("div.question", prose_slot(self.written_question))
        return join(question, answering, ui.status(status), why, given and row(ui.reset()))

    def markdown_texts(self, language: str) -> list[str]:
        return [self.written_question, *self.choices, self.why]

    def as_text(self, state: State) -> str:
        return f"{self.question}\n{self._given(state)}"

    def _given(self, state: State) -> str:
        return self.choices[state.chosen - 1] if state.chosen else state.predicted

    def _shown_answer(self, say: Catalogue) -> Html:
        if not self.choices:  # it is not Markdown, but what the reader should have typed
            return join(self.answer.replace("`", ""))
        if "\n" in self.answer:  # the status is one line
            return join(say("quiz.numbered", number=self.choices.index(self.answer) + 1))
        return prose_slot(self.answer)

    def _choice(self, number: int, text: str, state: State, ui: Ui) -> Html:
        right = state.chosen > 0 and text == self.answer
        wrong = state.chosen == number and not right
        sign = (right or wrong) and tag("span.sign", "✓" if right else "✗", aria_hidden=True)
        kind = selector("control.choice", right=right, wrong=wrong)
        label = sign, prose_slot(text)
        return ui.button(label, "choose", number, kind=kind, aria_pressed=state.chosen == number)


def _alike(one: str, other: str) -> bool:
    same_numbers = re.findall(r"\d+", one) == re.findall(r"\d+", other)
    return same_numbers and SequenceMatcher(None, one, other, autojunk=False).ratio() >= ALIKE
