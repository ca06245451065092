"""The engine's one entry point, for the build (`draw`) and the workers (`answer`, `run`)."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any

from ninefold import course_code
from ninefold.jobs import Job, finish
from ninefold.locales import Catalogue, supply
from ninefold.options import Options
from ninefold.phrases import Phrase, Refusal
from ninefold.practice.running import run_task
from ninefold.widgets import widget_class
from ninefold.widgets.decoding import decode
from ninefold.widgets.history import History
from ninefold.widgets.turn import Turn
from ninefold.widgets.ui import Ui
from ninefold.widgets.widget import Action, AnyWidget

# Most presses end within the first slice, and so never show a progress line.
FIRST_SLICE_SECONDS = 0.25
SLICE_SECONDS = 0.08


@dataclass
class _Running:
    turn: Turn
    job: Job[None]
    steps: int = 0


_unfinished: dict[str, _Running] = {}  # by widget id; a cache, like all that a worker holds


def use_course(course: str) -> None:
    """Takes in the course's own Python files and phrases, as JSON."""
    own = json.loads(course)
    course_code.install(own["code"])
    supply(own["phrases"])


def draw(kind: str, widget_id: str, language: str, options: Mapping[str, str]) -> dict[str, Any]:
    """A widget's first frame. Raises Refusal for options that cannot work."""
    widget = _make(kind, options)
    turn = Turn(History(widget, widget.start()), Ui(Catalogue(language), widget_id))
    finish(turn.settle())
    return turn.frame()


def answer(message: str) -> str:
    """The frame after an action. While frames are `busy`, ask again with `more` for the next."""
    request = json.loads(message)
    running = _unfinished.pop(request["id"], None)
    seconds = SLICE_SECONDS
    if not (running and request.get("more")):
        running, seconds = _begin(request), FIRST_SLICE_SECONDS
    deadline = monotonic() + seconds
    for steps in running.job:
        running.steps += steps
        if monotonic() >= deadline:
            _unfinished[request["id"]] = running
            return json.dumps(running.turn.frame(running.steps))
    return json.dumps(running.turn.frame())


def run(task: str, post: Callable[[str, bool], object]) -> None:
    """Carries out a `Run` request, in the reader's worker."""
    run_task(task, post)


def _make(kind: str, given: Mapping[str, str]) -> AnyWidget:
    options = Options(given)
    widget: AnyWidget = widget_class(kind)(options)
    options.refuse_unknown()
    return widget


def _begin(request: dict[str, Any]) -> _Running:
    widget = _make(request["kind"], request["options"])
    say = Catalogue(request["language"])
    try:
        turn = Turn(History.from_json(widget, request["state"]), Ui(say, request["id"]))
        action = decode(Action, request["action"])
    except Refusal:
        ui = Ui(say, request["id"], refusal=Phrase("common.damaged_state"))
        turn, action = Turn(History(widget, widget.start()), ui), Action("resume")
    return _Running(turn, turn.play(action))
