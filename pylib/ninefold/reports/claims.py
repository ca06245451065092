"""What `ninefold check` asks of a course's cells and exercises, and says when they fall short."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ninefold.authored.faults import line_defining
from ninefold.editor.output import advice, faulty_line
from ninefold.editor.state import ENDINGS, EditorState
from ninefold.editor.terminal import as_plain_text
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
    "unfetched": "it could not read a file",
}
# Advice that an author needs too, since their own Python would not have failed in this way.
BROWSERS_HINTS = (
    *("threads", "processes", "event_loop", "network", "time_zones", "window"),
    *("absent", "small_numbers", "memory", "stack", "other_cell"),
)
NAME_THE_PACKAGE = "Check the spelling, or name its package under `packages` in course.toml."


@dataclass(frozen=True)
class Claim:
    """That a piece of code runs as its author means it to."""

    task: str  # for `run`
    seconds: int
    line: int  # where the code starts
    objection: Callable[[EditorState], str]  # empty if the run bears the claim out
    blamed_line: Callable[[EditorState], int] | None = None  # if a run can name a better one

    def broken_by(self, events: Sequence[object]) -> tuple[int, str] | None:
        """The line and the cause, given a run's events as JSON values. One must be an ending."""
        run = _as_run(events)
        line = self.blamed_line(run) if self.blamed_line else self.line
        cause = self.objection(run)
        return (line, cause) if cause else None

    def untried_for(self, events: Sequence[object]) -> str:
        """The package for want of which the run proves nothing, if there is one."""
        untried = _as_run(events).last("untried")
        return untried.text if untried else ""


def printed_by(events: Sequence[object]) -> str:
    """What a quiz's code printed. Raises ValueError, with the cause, if that is no answer."""
    run = _as_run(events)
    if trouble := _trouble(run):
        raise ValueError(f"it fails: {trouble}")
    if untried := run.last("untried"):
        raise ValueError(f"running it needs Node, or {untried.text} in this computer's Python.")
    if run.last("ask"):
        raise ValueError("it asks for input, so there is no one answer.")
    printed = as_plain_text([event for event in run.events if event.kind == "text"])
    if not printed.strip():
        raise ValueError("it prints nothing.")
    return printed


def cell_claim(options: Mapping[str, str], line: int, others: Sequence[str]) -> Claim:
    """That a cell runs to its end, unless it is marked `fails`."""
    cell = CodeCell(Options(options))

    def objection(run: EditorState) -> str:
        trouble = _trouble(run)
        if trouble and not cell.fails:
            return f"this cell fails: {trouble} If that is meant, add `fails` to its fence line."
        if cell.fails and not trouble:
            return "this cell is marked `fails`, but it ran to its end."
        return ""

    def blamed_line(run: EditorState) -> int:
        return line + int(faulty_line(run.last("error")) or 0)

    task = json.dumps(cell.task(cell.start(), {}) | {"others": others})
    return Claim(task, cell.seconds, line, objection, blamed_line)


def exercise_claims(name: str) -> Iterator[Claim]:
    """That the solution passes, the starter fails, and each known mistake gets its message."""
    widget = GradedExercise(Options({"name": name}))
    exercise = widget.exercise

    def claim(setting: str, code: str, objection: Callable[[EditorState], str]) -> Claim:
        task, line = json.dumps(widget.check_task(code)), line_defining(exercise.path, setting)
        return Claim(task, exercise.seconds, line, objection)

    solution = claim("SOLUTION", exercise.solution, partial(_against_solution, exercise))
    yield replace(solution, blamed_line=partial(_line_against_solution, exercise))
    yield claim("STARTER", exercise.starter, _against_starter)
    for index, mistake in enumerate(exercise.mistakes):
        yield claim("MISTAKES", mistake.code, partial(_against_mistake, index))


def _against_solution(exercise: Exercise, run: EditorState) -> str:
    if _passes(run):
        return ""
    verdict = run.last("verdict")
    fields = verdict.fields.items() if verdict else ()
    case = [f"{k.rstrip(':')}: {v!r}." for k, v in fields if k in ROLES or k.startswith("message")]
    words = Feedback(exercise, run, Ui(Catalogue(), "")).status()
    return " ".join(filter(None, ["the solution does not pass.", words, *case, _trouble(run)]))


def _line_against_solution(exercise: Exercise, run: EditorState) -> int:
    verdict = run.last("verdict") or RunEvent("verdict")
    setting = "random_case" if verdict.text == "bad_random_case" else "SOLUTION"
    return int(verdict.fields.get("line") or line_defining(exercise.path, setting))


def _against_starter(run: EditorState) -> str:
    return "the starter already passes, so there is nothing to do." if _passes(run) else ""


def _against_mistake(index: int, run: EditorState) -> str:
    which, found = f"mistake {index + 1}", run.last("mistake")
    if _passes(run):
        return f"{which} passes every case. Add a case that catches it."
    if found is None:
        return f"{which} does not get its message: {_trouble(run) or 'its answers vary.'}"
    if found.text != str(index):
        return f"{which} acts just like mistake {int(found.text) + 1}. Add a case to part them."
    return ""


def _as_run(events: Sequence[object]) -> EditorState:
    news = decode(tuple[RunEvent, ...], events)
    end = next(index for index, event in enumerate(news) if event.kind in ENDINGS)
    return EditorState("", "", phase=news[end].kind, events=news[: end + 1])


def _passes(run: EditorState) -> bool:
    verdict = run.last("verdict")
    return verdict is not None and verdict.text in PASSES


def _trouble(run: EditorState) -> str:
    """The run's error, or else its bad ending, as a sentence."""
    if error := run.last("error"):
        hint = error.fields.get("hint")
        words = advice(error, Catalogue()) if hint in BROWSERS_HINTS else ""
        return f"{error.text}. {NAME_THE_PACKAGE if hint == 'module' else words}".strip()
    ending, detail = BAD_ENDINGS.get(run.phase, ""), run.events[-1].text
    return ending and (f"{ending} ({detail})." if detail else f"{ending}.")
