"""The `quiz` fence: choose or predict, then see why."""

import re
from dataclasses import replace
from difflib import SequenceMatcher

from ninefold.jobs import Job, ready
from ninefold.options import Options, plain, read_number
from ninefold.phrases import Refusal, excerpt
from ninefold.ui.controls import Ui
from ninefold.ui.difficulties import Difficulties, Help
from ninefold.ui.markup import Content, Html, join, prose_slot, spaced, tag
from ninefold.ui.paper import model_answer
from ninefold.ui.widget import Action, Origin, Widget, require, unexpected
from ninefold.widgets.quiz.matching import is_unclear
from ninefold.widgets.quiz.paper import filled_in, marked, right_answer
from ninefold.widgets.quiz.setup import Setup
from ninefold.widgets.quiz.state import State, is_right, may_try_again
from ninefold.widgets.quiz.view import QuizView

ALIKE = 0.8  # the share of a text that a mere rewording leaves alone
CHOICES_ALIKE = 0.6  # less, as one word is much of a choice


class Quiz(Widget[State, None]):
    identity = ()
    cosmetic = ("why", "tries")

    def __init__(self, options: Options) -> None:
        self.quiz = Setup(options)

    def start(self) -> State:
        return State()

    def check(self, state: State) -> None:
        quiz = self.quiz
        require(all(1 <= number <= len(quiz.choices) for number in state.picked))
        require(len(state.predicted) <= quiz.longest and state.tries_used >= 0)
        require(not state.chosen if quiz.several else not (state.ticked or state.submitted))

    def update(self, state: State, action: Action) -> State:
        quiz = self.quiz
        match action.name:
            case "choose":
                chosen = read_number(action.value, 1, len(quiz.choices))
                return self._tried(state, replace(state, chosen=chosen))
            case "tick":
                ticked = set(state.ticked) ^ {read_number(action.value, 1, len(quiz.choices))}
                return replace(state, ticked=tuple(sorted(ticked)), submitted=False)
            case "submit":
                if quiz.several and not state.ticked:
                    raise Refusal("quiz.tick_first")
                return self._tried(state, replace(state, submitted=True))
            case "predict":
                require(not quiz.choices)
                typed = action.value.rstrip() if quiz.exact else action.value.strip()
                if not 0 < len(typed) <= quiz.longest:
                    raise Refusal("quiz.type_first", limit=quiz.longest)
                if not quiz.exact and is_unclear(action.value, quiz.answer, quiz.question):
                    raise Refusal("quiz.number_alone")
                return self._tried(state, replace(state, predicted=typed))
            case "reveal":
                require(state.is_answered)
                return replace(state, tries_used=quiz.tries)
        raise unexpected()

    def restore(self, state: State, origin: Origin) -> State | None:
        """An answer outlasts a rewording, and follows its choice if the choices are reordered."""
        if not origin.edited or state == self.start():
            return state
        before = Quiz(Options(origin.options))
        before.check(state)
        old, new = before.quiz, self.quiz
        reworded = _alike(old.question, new.question) and _alike(old.answer, new.answer)
        if old.code != new.code or not (reworded or old.question == new.question):
            return None
        if not old.choices or not new.choices:
            return None if old.choices or new.choices else state
        numbers = [_followed(number, old.choices, new.choices) for number in state.picked]
        if not all(numbers):
            return None
        if state.chosen:
            return replace(state, chosen=numbers[0])
        return replace(state, ticked=tuple(sorted(numbers)))

    def done(self, state: State, facts: None) -> bool:
        return is_right(state, self.quiz)

    def view(self, state: State, facts: None, ui: Ui) -> Html:
        return QuizView(self.quiz, state, ui).draw()

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        quiz = self.quiz
        why = answers and quiz.why and model_answer(prose_slot(quiz.why))
        return ready(join(filled_in(quiz, right_answer(quiz) if answers else State(), ui), why))

    def task_title(self, ui: Ui) -> str:
        return self.quiz.question or ui.say("quiz.what_prints")

    def difficulties(self, state: State, facts: None) -> Difficulties:
        if not state.is_answered or is_right(state, self.quiz):
            return Difficulties()
        typed = state.predicted if self.quiz.exact else plain(state.predicted).casefold()
        wrong = ",".join(map(str, state.picked)) or excerpt(typed, 200)
        return Difficulties(
            Help.NONE if may_try_again(state, self.quiz) else Help.SOLUTION, (wrong,)
        )

    def wrong_answer(self, wrong: str, ui: Ui) -> Content:
        choices = self.quiz.choices
        if not choices:
            return tag("code", wrong)
        picked = (choices[read_number(number, 1, len(choices)) - 1] for number in wrong.split(","))
        return spaced(*(tag("q", prose_slot(choice)) for choice in picked))

    def work(self, state: State, facts: None, rewound: int, ui: Ui) -> Html:
        return marked(self.quiz, state, ui)

    def markdown_texts(self, language: str) -> list[str]:
        quiz = self.quiz
        return [quiz.written_question, *quiz.choices, *filter(None, quiz.reasons), quiz.why]

    def as_text(self, state: State) -> str:
        quiz = self.quiz
        given = [quiz.choices[number - 1] for number in state.picked] or [state.predicted]
        return "\n".join([*filter(None, (quiz.question, quiz.code)), *given])

    def _tried(self, before: State, after: State) -> State:
        """The same answer again uses no try."""
        if after == before:
            return before
        tries = self.quiz.tries
        used = tries if is_right(after, self.quiz) else min(before.tries_used + 1, tries)
        return replace(after, tries_used=used)


def _followed(number: int, old: list[str], new: list[str]) -> int:
    """The choice's number after an edit, or 0 if it has gone."""
    choice = old[number - 1]
    if choice in new:
        return new.index(choice) + 1
    in_its_place = new[number - 1 : number]
    reworded = (text not in old and _alike(choice, text, CHOICES_ALIKE) for text in in_its_place)
    return number if any(reworded) else 0


def _alike(one: str, other: str, least: float = ALIKE) -> bool:
    same_numbers = re.findall(r"\d+", one) == re.findall(r"\d+", other)
    return same_numbers and SequenceMatcher(None, one, other, autojunk=False).ratio() >= least
