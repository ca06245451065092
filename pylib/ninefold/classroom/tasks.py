"""A course's tasks, and finding a pupil's work on each."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ninefold.options import Options
from ninefold.phrases import Refusal
from ninefold.ui.history import History
from ninefold.ui.restoring import restored
from ninefold.ui.widget import Action, AnyWidget
from ninefold.widgets import widget_class

Record = dict[str, Any]  # as docs/saved-work.md has it
SET_ASIDE = re.compile(r"~\d+$")  # ends the name of such a record


@dataclass(frozen=True, eq=False)
class Task:
    page: str
    id: str
    lesson: str  # its title
    folder: str  # the lesson's, where its code runs
    kind: str
    options: dict[str, str]
    fingerprints: tuple[str, ...]  # in every translation

    @property
    def key(self) -> str:
        return f"{self.page}#{self.id}"

    @cached_property
    def widget(self) -> AnyWidget:
        return widget_class(self.kind)(Options(self.options))

    def state_in(self, record: Record) -> Any:
        """As the lesson would open it today. None if the lesson would set it aside."""
        origin, draft = record.get("origin") or {}, record.get("draft") or {}
        fields = {f"option:{name}": text for name, text in origin.get("options", {}).items()}
        fields["translations"] = " ".join(self.fingerprints)
        if draft:
            fields["code"] = draft["code"]
        restoring = Action("restore", "saved" if origin else "", fields)
        try:
            found = restored(
                History.from_json(self.widget, record["state"]), self.options, restoring
            )
        except Refusal:
            return None
        return found[0].now if found else None


@dataclass(frozen=True)
class Syllabus:
    tasks: tuple[Task, ...]  # in the order of reading
    others: tuple[str, ...]  # PAGE#ID, for each widget that sets no task
    aliases: dict[str, str]  # lessons' names, by their earlier names or a widget's `lesson#id`

    def renamed(self, work: Mapping[str, Record]) -> dict[str, Record]:
        """Work under a lesson's own name comes before that under an earlier one."""
        return {**{self._current_name(key): record for key, record in work.items()}, **work}

    def _current_name(self, key: str) -> str:
        page, _, widget = key.rpartition("#")
        renamed = self.aliases.get(page, page)
        moved = self.aliases.get(f"{renamed}#{widget}", renamed)
        return f"{moved}#{widget}"

    def records(self, work: Mapping[str, Record]) -> Iterator[tuple[Task, Record]]:
        """An edit can renumber a lesson's quizzes, so a fingerprint counts for more than an id."""
        prints = {key: fingerprint_of(work[key]) for key in work if not SET_ASIDE.search(key)}
        in_place = {t.key for t in self.tasks if prints.get(t.key) in t.fingerprints}
        astray = {(k.rpartition("#")[0], prints[k]): k for k in sorted(prints.keys() - in_place)}
        for task in self.tasks:
            moved = (astray.get((task.page, one)) for one in task.fingerprints)
            key = task.key if task.key in in_place else next(filter(None, moved), "")
            if not key and task.key in work and (task.page, prints[task.key]) not in self._prints:
                key = task.key  # from the first release, or from before a rewording
            if key:
                yield task, work[key]

    @cached_property
    def _prints(self) -> set[tuple[str, str]]:
        return {(task.page, one) for task in self.tasks for one in task.fingerprints}


def fingerprint_of(record: Record) -> str:
    return str((record.get("origin") or {}).get("fingerprint", ""))
