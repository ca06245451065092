"""A quiz's question, the means to answer it, and what is said of the answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from ninefold.editor.colouring import listing
from ninefold.ui.controls import Ui, row
from ninefold.ui.inputs import text_box
from ninefold.ui.markup import Content, Html, join, prose_slot, selector, tag
from ninefold.widgets.quiz.setup import Setup
from ninefold.widgets.quiz.state import State, is_right, may_try_again

ANSWER = "\0"  # holds its place in a phrase, which takes only plain text


def asked(quiz: Setup, ui: Ui) -> str:
    return prose_slot(quiz.written_question) if quiz.question else ui.say("quiz.what_prints")


@dataclass(frozen=True)
class QuizView:
    quiz: Setup
    state: State
    ui: Ui

    @property
    def is_revealed(self) -> bool:
        return self.state.is_answered and not may_try_again(self.state, self.quiz)

    def draw(self) -> Html:
        quiz, state, ui = self.quiz, self.state, self.ui
        tick = ui.done and tag("span.goal.met", "✓", role="img", aria_label=ui.say("quiz.done"))
        code = quiz.code and listing(quiz.code)
        why = self.is_revealed and quiz.why and prose_slot(quiz.why)
        give_up = may_try_again(state, quiz) and ui.button(ui.say("quiz.show_answer"), "reveal")
        return join(
            tag("div.asked", tag("div.question", asked(quiz, ui)), tick),
            code,
            self._answering(),
            ui.status(self._status()),
            tag("div.why", self._long_answer(), self._reasons(), why, aria_live="polite"),
            state != State() and row(give_up, ui.reset()),
        )

    def _answering(self) -> Html:
        quiz, ui, typed = self.quiz, self.ui, self.state.predicted
        if quiz.choices:
            choices = row(self._choice(*pair) for pair in enumerate(quiz.choices, 1))
            ready = bool(self.state.ticked)
            check = ui.button(ui.say("quiz.check"), "submit", kind="control.primary", enabled=ready)
            return join(choices, quiz.several and row(check))
        label = ui.say("quiz.prediction")
        if quiz.code or "\n" in quiz.answer:  # for any code, or the box would give a hint
            return ui.form("predict", text_box(label, ui.id("lines"), typed, rows=3))
        return ui.entry(label, "predict", typed, autocapitalize="off")

    def _choice(self, number: int, text: str) -> Html:
        quiz, picked = self.quiz, number in self.state.picked
        right = self.is_revealed and text in quiz.answers
        # With several, marking the wrong ticks before the last try would give the answer away.
        judged = self.is_revealed or (self.state.is_answered and not quiz.several)
        wrong = judged and picked and text not in quiz.answers
        sign = (right or wrong) and tag("span.sign", "✓" if right else "✗", aria_hidden=True)
        kind = selector("control.choice", right=right, wrong=wrong, tickable=quiz.several)
        action = "tick" if quiz.several else "choose"
        return self.ui.button(
            (sign, prose_slot(text)), action, number, kind=kind, aria_pressed=picked
        )

    def _status(self) -> str:
        quiz, say = self.quiz, self.ui.say
        if not self.state.is_answered:
            return say(
                "quiz.tick" if quiz.several else "quiz.choose" if quiz.choices else "quiz.predict"
            )
        if not self.is_revealed:
            return say("quiz.try_again")
        key = "quiz.right" if is_right(self.state, quiz) else "quiz.wrong"
        return Html(join(say(key, answer=ANSWER)).replace(ANSWER, self._short_answer()))

    def _short_answer(self) -> Html:
        """For the status, which is one line."""
        quiz, say = self.quiz, self.ui.say
        if quiz.several:
            return join(say("quiz.marked"))
        if "\n" in quiz.answer and quiz.choices:
            return join(say("quiz.numbered", number=quiz.choices.index(quiz.answer) + 1))
        if quiz.choices:
            return prose_slot(quiz.answer)
        if "\n" in quiz.answer:
            return Html()
        # It is not Markdown, but what the reader should have typed.
        return tag("code", quiz.answer) if quiz.exact else join(quiz.answer.replace("`", ""))

    def _long_answer(self) -> Content:
        quiz = self.quiz
        missed = self.is_revealed and not is_right(self.state, quiz)
        is_long = "\n" in quiz.answer and not quiz.choices
        return missed and is_long and tag("pre", "\n" + quiz.answer, tabindex=0)

    def _reasons(self) -> Iterator[Html]:
        """The author's, for the choices that the reader made."""
        quiz, state = self.quiz, self.state
        for number in state.picked if state.is_answered else ():
            text, reason = quiz.choices[number - 1], quiz.reasons[number - 1]
            if reason and (self.is_revealed or text not in quiz.answers):
                which = quiz.several and "\n" not in text and tag("strong", prose_slot(text))
                yield tag("div.note.reason", which, prose_slot(reason))
