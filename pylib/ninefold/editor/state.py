"""An editor's state, and the base of the widgets that have one: how presses and runs change it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ninefold.editor.colouring import listing
from ninefold.editor.versions import Version, Versions, put_aside_before, with_version
from ninefold.jobs import Job, ready
from ninefold.options import read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.practice.events import FINAL, RunEvent
from ninefold.practice.sandbox import MAX_CODE
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.typed_json import decode, parse
from ninefold.ui.widget import (
    Action,
    F,
    Origin,
    Run,
    TypedLine,
    Update,
    Widget,
    require,
    unexpected,
)

ENDINGS = (*FINAL, "stopped", "timeout", "crashed", "diverged", "unavailable", "no_memory")
BUSY = ("starting", "running", "ask")
PHASES = ("", *BUSY, *ENDINGS)
MAX_EVENTS = 1_000
MAX_LINE = 10_000  # characters, for input()


@dataclass(frozen=True)
class EditorState:
    code: str
    starter: str  # the author's code as it was when the reader began
    revision: int = 0  # rises when the engine, and not the reader, changes the code
    replaced: str = ""  # where the first release kept one version; `restore` moves it
    phase: str = ""
    events: tuple[RunEvent, ...] = ()
    answers: tuple[str, ...] = ()  # this and `seed` are unused, but earlier records hold them
    seed: int = 0
    versions: Versions = ()
    edited: bool = False  # whether the code has changed since the run that is on show

    @property
    def busy(self) -> bool:
        return self.phase in BUSY

    def last(self, kind: str) -> RunEvent | None:
        return next((event for event in reversed(self.events) if event.kind == kind), None)


S = TypeVar("S", bound=EditorState)


class EditorWidget(Widget[S, F]):
    has_editor = True
    language = "python"
    starter: str
    seconds: int
    cells_before: Mapping[str, str] = {}  # the code of the cells to run first, by id

    def check(self, state: S) -> None:
        require(state.phase in PHASES and len(state.events) <= MAX_EVENTS)
        if len(state.code) > MAX_CODE:
            raise Refusal("code.too_long", limit=MAX_CODE)

    def restore(self, state: S, origin: Origin) -> S | None:
        """Untouched code follows the starter. Other code stays, and a new starter is offered."""
        state = replace(_keeping(state, state.replaced, True), replaced="")
        if state.busy:  # its worker went with the old page
            state = replace(state, phase="stopped")
        if len(origin.typed.get("code", "")) > MAX_CODE:  # the next press will say so
            return replace(state, edited=bool(state.phase))
        state = with_typed_code(state, origin.typed)
        if state.starter != self.starter and state.code in (state.starter, self.starter):
            return self._reset(replace(state, code=state.starter))
        translated = not origin.edited and state.starter == origin.options.get("code")
        return replace(state, starter=self.starter) if translated else state

    def update(self, state: S, action: Action) -> S | Update[S]:
        state = with_typed_code(state, action.fields)
        match action.name:
            case "edit":
                return state
            case "run":
                return self.begin(state, self.task(state, action.fields))
            case "answer":
                if len(action.value) > MAX_LINE:
                    raise Refusal("code.long_line", limit=MAX_LINE)
                return Update(state, TypedLine(action.value) if state.busy else None)
            case "heard":
                require(state.busy and action.value in ("running", *ENDINGS))
                return _with_news(state, action)
            case "reset":
                return self._reset(state)
            case "bring-back":
                earlier = put_aside_before(state.versions, state.code)
                return self.with_code(state, earlier) if earlier else state
            case "version":
                number = read_number(action.value, 1, len(state.versions))
                return self.with_code(state, state.versions[number - 1].code)
            case "keep":
                return Update(replace(state, starter=self.starter), notices=(Phrase("code.kept"),))
        raise unexpected()

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        return ready(listing(self.starter, self.language))

    def begin(self, state: S, task: dict[str, Any], *, reuse_worker: bool = False) -> Update[S]:
        """A worker is only ever used again for the same code."""
        state = _keeping(state, state.code, False)
        started = replace(state, phase="starting", events=(), edited=False)
        key = f"{task['runner']}:{state.code}" if reuse_worker else ""
        return Update(started, Run(json.dumps(task), self.seconds, key))

    def with_code(self, state: S, code: str) -> S:
        """Other code in the editor. The reader's goes into the history, and its results go."""
        state = _keeping(state, state.code, True)
        return replace(
            state, code=code, revision=state.revision + 1, phase="", events=(), edited=False
        )

    def task(self, state: EditorState, fields: Mapping[str, str]) -> dict[str, Any]:
        # The page sends each other cell's code as the reader now has it.
        cells = {
            n.removeprefix("code:"): code for n, code in fields.items() if n.startswith("code:")
        }
        setup = {cell: cells.get(cell, code) for cell, code in self.cells_before.items()}
        others = [code for cell, code in cells.items() if cell not in setup]
        return {"runner": self.language, "code": state.code, "setup": setup, "others": others}

    def _reset(self, state: S) -> S:
        return replace(self.with_code(state, self.starter), starter=self.starter)


def with_typed_code(state: S, fields: Mapping[str, str]) -> S:
    """Every press brings the editor's `code`, and any saved code that typing has `displaced`."""
    code = fields.get("code", state.code)
    edited = bool(state.phase) and (state.edited or code != state.code)
    return replace(_keeping(state, fields.get("displaced", ""), True), code=code, edited=edited)


def _keeping(state: S, code: str, put_aside: bool) -> S:
    versions = with_version(state.versions, Version(code, put_aside), state.starter)
    return replace(state, versions=versions)


def _with_news(state: S, action: Action) -> S:
    events, phase = list(state.events), action.value
    try:
        news = decode(tuple[RunEvent, ...], parse(action.fields.get("events", "[]")))
    except Refusal:
        news, phase = (), "crashed"
    for event in news:
        if event.kind in FINAL:
            phase = event.kind
        events = _with_event(events, event)
    if phase == "running" and events and events[-1].kind == "ask":
        phase = "ask"
    # A long conversation loses its start, as in a terminal.
    return replace(state, phase=phase, events=tuple(events[-MAX_EVENTS:]))


def _with_event(events: list[RunEvent], new: RunEvent) -> list[RunEvent]:
    """News that is only for the moment gives way to what follows it."""
    if events and events[-1].kind in ("ask", "answered", "loading"):
        events = events[:-1]
    if new.kind == "text" and events and events[-1].kind == "text":
        return [*events[:-1], RunEvent("text", events[-1].text + new.text)]
    if new.kind == "trying":  # the last case goes, with what it printed
        events = [event for event in events if event.kind not in ("trying", "text")]
    elif slot := new.fields.get("slot") if new.kind == "picture" else None:
        events = [event for event in events if event.fields.get("slot") != slot]
    is_only_a_signal = new.kind in (*FINAL, "loaded") and not new.text
    return events if is_only_a_signal else [*events, new]
