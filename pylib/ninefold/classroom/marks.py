"""How one pupil did on one task."""

import json
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from ninefold.classroom.tasks import Record, Task, fingerprint_of
from ninefold.editor.state import EditorWidget
from ninefold.jobs import finish
from ninefold.phrases import Refusal
from ninefold.practice.sandbox import MAX_CODE
from ninefold.ui.difficulties import Difficulties, Help
from ninefold.ui.typed_json import decode, parse

MAX_WRONG, LONGEST_WRONG = 20, 4_000
HELP_WORDS = {Help.NONE: "", Help.HINTS: "hints", Help.SOLUTION: "solution"}


@dataclass
class Mark:
    task: Task
    saved: str  # the record, as JSON, which takes far less memory
    solved: bool  # as the file claims
    difficulties: Difficulties
    checked: Any = None  # the state after the teacher's own check of the code

    @cached_property
    def state(self) -> Any:
        """None if it cannot be read. Code that was reset gives way to the last that they wrote."""
        state, widget = self.task.state_in(parse(self.saved)), self.task.widget
        if (
            state
            and isinstance(widget, EditorWidget)
            and state.code == state.starter
            and state.versions
        ):
            return widget.with_code(state, state.versions[-1].code)
        return state

    @property
    def code(self) -> str:
        """An edited file may hold code beside a state that cannot be read."""
        draft = {"code": self.state.code} if self.state else parse(self.saved)["draft"]
        return str(draft["code"])[:MAX_CODE] if draft else ""

    @property
    def word(self) -> str:
        return "solved" if self.solved else "tried"

    @property
    def passes(self) -> bool:
        return self.checked is not None and bool(self.task.widget.done(self.checked, None))

    @property
    def differs(self) -> bool:
        return self.checked is not None and self.passes != self.solved

    @property
    def wrong_answers(self) -> set[str]:
        found = self.task.widget.difficulties(self.checked, None).wrong if self.checked else ()
        return {*self.difficulties.wrong, *found}


def read_mark(task: Task, record: Record) -> Mark | None:
    """None for work on a task that has since become another."""
    kept = {name: record.get(name) for name in ("state", "draft", "origin")}
    saved, solved = json.dumps(kept), record.get("done") is True
    is_current = fingerprint_of(record) in task.fingerprints
    if record.get("origin") and not is_current and task.state_in(record) is None:
        return None
    noted = _noted(record.get("difficulties"))
    if noted is None:  # the first release noted none, and did not tick a quiz
        is_right, noted = _on_show(task, saved)
        solved |= is_right
    elif not is_current:  # the choices may have been reordered
        noted = Difficulties(noted.help, _on_show(task, saved)[1].wrong)
    return Mark(task, saved, solved, noted)


def facts_of(task: Task, state: Any) -> Any:
    """None where they are past a limit. An editor's are only those of its stepper."""
    try:
        return None if task.widget.has_editor else finish(task.widget.study(state))
    except Refusal:
        return None


def _noted(data: object) -> Difficulties | None:
    try:
        noted = decode(Difficulties, data)
    except Refusal:
        return None
    return Difficulties(noted.help, tuple(one[:LONGEST_WRONG] for one in noted.wrong[:MAX_WRONG]))


@lru_cache(maxsize=2_000)  # pupils answer a quiz alike
def _on_show(task: Task, saved: str) -> tuple[bool, Difficulties]:
    """Whether the task is done in the state as it was saved, and what else that shows."""
    if (state := task.state_in(parse(saved))) is None:
        return False, Difficulties()
    facts = facts_of(task, state)
    return bool(task.widget.done(state, facts)), task.widget.difficulties(state, facts)
