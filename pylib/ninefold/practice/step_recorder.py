"""Recording a reader's program line by line, as it runs.

The recording is sent in pieces, as `steps` events, so that a run that is stopped leaves what it
had. A piece is JSON with two flat lists. `steps` has each step's kind, its line, and the characters
printed by then. `changes` has each change's step, box, slot and content. The nth call is box −n,
and the program itself is box 0.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from opcode import opmap, opname
from types import CodeType, FrameType
from typing import Any

from ninefold.practice.errors import OWN_CODE
from ninefold.practice.events import FINAL, Ended, RunEvent, Send
from ninefold.practice.value_texts import passing_text
from ninefold.practice.value_watcher import HEADING, Content, Slot, ValueWatcher, WatchedBox

# A `line` is about to run. At `error` an exception arrives, and at `raise` it ends a call.
KINDS = ("line", "call", "resume", "return", "yield", "error", "raise", "end", "full")
LINE, CALL, RESUME, RETURN, YIELD, ERROR, RAISE, END, FULL = range(len(KINDS))
RESULT, FAULT = "=", "!"  # slots of a call
MAX_STEPS, MAX_SIZE = 150_000, 12_000_000  # the size is in characters
PIECE_STEPS = 2_000

_encode = json.JSONEncoder(separators=(",", ":")).encode  # in case the reader replaces json's own


class StepRecorder:
    def __init__(self, send: Send) -> None:
        self._send, self._watcher = send, ValueWatcher(self._note)
        self._program, self._globals = WatchedBox(0), dict[str, object]()
        self._open: list[tuple[WatchedBox, FrameType]] = []  # the calls in progress
        self._steps: list[int] = []
        self._changes: list[Content] = []
        self._count = self._calls = self._printed = self._size = self._last_kind = 0
        self._due, self._fault, self.is_recording = 1, "", False

    def send(self, event: RunEvent) -> None:
        """All of the run's events go through this, which notes at what step each was made."""
        if event.kind in ("ask", *FINAL):
            self._send_piece()
        if event.kind in ("text", "typed"):
            self._printed += len(event.text)
            self._send(event)
        else:
            self._send(replace(event, fields=event.fields | {"step": str(self._count)}))

    @contextmanager
    def recording(self) -> Iterator[None]:
        tracer, self.is_recording = self._on_call, True
        sys.settrace(tracer)
        try:
            yield
        finally:
            # Python drops a tracer that raises, as it does when the stack is full.
            is_whole = sys.gettrace() is tracer
            sys.settrace(None)
            self.is_recording = False
            self._open.clear()
            if is_whole and self._count:
                self._step(END, 0, {})
            self._send_piece()

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename != OWN_CODE:
            return None
        if code.co_name == "<module>":
            self._globals = frame.f_globals
            return self._on_event
        # A comprehension, a class's body or its annotations are calls only to Python.
        is_function = code.co_name.isidentifier() or code.co_name == "<lambda>"
        if not (is_function and code.co_flags & CO_OPTIMIZED) or code.co_name == "__annotate__":
            return None
        self._calls += 1
        self._globals = frame.f_globals
        self._open.append((WatchedBox(-self._calls), frame))
        self._note(-self._calls, HEADING, " ".join([code.co_name, *_parameters(code)]))
        self._step(_way_in(frame), frame.f_lineno, frame.f_locals)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        in_call = bool(self._open) and self._open[-1][1] is frame
        names = frame.f_locals
        if event == "line":
            if frame.f_lineno:  # an empty program has a line 0
                self._step(LINE, frame.f_lineno, names)
        elif event == "exception":
            self._fault = passing_text(argument[1]) or ""
            if issubclass(argument[0], StopIteration | GeneratorExit):  # loops end by these
                self._last_kind = ERROR
            else:
                self._step(ERROR, frame.f_lineno, names)
        elif in_call:
            kind = self._way_out(frame)
            names = names if kind == RAISE else {**names, RESULT: argument}
            self._step(kind, frame.f_lineno, names)
            self._open.pop()
        return self._on_event

    def _way_out(self, frame: FrameType) -> int:
        operation = opname[frame.f_code.co_code[frame.f_lasti]]
        if operation.startswith("RETURN"):
            return RETURN
        is_paused = operation in ("YIELD_VALUE", "RESUME") and self._last_kind != ERROR
        return YIELD if is_paused else RAISE

    def _step(self, kind: int, line: int | None, names: Mapping[str, object]) -> None:
        scopes: list[tuple[WatchedBox, Mapping[str, object]]] = [(self._program, self._globals)]
        if self._open:
            box, frame = self._open[-1]
            scopes.insert(0, (box, names))
            if frame.f_code.co_freevars:  # it may have set a caller's variable
                scopes += [(b, f.f_locals) for b, f in self._open[-4:-1] if f.f_code.co_cellvars]
        elif names is not self._globals:  # a comprehension keeps its variables apart
            scopes = [(self._program, {**self._globals, **names})]
        self._watcher.look(scopes)
        if kind in (ERROR, RAISE):
            self._note(scopes[0][0].number, FAULT, self._fault)
        self._steps += kind, line or 0, self._printed
        self._count += 1
        self._last_kind = kind
        if self._count >= self._due or len(self._changes) > 40 * PIECE_STEPS:
            self._send_piece()
            if self._count >= MAX_STEPS or self._size >= MAX_SIZE:
                self._steps += FULL, line or 0, self._printed
                self.send(RunEvent("full"))
                raise Ended

    def _note(self, box: int, slot: Slot, content: Content) -> None:
        self._changes += self._count, box, slot, content

    def _send_piece(self) -> None:
        if self._steps:
            piece = _encode({"steps": self._steps, "changes": self._changes})
            self._send(RunEvent("steps", piece))
            self._steps, self._changes = [], []
            self._size += len(piece)
        # The first pieces are small, since a line that never ends would lose the piece it is in.
        self._due = min(self._count + min(self._count, PIECE_STEPS), MAX_STEPS)


def _way_in(frame: FrameType) -> int:
    """Each call starts at its code's first RESUME. A generator goes on from a later one."""
    earlier = frame.f_code.co_code[: frame.f_lasti : 2]
    return RESUME if opmap["RESUME"] in earlier else CALL


def _parameters(code: CodeType) -> tuple[str, ...]:
    starred = bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
    return code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]
