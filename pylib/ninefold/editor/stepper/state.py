"""The base of the editors whose code can be stepped through."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ninefold.editor.state import EditorState, EditorWidget, with_typed_code
from ninefold.editor.stepper.recorded_run import RecordedRun
from ninefold.editor.stepper.recordings import recorded, with_piece
from ninefold.jobs import Job, finish, ready
from ninefold.options import read_number
from ninefold.practice.step_recorder import MAX_STEPS
from ninefold.ui.stepping import KEYS, step_to
from ninefold.ui.widget import Action, Run, Update, require

LEAST_SECONDS = 30  # recording is slower than running
STRIDES = {"over": 1, "back-over": -1, "out": 1, "back-out": -1}
STEP_KEYS = KEYS | {"ArrowDown": "over", "ArrowUp": "out"}


@dataclass(frozen=True)
class Bookmark:
    """Where the reader is in a recording."""

    open: bool = False
    recording: str = ""  # its key
    step: int = 0
    case: str = ""  # of an exercise's check
    all_calls: bool = False  # or else the tree has only the recursive ones


@dataclass(frozen=True)
class SteppableState(EditorState):
    bookmark: Bookmark = field(default_factory=Bookmark)

    @property
    def stepping(self) -> bool:
        return self.bookmark.open and not (self.busy or self.edited)


S = TypeVar("S", bound=SteppableState)


class SteppableEditor(EditorWidget[S, RecordedRun]):
    first_bookmark = Bookmark()

    def check(self, state: S) -> None:
        super().check(state)
        require(state.bookmark.step >= 0 and (self.language == "python" or not state.bookmark.open))

    def update(self, state: S, action: Action) -> S | Update[S]:
        state = with_typed_code(state, action.fields)
        mark = state.bookmark
        match action.name:
            case "trace":
                return self.record(state, Bookmark(True), action.fields)
            case "close-trace":
                return replace(state, bookmark=Bookmark())
            case "all-calls":
                return replace(state, bookmark=replace(mark, all_calls=not mark.all_calls))
            case "step" | "key" | "call" | "record":
                require(mark.open)
                if state.busy:  # a press that was made before the recording began
                    return state
                run = finish(self.study(state))
                if run:
                    return replace(state, bookmark=replace(mark, step=_target(run, mark, action)))
                step = MAX_STEPS if action.value == "last" else mark.step
                return self.record(state, replace(mark, step=step), action.fields)
        after = super().update(state, action)
        return after if isinstance(after, Update) or action.name != "heard" else _with_pieces(after)

    def study(self, state: S) -> Job[RecordedRun | None]:
        return recorded(state.bookmark.recording) if state.stepping else ready(None)

    def record(self, state: S, mark: Bookmark, fields: Mapping[str, str]) -> Update[S]:
        return self.begin_recording(state, mark, self.task(state, fields) | {"record": True})

    def begin_recording(self, state: S, mark: Bookmark, task: dict[str, Any]) -> Update[S]:
        begun = self.begin(state, task)
        assert isinstance(begun.request, Run)
        request = replace(begun.request, seconds=max(self.seconds, LEAST_SECONDS))
        return Update(replace(begun.state, bookmark=replace(mark, recording="")), request)

    def begin(self, state: S, task: dict[str, Any], *, reuse_worker: bool = False) -> Update[S]:
        return super().begin(replace(state, bookmark=Bookmark()), task, reuse_worker=reuse_worker)

    def with_code(self, state: S, code: str) -> S:
        return replace(super().with_code(state, code), bookmark=self.first_bookmark)


def _with_pieces(state: S) -> S:
    """Takes the pieces of a recording out of the events. Code that never started leaves none."""
    key = state.bookmark.recording
    for event in state.events:
        if event.kind == "steps":
            key = with_piece(key, event.text)
    mark = replace(state.bookmark, recording=key) if key or state.busy else Bookmark()
    events = tuple(event for event in state.events if event.kind != "steps")
    return replace(state, bookmark=mark, events=events)


def _target(run: RecordedRun, mark: Bookmark, action: Action) -> int:
    step, where = min(mark.step, run.last), STEP_KEYS.get(action.value, action.value)
    if action.name == "record":
        return step
    if action.name == "call":  # its start, and then its end
        call = run.calls[read_number(where, 0, len(run.calls) - 1)]
        return run.out(step, 1) if step == call.start else call.start
    if where in STRIDES:
        return (run.over if where.endswith("over") else run.out)(step, STRIDES[where])
    return step_to(where, step, run.last)
