"""What a mark opens: one pupil's work on one task."""

from ninefold.classroom.common_mistakes import wrong_answers_of
from ninefold.classroom.marks import Mark, facts_of
from ninefold.classroom.marks_table import mark_words
from ninefold.editor.colouring import listing
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, join, tag


def pupil_work(mark: Mark, rewound: int, ui: Ui) -> Html:
    is_unproved = mark.differs and not mark.passes
    return join(
        tag("p.key", mark.task.lesson),
        tag("p.standing", mark_words(mark, ui)),
        is_unproved and tag("p.note.warning", ui.say("class.claim_differs")),
        tag("div.view", _work(mark, rewound, ui), data_widget=mark.task.kind),
        wrong_answers_of(mark, ui),
    )


def _work(mark: Mark, rewound: int, ui: Ui) -> Html:
    task, state = mark.task, mark.checked or mark.state
    if state is None:
        code = task.widget.has_editor and listing(mark.code)
        return join(tag("p", ui.say("class.unreadable")), code)
    return task.widget.work(state, facts_of(task, state), rewound, ui)
