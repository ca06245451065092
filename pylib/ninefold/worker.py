"""What a page's workers call. The build calls the same, through `host`, to answer as they do."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from time import monotonic
from typing import Any

from ninefold.authored import files
from ninefold.jobs import Job, finish
from ninefold.locales import Catalogue, PhraseTable, supply
from ninefold.options import Options
from ninefold.phrases import Phrase, Refusal
from ninefold.practice.events import RunEvent, sender
from ninefold.practice.outside import Outside
from ninefold.ui.controls import Ui
from ninefold.ui.history import History
from ninefold.ui.markup import tag
from ninefold.ui.turn import Turn
from ninefold.ui.typed_json import decode
from ninefold.ui.widget import Action, AnyWidget
from ninefold.widgets import FENCE_OPTIONS, widget_class

# Most presses end within the first slice, and so never show a progress line.
FIRST_SLICE_SECONDS = 0.25
SLICE_SECONDS = 0.08


@dataclass
class _Running:
    turn: Turn
    job: Job[None]
    steps: int = 0


_unfinished: dict[str, _Running] = {}  # by widget id; a cache, like all that a worker holds


def use_course(
    code: Mapping[str, str], phrases: Mapping[str, PhraseTable], language: str = "en"
) -> None:
    """Takes a course's Python files by path, and its phrases by language."""
    files.install(code, reserved=FENCE_OPTIONS)
    supply(phrases, language)
    drop_jobs()


def drop_jobs() -> None:
    """For another page, whose widgets may have the same ids."""
    _unfinished.clear()


def start(code: str, phrases: str, language: str) -> None:
    """`use_course` for a page, which has only its own language. The first two are JSON."""
    use_course(json.loads(code), {language: json.loads(phrases)}, language)


def draw(kind: str, widget_id: str, language: str, options: Mapping[str, str]) -> dict[str, Any]:
    """A widget's first frame. Raises Refusal for options that cannot work."""
    widget = _make(kind, options)
    turn = Turn(History(widget, widget.start()), options, Ui(Catalogue(language), widget_id))
    finish(turn.settle())
    return turn.frame()


def draw_papers(kind: str, widget_id: str, language: str, options: Mapping[str, str]) -> list[str]:
    """For the worksheet and then the answer sheet. Where one is empty, the first view serves."""
    widget, ui = _make(kind, options), Ui(Catalogue(language), widget_id)

    def paper(answers: bool) -> str:
        try:
            html = finish(widget.paper(answers, ui))
        except Refusal:  # past a limit that its first view was within
            return ""
        return tag("div.view", html) if html else ""

    return [paper(False), paper(True)]


def answer(message: str) -> str:
    """The frame after an action. While frames are `busy`, ask again with `more` for the next."""
    request = json.loads(message)
    if "class_view" in request:
        from ninefold.classroom import class_view  # which no lesson needs

        return class_view.answer(request)
    name, running = request["action"]["name"], _unfinished.get(request["id"])
    if running and name == "stop":  # it is kept, for `resume`
        return json.dumps(running.turn.frame(running.steps, stopped=True))
    _unfinished.pop(request["id"], None)
    seconds = SLICE_SECONDS
    if not (running and (request.get("more") or name == "resume")):
        dropped = running.turn.at_stake if running else None
        running, seconds = _begin(request, dropped), FIRST_SLICE_SECONDS
    deadline = monotonic() + seconds
    for steps in running.job:
        running.steps += steps
        if monotonic() >= deadline:
            _unfinished[request["id"]] = running
            return json.dumps(running.turn.frame(running.steps))
    return json.dumps(running.turn.frame())


def run(message: str, outside: Outside) -> None:
    """Carries out a `Run` request."""
    task, send = json.loads(message), sender(outside.post)
    # Each is imported only when it is needed, so that a worker starts sooner.
    if task["runner"] == "exercise":
        from ninefold.authored.exercises import load_exercise
        from ninefold.practice.case_stepping import record_case
        from ninefold.practice.grading import grade, take_turn

        if "case" in task:
            record_case(load_exercise(task["exercise"]), task["code"], task["case"], send)
        elif "moves" in task:
            take_turn(load_exercise(task["exercise"]), task["code"], task["moves"], send)
        else:
            grade(load_exercise(task["exercise"]), task["code"], send)
    elif task["runner"] == "workshop":
        from ninefold.authored import workshop

        workshop.run(task, send, outside)
    elif task["runner"] == "sql":
        from ninefold.practice import sql_cells

        sql_cells.run(task, send)
    else:
        from ninefold.practice import python_cells

        python_cells.run(task, send, outside)
    send(RunEvent("done"))


def _make(kind: str, given: Mapping[str, str]) -> AnyWidget:
    options = Options(given)
    widget = widget_class(kind)(options)
    options.refuse_unknown()
    return widget


def _begin(request: dict[str, Any], dropped: Phrase | None) -> _Running:
    widget = _make(request["kind"], request["options"])
    ui = Ui(Catalogue(request["language"]), request["id"], dropped=dropped)
    try:
        history = History.from_json(widget, request["state"])
        action = decode(Action, request["action"])
        if action.name != "restore":  # which may mend it first
            widget.check(history.now)
    except Refusal:
        turn = Turn(History(widget, widget.start()), request["options"], ui)
        # After an edit, the state may be that of another kind of widget.
        edited = request["action"].get("value") == "edited"
        turn.start_afresh(Phrase("common.outdated_state" if edited else "common.damaged_state"))
        return _Running(turn, turn.play(Action("resume")))
    turn = Turn(history, request["options"], replace(ui, done=request.get("done", False)))
    return _Running(turn, turn.play(action))
