"""Pupils against tasks. A cell sends `open`, with the numbers of its pupil and its task."""

from collections.abc import Sequence
from itertools import groupby

from ninefold.classroom.marks import HELP_WORDS, Mark
from ninefold.classroom.roll import Pupil, Roll
from ninefold.classroom.tasks import Task
from ninefold.phrases import excerpt
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, selector, spaced, tag, with_code

SIGNS = {"solved": "✓", "tried": "○", "untouched": "·"}


def title_of(task: Task, ui: Ui, length: int = 200) -> Html:
    return with_code(excerpt(task.widget.task_title(ui).replace("**", "") or task.id, length))


def mark_words(mark: Mark, ui: Ui) -> str:
    helped = HELP_WORDS[mark.difficulties.help]
    words = [ui.say(f"class.mark_{mark.word}"), helped and ui.say(f"class.saw_{helped}")]
    if mark.checked is not None:
        words.append(ui.say("class.passes" if mark.passes else "class.fails"))
    return ui.say("common.between_items").join(filter(None, words))


def marks_table(roll: Roll, tasks: Sequence[Task], ui: Ui) -> Html:
    lessons = [list(group) for _, group in groupby(tasks, lambda task: task.page)]
    numbers = {task: number for number, task in enumerate(roll.syllabus.tasks)}
    places = {pupil: place for place, pupil in enumerate(roll.pupils)}
    drawn: dict[object, str] = {}  # a class has thousands of cells, but few kinds
    blank = tag("td.untouched", _sign("untouched"), title=ui.say("class.mark_untouched"))

    def cell(pupil: Pupil, task: Task) -> str:
        if not (mark := pupil.marks.get(task)):
            return blank
        kind = mark.solved, mark.difficulties.help, mark.checked is None, mark.passes
        if kind not in drawn:
            drawn[kind] = _cell(mark, ui)
        return drawn[kind].replace("\0", f"{places[pupil]} {numbers[task]}")

    def row(pupil: Pupil) -> Html:
        solved = sum(task in pupil.marks and pupil.marks[task].solved for task in tasks)
        name = tag("th", pupil.name, scope="row", title=pupil.file)
        cells = Html("".join(cell(pupil, task) for task in tasks))
        return tag("tr", name, tag("td.total", f"{solved}/{len(tasks)}"), cells)

    def total(task: Task) -> Html:
        return tag("td", sum(mark.solved for _, mark in roll.marks_for(task)))

    solved = ui.say("class.mark_solved")
    corner = (tag("th", word, scope="col", rowspan=2) for word in (ui.say("class.pupil"), solved))
    heads = (
        tag("th.lesson", tag("span", one[0].lesson), scope="colgroup", colspan=len(one))
        for one in lessons
    )
    titles = (
        tag("th.task", tag("span", title_of(t, ui, 120)), scope="col", title=t.key) for t in tasks
    )
    size = ui.say("class.table_size", tasks=len(tasks), lessons=len(lessons))
    table = tag(
        "table.marks",
        tag("thead", tag("tr", corner, heads), tag("tr", titles)),
        tag("tbody", map(row, roll.in_order)),
        tag("tfoot", tag("tr", tag("th", solved, scope="row"), tag("td"), map(total, tasks))),
    )
    return join(_key(ui), scrolling(table, ui.say("class.marks")), tag("p.key", size))


def scrolling(table: Content, label: str) -> Html:
    return tag("div.scrolls.table-frame", table, tabindex=0, role="group", aria_label=label)


def _cell(mark: Mark, ui: Ui) -> Html:
    helped, words = HELP_WORDS[mark.difficulties.help], mark_words(mark, ui)
    signs = (
        _sign(mark.word),
        helped and tag("small", ui.say(f"class.sign_{helped}"), aria_hidden=True),
        mark.differs and _sign("differs"),
    )
    button = tag(
        "button",
        signs,
        tag("span.unseen", words),
        type="button",
        data_action="open",
        data_value="\0",
        title=words,
        tabindex=-1,
    )
    return tag(selector(f"td.{mark.word}", differs=mark.differs), button)


def _sign(name: str) -> Html:
    return tag(f"b.sign-{name}", SIGNS.get(name, "≠"), aria_hidden=True)


def _key(ui: Ui) -> Html:
    marks = (spaced(_sign(word), ui.say(f"class.mark_{word}")) for word in SIGNS)
    helps = (
        spaced(tag("b", ui.say(f"class.sign_{w}")), ui.say(f"class.saw_{w}"))
        for w in HELP_WORDS.values()
        if w
    )
    entries = *marks, *helps, spaced(_sign("differs"), ui.say("class.differs"))
    return tag("p.key", (tag("span", entry) for entry in entries))
