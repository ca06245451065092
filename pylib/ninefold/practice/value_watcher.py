"""Noticing, step by step, what has changed among a program's variables and the objects they reach.

Each call and each object is a numbered *box* of *slots*. A slot holds a text, or another box's
number, so that two names for one list hold the same number.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from operator import is_
from types import FunctionType
from typing import TypeAlias

from ninefold.practice.errors import OWN_CODE
from ninefold.practice.value_texts import DEFINITIONS, fixed_text, parts_of, passing_text

Slot: TypeAlias = str | int  # a name, or an index
Content: TypeAlias = str | int | None  # None empties the slot

MAX_OBJECTS = 40  # looked into at one step, nearest first
HEADING = ""  # the slot for an object's shape, class and length, or a call's name and parameters
UNSEEN = "unseen"  # the shape of an object past the limit

_MAY_CHANGE = object()


@dataclass(slots=True)
class WatchedBox:
    number: int
    # Only values that cannot change are held. To hold others would put off their `__del__`, or the
    # closing of a file, and so change what the program does.
    held: dict[Slot, object] = field(default_factory=dict)
    contents: dict[Slot, Content] = field(default_factory=dict)
    kind: type | None = None
    length: int = -1  # as its heading has it
    looked: int = -1  # when
    frozen: object = None  # the tuple itself, once nothing in it can change


class ValueWatcher:
    def __init__(self, note: Callable[[int, Slot, Content], object]) -> None:
        """`note` takes each change: a box's number, a slot, and what it now holds."""
        self.note = note
        self._boxes: dict[int, WatchedBox] = {}  # by id. A new object may inherit a dead one's
        self._reached: list[tuple[WatchedBox, object]] = []
        self._looks = 0

    def look(self, scopes: Iterable[tuple[WatchedBox, Mapping[str, object]]]) -> None:
        self._looks += 1
        for box, names in scopes:
            self._fill(box, names)
        for count, (box, value) in enumerate(self._reached):  # which grows meanwhile
            if count < MAX_OBJECTS:
                self._look_into(box, value)
            else:
                box.length = -1
                self._show(box, HEADING, f"{UNSEEN} {type(value).__name__} 0")
        self._reached.clear()

    def _look_into(self, box: WatchedBox, value: object) -> None:
        shape, length, values, names = parts_of(value)
        if length != box.length:
            box.length = length
            self._show(box, HEADING, f"{shape} {type(value).__name__} {length}")
        if names is not None:
            self._fill(box, dict(zip(names, values, strict=True)))
        elif len(values) != len(box.held) or not all(map(is_, values, box.held.values())):
            self._fill(box, dict(enumerate(values)))
        if type(value) is tuple and not any(part is _MAY_CHANGE for part in box.held.values()):
            box.frozen = value

    def _fill(self, box: WatchedBox, values: Mapping[str, object] | Mapping[int, object]) -> None:
        held = box.held
        for slot, value in values.items():
            if held.get(slot, _MAY_CHANGE) is not value:
                self._put(box, slot, value)
        if len(held) != len(values):
            for gone in [slot for slot in held if slot not in values]:
                del held[gone]
                self._show(box, gone, None)

    def _put(self, box: WatchedBox, slot: Slot, value: object) -> None:
        kind, inner = type(value), self._boxes.get(id(value))
        content: Content = None
        held = value
        if not box.number and _is_definition(str(slot), value):
            pass  # they would crowd out the program's own globals
        elif inner and inner.kind is kind:  # as at most steps
            held, content = self._reach(inner, value), inner.number
        elif (content := fixed_text(value)) is not None:
            pass
        elif (content := passing_text(value)) is not None:
            held = _MAY_CHANGE
        else:
            inner = self._boxes.setdefault(id(value), WatchedBox(len(self._boxes) + 1))
            inner.kind, inner.length = kind, -1
            held, content = self._reach(inner, value), inner.number
        box.held[slot] = held
        self._show(box, slot, content)

    def _reach(self, box: WatchedBox, value: object) -> object:
        """Has the object looked into, unless it cannot change. Gives what may be held of it."""
        if box.frozen is not None:
            return value
        if box.looked != self._looks:
            box.looked = self._looks
            self._reached.append((box, value))
        return _MAY_CHANGE

    def _show(self, box: WatchedBox, slot: Slot, content: Content) -> None:
        if box.contents.get(slot) != content:
            box.contents[slot] = content
            self.note(box.number, slot, content)


def _is_definition(name: str, value: object) -> bool:
    """One of the reader's functions under another name is a variable like any other."""
    if type(value) is FunctionType and value.__code__.co_filename == OWN_CODE:
        return value.__qualname__ == name
    return name.startswith("__") or issubclass(type(value), DEFINITIONS)
