"""Proving that a course's code does what its author says: its cells run and its exercises grade."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from os import cpu_count
from typing import Any

from ninefold import course_code
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.practice.events import Event
from ninefold.practice.exercises import FOLDER, BadExercise, Exercise, line_setting, load_exercise
from ninefold.widgets.coding.cell import Cell
from ninefold.widgets.coding.desk import Desk
from ninefold.widgets.coding.feedback import PASSES, ROLES, Feedback
from ninefold.widgets.coding.output import faulty_line
from ninefold.widgets.ui import Ui
from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.problems import Report
from ninefold_site.rehearsal import rehearse

ENDINGS = {
    "timeout": "it ran past its time limit",
    "flooded": "it printed more than the limit",
    "crashed": "it stopped Python",
}


def prove_cells(course: Course, lessons: Sequence[Lesson], report: Report) -> int:
    """Returns how many cells there are. One that translations share is run once."""
    cells = [
        (lesson.page.file, fence.line, Cell(Options({k: v for k, (v, _) in fence.options.items()})))
        for lesson in lessons
        for fence, _ in lesson.figures
        if fence.options
    ]
    tasks = [(cell.work.task(cell.start(), {}), cell.work.seconds) for _, _, cell in cells]
    for (file, line, cell), events in zip(cells, _rehearse_all(tasks, course), strict=True):
        trouble = _trouble(events)
        if trouble and not cell.fails:
            error = next((event for event in events if event.kind == "error"), None)
            cause = f"this cell fails: {trouble}. If that is meant, add `fails` to its fence line."
            report.error(file, line + int(faulty_line(error) or 0), cause)
        elif cell.fails and not trouble:
            report.error(file, line, "this cell is marked `fails`, but it ran to its end.")
    return len(cells)


def prove_exercises(course: Course, report: Report) -> int:
    names = course_code.names(FOLDER)
    claims: list[Claim] = []
    for name in names:
        try:
            claims += _claims(name)
        except BadExercise as bad:
            report.error(course.folder / bad.file, bad.line, Catalogue()(bad.cause))
    tasks = [
        ({"runner": "exercise", "exercise": c.name, "code": c.code}, c.exercise.seconds)
        for c in claims
    ]
    for claim, events in zip(claims, _rehearse_all(tasks, course), strict=True):
        if cause := claim.broken_by(events):
            path = claim.exercise.path
            report.error(course.folder / path, line_setting(path, claim.setting), cause)
    return len(names)


@dataclass(frozen=True)
class Claim:
    """That one piece of an exercise's code is graded as its author means it to be."""

    name: str
    exercise: Exercise
    setting: str
    code: str
    mistake: int = 0

    def broken_by(self, events: list[Event]) -> str:
        run = Desk("", "", phase=events[-1].kind, events=tuple(events))
        verdict, found = run.last("verdict"), run.last("mistake")
        passes = verdict is not None and verdict.text in PASSES
        if self.setting == "STARTER":
            return "the starter already passes, so there is nothing to do." if passes else ""
        if self.setting == "SOLUTION":
            words = Feedback(self.exercise, run, Ui(Catalogue(), "")).status()
            case = (
                [f"{k}: {v!r}." for k, v in verdict.fields.items() if k in ROLES] if verdict else []
            )
            said = " ".join(filter(None, [words, *case, _trouble(events)]))
            return "" if passes else f"the solution does not pass. {said}"
        which = f"mistake {self.mistake + 1}"
        if passes:
            return f"{which} passes every case. Add a case that catches it."
        if found is None:
            return f"{which} does not get its message: {_trouble(events) or 'its answers vary'}."
        if found.text != str(self.mistake):
            return f"{which} acts just like mistake {int(found.text) + 1}. Add a case to part them."
        return ""


def _claims(name: str) -> Iterator[Claim]:
    exercise = load_exercise(name)
    yield Claim(name, exercise, "SOLUTION", exercise.solution)
    yield Claim(name, exercise, "STARTER", exercise.starter)
    for index, mistake in enumerate(exercise.mistakes):
        yield Claim(name, exercise, "MISTAKES", mistake.code, index)


def _rehearse_all(tasks: Sequence[tuple[dict[str, Any], int]], course: Course) -> list[list[Event]]:
    with ThreadPoolExecutor(cpu_count()) as pool:
        distinct = {json.dumps(task): task for task in tasks}
        runs = {key: pool.submit(rehearse, t, course.code, s) for key, (t, s) in distinct.items()}
        return [runs[json.dumps(task)].result() for task in tasks]


def _trouble(events: list[Event]) -> str:
    errors = [event.text for event in events if event.kind == "error"]
    ending = ENDINGS.get(events[-1].kind, "")
    return (
        errors[0] if errors else ending and ending + (events[-1].text and f" ({events[-1].text})")
    )
