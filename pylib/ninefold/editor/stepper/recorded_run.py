"""A recording, indexed so that any step is as quick to show as any other."""

import json
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ninefold.jobs import Job
from ninefold.practice.step_recorder import CALL, FAULT, KINDS, RAISE, RESULT, RESUME, RETURN, YIELD
from ninefold.practice.value_watcher import HEADING, Content, Slot

WAYS_OUT = (RETURN, YIELD, RAISE)
NOT_VARIABLES = (HEADING, RESULT, FAULT)


@dataclass(slots=True, eq=False)
class RecordedCall:
    number: int  # 0 is the program itself
    parent: "RecordedCall | None"
    name: str
    parameters: list[str]
    start: int  # its first step
    end: int | None = None  # its last, if the recording gets that far
    children: list["RecordedCall"] = field(default_factory=list)

    def lineage(self) -> list["RecordedCall"]:
        """Itself, its caller, and so on up to the program."""
        calls = [self]
        while parent := calls[-1].parent:
            calls.append(parent)
        return calls


class Held(NamedTuple):
    content: str | int  # a text, or a box's number
    since: int  # the step


class RecordedRun:
    def __init__(self) -> None:
        self.kinds: list[int] = []  # these four are by step
        self.lines: list[int] = []
        self.printed: list[int] = []
        self.running: list[RecordedCall] = []
        self.calls = [RecordedCall(0, None, "", [], 0)]
        self.functions: set[str] = set()
        self.recursive: set[str] = set()  # those that were called within themselves
        self.recursive_children: dict[int, list[RecordedCall]] = {}  # by call, once asked for
        self._histories: dict[int, dict[Slot, tuple[list[int], list[Content]]]] = {}
        self._changing_steps = [0]
        self._call, self._in_progress = self.calls[0], Counter[str]()

    @property
    def last(self) -> int:
        return len(self.kinds) - 1

    def kind(self, step: int) -> str:
        return KINDS[self.kinds[step]]

    def held(self, box: int, slot: Slot, step: int) -> Held | None:
        steps, contents = self._histories.get(box, {}).get(slot, ((), ()))
        at = bisect_right(steps, step) - 1
        content = contents[at] if at >= 0 else None
        return None if content is None else Held(content, steps[at])

    def slots(self, box: int, step: int) -> dict[Slot, Held]:
        """A call's variables, or an object's parts."""
        names = (slot for slot in self._histories.get(box, ()) if slot not in NOT_VARIABLES)
        return {slot: held for slot in names if (held := self.held(box, slot, step))}

    def latest_change(self, step: int) -> int:
        return self._changing_steps[bisect_right(self._changing_steps, step) - 1]

    def over(self, step: int, way: int) -> int:
        """The next step, forwards or back, that is not inside a call made from here."""
        step, start = self._beside(step, way), self.running[step]
        while (call := self.running[step]).parent is start and 0 < step < self.last:
            step = self._beside(self._edge(call, way), way)
        return step

    def out(self, step: int, way: int) -> int:
        """This call's last step or its first. From there, the step in its caller."""
        edge = self._edge(self.running[step], way)
        return edge if edge != step else self._beside(step, way)

    def take(self, steps: list[Any], changes: list[Any]) -> None:
        """Raises ValueError or the like at anything that a recorder would not have sent."""
        for step, box, slot, content in zip(*[iter(changes)] * 4, strict=True):
            if type(step) is not int or not isinstance(content, str | int | None):
                raise ValueError
            history = self._histories.setdefault(box, {}).setdefault(slot, ([], []))
            history[0].append(step)
            history[1].append(content)
            if step > self._changing_steps[-1] and slot != FAULT:
                self._changing_steps.append(step)
        for kind, line, printed in zip(*[iter(steps)] * 3, strict=True):
            if type(kind) is not int or not 0 <= kind < len(KINDS):
                raise ValueError
            if kind in (CALL, RESUME):
                self._enter()
            self.lines.append(int(line))
            self.printed.append(int(printed))
            self.running.append(call := self._call)
            self.kinds.append(kind)
            if kind in WAYS_OUT and call.parent:
                call.end, self._call = self.last, call.parent
                self._in_progress[call.name] -= 1

    def _enter(self) -> None:
        number, step = len(self.calls), len(self.kinds)
        name, *parameters = str(self._histories[-number][HEADING][1][0]).split(" ")
        call = RecordedCall(number, self._call, name, parameters, step)
        self._call.children.append(call)
        self.calls.append(call)
        self.functions.add(name)
        if self._in_progress[name]:
            self.recursive.add(name)
        self._in_progress[name] += 1
        self._call = call

    def _beside(self, step: int, way: int) -> int:
        return max(0, min(step + way, self.last))

    def _edge(self, call: RecordedCall, way: int) -> int:
        return call.start if way < 0 else self.last if call.end is None else call.end


def read_pieces(pieces: tuple[str, ...]) -> Job[RecordedRun | None]:
    run = RecordedRun()
    try:
        for piece in map(json.loads, pieces):
            run.take(piece["steps"], piece["changes"])
            yield len(piece["steps"]) // 3
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return None  # a reader's code could send anything
    return run if run.kinds else None
