"""For each task, the wrong answers that most pupils gave."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from ninefold.classroom.marks import Mark
from ninefold.classroom.marks_table import title_of
from ninefold.classroom.roll import Roll, name_order
from ninefold.classroom.tasks import Task
from ninefold.phrases import Refusal
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, tag

SHOWN, NAMED = 4, 12  # wrong answers to a task, and pupils to a wrong answer


def common_mistakes(roll: Roll, tasks: Sequence[Task], ui: Ui) -> Html:
    lessons = []
    for _, group in groupby(tasks, lambda task: task.page):
        members = list(group)
        if cards := join(_card(roll, task, ui) for task in members):
            lessons.append(join(tag("h3", members[0].lesson), tag("div.mistakes", cards)))
    return join(
        tag("p", ui.say("class.as_pupils_saw" if lessons else "class.no_mistakes")), lessons
    )


def wrong_answers_of(mark: Mark, ui: Ui) -> Content:
    worded = (_in_words(mark.task, wrong, ui) for wrong in mark.difficulties.wrong)
    items = [tag("li", words) for words in worded if words]
    return bool(items) and (tag("h3", ui.say("class.along_the_way")), tag("ol.earlier", items))


def _card(roll: Roll, task: Task, ui: Ui) -> Content:
    marks, givers = roll.marks_for(task), defaultdict(list)
    for pupil, mark in marks:
        for wrong in mark.wrong_answers:
            givers[wrong].append(pupil.name)
    items: list[Html] = []
    for wrong in sorted(givers, key=lambda wrong: (-len(givers[wrong]), wrong)):
        if len(items) < SHOWN and (words := _in_words(task, wrong, ui)):
            names = sorted(givers[wrong], key=name_order)
            who = ui.say.words([*names[:NAMED], *"…" * (len(names) > NAMED)])
            count = tag("b.count", ui.say("class.pupils", count=len(names)))
            items.append(tag("li", count, tag("div", words, tag("small", str(who)))))
    tried = tag(
        "p.key", ui.say("class.tried_by", count=len(marks), solved=sum(m.solved for _, m in marks))
    )
    return bool(items) and tag("section", tag("h4", title_of(task, ui)), tried, tag("ol", items))


def _in_words(task: Task, wrong: str, ui: Ui) -> Content:
    try:
        return task.widget.wrong_answer(wrong, ui)
    except Refusal:  # the file has been edited
        return None
