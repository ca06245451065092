"""What `ninefold check` asks of a course's cells and exercises, and says when they fall short."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from ninefold.authored.faults import line_defining
from ninefold.editor.output import faulty_line
from ninefold.editor.state import ENDINGS, EditorState
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.practice.events import RunEvent
from ninefold.practice.exercises import Exercise
from ninefold.ui.controls import Ui
from ninefold.ui.typed_json import decode
from ninefold.widgets.code_cell import CodeCell
from ninefold.widgets.exercise import GradedExercise
from ninefold.widgets.exercise.feedback import PASSES, ROLES, Feedback

BAD_ENDINGS = {
    "timeout": "it ran past its time limit",
    "flooded": "it printed more than the limit",
    "crashed": "it stopped Python",
}


@dataclass(frozen=True)
class Claim:
    """That a piece of code runs as its author means it to."""

    task: str  # for `run`
    seconds: int
    line: int  # where the code starts
    objection: Callable[[EditorState], str]  # empty if the run bears the claim out
    blames_its_line: bool = False  # whether an error's line counts from `line`

    def broken_by(self, events: Sequence[object]) -> tuple[int, str] | None:
        """The line and the cause, given a run's events as JSON values. One must be an ending."""
        news = decode(tuple[RunEvent, ...], events)
        end = next(index for index, event in enumerate(news) if event.kind in ENDINGS)
        run = EditorState("", "", phase=news[end].kind, events=news[: end + 1])
        offset = int(faulty_line(run.last("error")) or 0) if self.blames_its_line else 0
        cause = self.objection(run)
        return (self.line + offset, cause) if cause else None


def cell_claim(options: Mapping[str, str], line: int) -> Claim:
    """That a cell runs to its end, unless it is marked `fails`."""
    cell = CodeCell(Options(options))

    def objection(run: EditorState) -> str:
        trouble = _trouble(run)
        if trouble and not cell.fails:
            return f"this cell fails: {trouble}. If that is meant, add `fails` to its fence line."
        if cell.fails and not trouble:
            return "this cell is marked `fails`, but it ran to its end."
        return ""

    task = json.dumps(cell.task(cell.start(), {}))
    return Claim(task, cell.seconds, line, objection, blames_its_line=True)


def exercise_claims(name: str) -> Iterator[Claim]:
    """That the solution passes, the starter fails, and each known mistake gets its message."""
    widget = GradedExercise(Options({"name": name}))
    exercise = widget.exercise

    def claim(setting: str, code: str, objection: Callable[[EditorState], str]) -> Claim:
        task, line = json.dumps(widget.check_task(code)), line_defining(exercise.path, setting)
        return Claim(task, exercise.seconds, line, objection)

    yield claim("SOLUTION", exercise.solution, partial(_against_solution, exercise))
    yield claim("STARTER", exercise.starter, _against_starter)
    for index, mistake in enumerate(exercise.mistakes):
        yield claim("MISTAKES", mistake.code, partial(_against_mistake, index))


def _against_solution(exercise: Exercise, run: EditorState) -> str:
    if _passes(run):
        return ""
    verdict = run.last("verdict")
    case = [f"{k}: {v!r}." for k, v in verdict.fields.items() if k in ROLES] if verdict else []
    words = Feedback(exercise, run, Ui(Catalogue(), "")).status()
    return " ".join(filter(None, ["the solution does not pass.", words, *case, _trouble(run)]))


def _against_starter(run: EditorState) -> str:
    return "the starter already passes, so there is nothing to do." if _passes(run) else ""


def _against_mistake(index: int, run: EditorState) -> str:
    which, found = f"mistake {index + 1}", run.last("mistake")
    if _passes(run):
        return f"{which} passes every case. Add a case that catches it."
    if found is None:
        return f"{which} does not get its message: {_trouble(run) or 'its answers vary'}."
    if found.text != str(index):
        return f"{which} acts just like mistake {int(found.text) + 1}. Add a case to part them."
    return ""


def _passes(run: EditorState) -> bool:
    verdict = run.last("verdict")
    return verdict is not None and verdict.text in PASSES


def _trouble(run: EditorState) -> str:
    """The run's error, or else its bad ending, in words."""
    if error := run.last("error"):
        return error.text
    ending, detail = BAD_ENDINGS.get(run.phase, ""), run.events[-1].text
    return f"{ending} ({detail})" if ending and detail else ending
