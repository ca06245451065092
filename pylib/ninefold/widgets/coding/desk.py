"""What cells and exercises share: the code, the reader's claim on it, and the run under way."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ninefold.phrases import Phrase, Refusal
from ninefold.practice.events import FINAL, Event
from ninefold.practice.sandbox import MAX_CODE
from ninefold.widgets.decoding import decode
from ninefold.widgets.widget import Action, Run, Step, require, unexpected

ENDINGS = (*FINAL, "stopped", "timeout", "crashed", "unavailable")
PHASES = ("", "starting", "running", *ENDINGS)
MAX_EVENTS = 1_000


@dataclass(frozen=True)
class Desk:
    code: str
    starter: str  # the author's code as it was when the reader began
    revision: int = 0  # rises when the engine, and not the reader, changes the code
    replaced: str = ""  # the reader's code that Reset put aside
    phase: str = ""
    events: tuple[Event, ...] = ()
    answers: tuple[str, ...] = ()  # to input(), in this run
    seed: int = 0

    @property
    def busy(self) -> bool:
        return self.phase in ("starting", "running")

    def last(self, kind: str) -> Event | None:
        return next((event for event in reversed(self.events) if event.kind == kind), None)


D = TypeVar("D", bound=Desk)


@dataclass(frozen=True)
class Work:
    """An author's side of a desk."""

    language: str
    starter: str
    seconds: int
    setup: dict[str, str]  # the code of the cells to run first, by id

    def check(self, desk: Desk) -> None:
        require(desk.phase in PHASES and len(desk.events) <= MAX_EVENTS)
        if len(desk.code) > MAX_CODE:
            raise Refusal("code.too_long", limit=MAX_CODE)

    def restore(self, desk: D, action: Action) -> D:
        desk = typed(desk, action)
        if desk.busy:  # its worker went with the old page
            desk = replace(desk, phase="stopped")
        if desk.starter != self.starter and desk.code in (desk.starter, self.starter):
            return self._reset(replace(desk, code=self.starter))
        return desk

    def update(self, desk: D, action: Action) -> D | Step[D]:
        desk = typed(desk, action)
        match action.name:
            case "run":
                desk = replace(desk, events=(), answers=(), seed=action.seed)
                return self.begin(desk, self.task(desk, action.fields))
            case "answer":
                require(desk.phase == "ask")
                desk = replace(desk, answers=(*desk.answers, action.value[:1000]))
                return self.begin(desk, self.task(desk, action.fields))
            case "heard":
                require(desk.busy and action.value in ("running", *ENDINGS))
                return _heard(desk, action)
            case "reset":
                return self._reset(desk)
            case "bring-back":
                require(desk.replaced)
                return replace(desk, code=desk.replaced, replaced="", revision=desk.revision + 1)
            case "keep":
                return Step(replace(desk, starter=self.starter), notices=(Phrase("code.kept"),))
        raise unexpected()

    def begin(self, desk: D, task: dict[str, Any]) -> Step[D]:
        return Step(replace(desk, phase="starting"), Run(json.dumps(task), self.seconds))

    def task(self, desk: Desk, fields: Mapping[str, str]) -> dict[str, Any]:
        # The page sends each set-up cell's code as the reader now has it.
        setup = {cell: fields.get(f"code:{cell}", code) for cell, code in self.setup.items()}
        task = {"runner": self.language, "code": desk.code, "setup": setup}
        return task | {"answers": desk.answers, "seed": desk.seed}

    def _reset(self, desk: D) -> D:
        replaced = desk.replaced if desk.code == self.starter else desk.code
        fresh = replace(desk, code=self.starter, starter=self.starter, phase="", events=())
        return replace(fresh, replaced=replaced, revision=desk.revision + 1)


def typed(desk: D, action: Action) -> D:
    """The page sends what is in the editor along with every press."""
    return replace(desk, code=action.fields.get("code", desk.code))


def _heard(desk: D, action: Action) -> D:
    # A run made again for input() says everything again, so its first news replaces the old.
    events = [] if desk.phase == "starting" else list(desk.events)
    phase = action.value
    try:
        news = decode(tuple[Event, ...], json.loads(action.fields.get("events", "[]")))
    except (ValueError, RecursionError, Refusal):
        news, phase = (), "crashed"
    for event in news:
        if event.kind in FINAL:
            phase = event.kind
        elif events and event.kind == events[-1].kind == "text":
            events[-1] = Event("text", events[-1].text + event.text)
        elif events and event.kind == events[-1].kind == "trying":
            events[-1] = event
        else:
            events.append(event)
    return replace(desk, phase=phase, events=tuple(events[:MAX_EVENTS]))
