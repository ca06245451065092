"""A quiz with boxes to tick or a line to write on: blank, or with an answer filled in."""

from ninefold.editor.colouring import listing
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, join, prose_slot, tag
from ninefold.ui.paper import instruction, model_answer, writing_room
from ninefold.widgets.quiz.setup import Setup
from ninefold.widgets.quiz.state import State, is_right
from ninefold.widgets.quiz.view import asked


def right_answer(quiz: Setup) -> State:
    right = (number for number, text in enumerate(quiz.choices, 1) if text in quiz.answers)
    return State(ticked=tuple(right)) if quiz.choices else State(predicted=quiz.answer)


def marked(quiz: Setup, state: State, ui: Ui) -> Html:
    """A pupil's answer, and the right one if it is not."""
    if is_right(state, quiz):
        return join(filled_in(quiz, state, ui), model_answer(ui.say("quiz.is_right")))
    right = [
        tag("div", prose_slot(one) if quiz.choices else tag("pre", one)) for one in quiz.answers
    ]
    verdict = ui.say("quiz.is_wrong" if state.is_answered else "quiz.is_blank")
    return join(filled_in(quiz, state, ui, "●"), tag("div.note.warning", verdict, right))


def filled_in(quiz: Setup, state: State, ui: Ui, tick: str = "✓") -> Html:
    choices = (
        tag("li", tag("span.box", number in state.picked and tick), prose_slot(text))
        for number, text in enumerate(quiz.choices, 1)
    )
    if quiz.choices:
        answer = join(quiz.several and tag("p", ui.say("quiz.tick_all")), tag("ul.ticks", choices))
    elif state.predicted:
        answer = tag("pre.written", "\n" + state.predicted)
    else:  # for any code, or the room would give a hint
        answer = writing_room(max(3 if quiz.code else 1, min(quiz.answer.count("\n") + 1, 12)))
    return join(instruction(asked(quiz, ui)), quiz.code and listing(quiz.code), answer)
