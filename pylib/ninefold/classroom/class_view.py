"""What static/js/classroom/ asks for. It stays in the worker, being too big to send each time."""

import json
from typing import Any

from ninefold.classroom import round_robin_view
from ninefold.classroom.common_mistakes import common_mistakes
from ninefold.classroom.hand_ins import MAX_FILE_BYTES
from ninefold.classroom.marks_table import marks_table, title_of
from ninefold.classroom.pupil_work import pupil_work
from ninefold.classroom.rechecking import Recheck, rechecks
from ninefold.classroom.roll import MAX_PUPILS, Roll
from ninefold.classroom.round_robin import RoundRobin, entrants
from ninefold.classroom.spreadsheet import marks_csv
from ninefold.classroom.tasks import Syllabus, Task
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal
from ninefold.ui.controls import Ui, options, row
from ninefold.ui.markup import spaced, tag
from ninefold.ui.typed_json import decode

BEGUN, ALL = "#begun", "#all"  # choices of lesson, which no lesson's name can be


class ClassView:
    """Each public method takes and gives what JSON can hold."""

    def __init__(self, syllabus: object) -> None:
        self.roll = Roll(decode(Syllabus, syllabus))
        self.ui = Ui(Catalogue(), "class-view")
        self.lesson = BEGUN
        self.rechecks: list[Recheck] = []
        self.robin: RoundRobin | None = None

    def add(self, file: str, text: str) -> str:
        """Any news of the file."""
        try:
            news = self.roll.add(file, text)
        except Refusal as refusal:
            news = refusal.reason
        return self.ui.say(news) if news else ""

    def limits(self) -> dict[str, object]:
        """So that the page need not read what would be refused."""
        too_big = self.ui.say("class.too_big", limit=MAX_FILE_BYTES)
        return {"files": MAX_PUPILS, "bytes": MAX_FILE_BYTES, "tooBig": too_big}

    def draw(self, lesson: str) -> dict[str, str]:
        """HTML, by the part of the page that it fills, and the `count` in words."""
        self.lesson, say, roll = lesson or BEGUN, self.ui.say, self.roll
        choices = {BEGUN: say("class.lessons_begun"), ALL: say("site.all_lessons")}
        choices |= {f"{task.page}/": task.lesson for task in roll.syllabus.tasks}
        shown = self._shown()
        return {
            "count": say("class.pupils", count=len(roll.pupils)) if roll.pupils else "",
            "lessons": options(choices, self.lesson),
            "marks": marks_table(roll, shown, self.ui),
            "mistakes": common_mistakes(roll, shown, self.ui),
            "players": self._players(),
        }

    def csv(self) -> str:
        return marks_csv(self.roll)

    def open(self, place: str, rewound: int) -> dict[str, str]:
        """One pupil's work on one task."""
        pupil_number, task_number = map(int, place.split())
        pupil, task = self.roll.pupils[pupil_number], self.roll.syllabus.tasks[task_number]
        return {"title": pupil.name, "html": pupil_work(pupil.marks[task], rewound, self.ui)}

    def plan_checks(self) -> list[dict[str, object]]:
        self.rechecks = rechecks(self.roll, self._shown())
        return [recheck.begin() for recheck in self.rechecks]

    def end_check(self, number: int, ending: str, events: str) -> None:
        self.rechecks[number].conclude(ending, events)

    def checks_so_far(self) -> str:
        marks = [mark for task in self._shown() for _, mark in self.roll.marks_for(task)]
        checked = [mark for mark in marks if mark.checked is not None]
        differing = sum(mark.differs for mark in checked)
        return self.ui.say(
            "class.checked" if checked else "class.no_code", count=len(checked), differing=differing
        )

    def begin_round_robin(self, task_number: int) -> int:
        self.robin = RoundRobin(self.roll, self.roll.syllabus.tasks[task_number])
        return len(self.robin.fixtures)

    def next_turn(self, ending: str = "", events: str = "") -> dict[str, object]:
        """After hearing the last, if there was one."""
        assert self.robin
        if ending:
            self.robin.hear(ending, events)
        return {"turn": self.robin.next_turn(), "played": self.robin.played}

    def league(self) -> str:
        return round_robin_view.league_table(self.robin, self.ui) if self.robin else ""

    def watch(self, number: str, rewound: int) -> dict[str, str]:
        assert self.robin
        robin, game = self.robin, self.robin.fixtures[int(number)]
        html = tag("div.view", round_robin_view.game_replay(robin, game, rewound, self.ui))
        return {"title": round_robin_view.title(robin, game, self.ui), "html": html}

    def _shown(self) -> list[Task]:
        tasks = self.roll.syllabus.tasks
        if self.lesson not in (BEGUN, ALL):
            return [task for task in tasks if f"{task.page}/" == self.lesson]
        begun = {task.page for pupil in self.roll.pupils for task in pupil.marks}
        return [task for task in tasks if task.page in begun or self.lesson == ALL or not begun]

    def _players(self) -> str:
        ui, buttons = self.ui, []
        for number, task in enumerate(self.roll.syllabus.tasks):
            if (count := len(entrants(self.roll, task))) > 1:
                label = spaced(
                    f"{task.lesson}:",
                    title_of(task, ui),
                    f"({ui.say('class.pupils', count=count)})",
                )
                buttons.append(ui.button(label, "round-robin", number))
        return row(buttons)


_view: ClassView | None = None


def answer(request: dict[str, Any]) -> str:
    """Calls a method of the page's view. `start` makes a new one."""
    global _view
    if request["class_view"] == "start":
        _view = ClassView(*request["arguments"])
        return json.dumps({"result": _view.limits()})
    try:
        return json.dumps({"result": getattr(_view, request["class_view"])(*request["arguments"])})
    except Refusal as refusal:
        return json.dumps({"refusal": Catalogue()(refusal.reason)})
