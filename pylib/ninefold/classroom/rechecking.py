"""Checking pupils' code again. The page runs it; this says what to run, and hears the result."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from ninefold.classroom.marks import Mark
from ninefold.classroom.roll import Roll
from ninefold.classroom.tasks import Task
from ninefold.ui.widget import Action, as_update


@dataclass(frozen=True)
class Recheck:
    task: Task
    code: str
    marks: list[Mark]  # of all who handed in this very code

    def begin(self) -> dict[str, object]:
        """What the page should run."""
        run = self._begun().request
        return {"task": run.task, "seconds": run.seconds, "folder": self.task.folder}

    def conclude(self, ending: str, events: str) -> None:
        """`events` are JSON, as for the action `heard`."""
        heard = Action("heard", ending, {"events": events})
        state = as_update(self.task.widget.update(self._begun().state, heard)).state
        for mark in self.marks:
            mark.checked = state

    def _begun(self) -> Any:
        """From a fresh state, so that nothing but the code comes from the file."""
        widget = self.task.widget
        return widget.update(widget.start(), Action("check", fields={"code": self.code}))


def rechecks(roll: Roll, tasks: list[Task]) -> list[Recheck]:
    """Those that are still to do."""
    found = []
    for task in (task for task in tasks if task.widget.has_editor):
        by_code = defaultdict(list)
        for _, mark in roll.marks_for(task):
            if mark.checked is None:
                by_code[mark.code].append(mark)
        found += [Recheck(task, code, marks) for code, marks in by_code.items()]
    return found
