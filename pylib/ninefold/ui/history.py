"""Undo and redo for every widget. Only the fields that a widget calls undoable go back."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from ninefold.phrases import Refusal
from ninefold.ui.typed_json import decode
from ninefold.ui.widget import AnyWidget

MAX_STEPS = 200


@dataclass(frozen=True)
class History:
    widget: AnyWidget
    now: Any
    # Left as JSON, and checked only when one of them is brought back.
    past: tuple[Any, ...] = ()
    future: tuple[Any, ...] = ()

    @classmethod
    def from_json(cls, widget: AnyWidget, data: object) -> Self:
        match data:
            case {"now": now, "past": [*past], "future": [*future]}:
                return cls(widget, _checked(widget, now), tuple(past), tuple(future))
        raise Refusal("common.damaged_state")

    def to_json(self) -> dict[str, object]:
        return {"now": asdict(self.now), "past": self.past, "future": self.future}

    def then(self, state: Any) -> Self:
        before = self._snapshot(self.now)
        if self._snapshot(state) == before:
            return replace(self, now=state)
        return replace(self, now=state, past=(*self.past, before)[-MAX_STEPS:], future=())

    def undo(self) -> Self:
        if not self.past:
            raise Refusal("common.nothing_to_undo")
        future = (*self.future, self._snapshot(self.now))
        return replace(self, now=self._restore(self.past[-1]), past=self.past[:-1], future=future)

    def redo(self) -> Self:
        if not self.future:
            raise Refusal("common.nothing_to_redo")
        past = (*self.past, self._snapshot(self.now))
        return replace(self, now=self._restore(self.future[-1]), past=past, future=self.future[:-1])

    def _snapshot(self, state: Any) -> dict[str, object]:
        fields = asdict(state)
        return {name: fields[name] for name in self.widget.undoable}

    def _restore(self, snapshot: object) -> Any:
        if not isinstance(snapshot, dict):
            raise Refusal("common.damaged_state")
        return _checked(self.widget, asdict(self.now) | snapshot)


def _checked(widget: AnyWidget, data: object) -> Any:
    state = decode(type(widget.start()), data)
    widget.check(state)
    return state
