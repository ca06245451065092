"""Running a `python run` cell, as `python main.py` would."""

import sys
import time
from contextlib import AbstractContextManager, nullcontext
from functools import wraps
from types import ModuleType
from typing import Any

from ninefold.phrases import excerpt
from ninefold.practice.errors import describe, setup_file
from ninefold.practice.events import Ended, RunEvent, Send
from ninefold.practice.outside import Outside
from ninefold.practice.pictures import as_picture, show_turtle
from ninefold.practice.sandbox import execute, new_module, replacing, surroundings
from ninefold.practice.showing import as_board_or_grid
from ninefold.practice.step_recorder import StepRecorder
from ninefold.practice.streams import Keyboard, Output, given_input

PICTURE_COST = 100  # in characters of the output's limit
MAX_PICTURE_BYTES = 8_000_000  # of all that are on show, as data addresses
TURTLE_SECONDS = 1  # of sleep, between one sight of the turtle's drawing and the next

_input, _sleep = input, time.sleep
# Freeing a long chain of objects can end Python, so a program's own are kept until the worker goes.
_last_program: list[ModuleType] = []


class Console(Output):
    """What a cell's program shows to the reader, and what it waits for."""

    def __init__(self, send: Send, outside: Outside) -> None:
        super().__init__(lambda text: send(RunEvent("text", text)))
        self.send, self.outside = send, outside
        self.picture_sizes: dict[object, int] = {}
        self.slept = 0.0

    def overflow(self) -> None:
        self.send(RunEvent("flooded"))  # first, since a bare `except` would catch what follows
        super().overflow()

    def clear_screen(self) -> None:
        self.write(b"\x1b[2J\x1b[H")

    def show(self, *things: object) -> None:
        for thing in things:
            drawn = as_picture(thing) or as_board_or_grid(thing)
            if drawn is None:
                raise ValueError(
                    "show() draws a board, such as 'X---O----', a Sudoku grid, a game's position, "
                    "a chart, SVG, or an object with _repr_svg_ or _repr_png_"
                )
            self.draw(drawn)

    def show_value(self, value: object) -> None:
        if drawn := as_picture(value):
            self.draw(drawn)
        elif value is not None:
            self.write(f"{value!r}\n".encode(errors="replace"))

    def draw(self, drawn: RunEvent) -> None:
        self.picture_sizes[drawn.fields.get("slot", len(self.picture_sizes))] = len(drawn.text)
        if sum(self.picture_sizes.values()) > MAX_PICTURE_BYTES:
            self.overflow()
        self.spend(PICTURE_COST)
        self.send(drawn)

    def ask(self, to_the_end: bool) -> str:
        show_turtle()
        self.send(RunEvent("ask", "all" if to_the_end else ""))
        line = self.outside.ask()
        if line is None:
            raise Ended
        self.spend(len(line) + 1)
        self.send(RunEvent("typed", line + "\n"))
        return line + "\n"

    def sleep(self, seconds: float, /) -> None:
        if not (isinstance(seconds, int | float) and seconds >= 0):
            return _sleep(seconds)  # for its error
        self.slept += seconds
        if self.slept >= TURTLE_SECONDS:
            self.slept = 0
            show_turtle()
        self.outside.sleep(seconds)
        return None


@wraps(_input)
def ask(prompt: object = "", /) -> str:
    show_turtle()  # first, or its picture would part the prompt from the answer
    return _input(prompt)


def run(task: dict[str, Any], send: Send, outside: Outside) -> None:
    """The task holds `code`, `setup` (code by cell), and `others`: the page's other cells' code.

    With `prints_only`, a last expression is not shown. With `record`, its steps are sent too.
    """
    recorder = StepRecorder(send) if task.get("record") else None
    send = recorder.send if recorder else send
    console, program = Console(send, outside), new_module("__main__")
    _last_program[:] = [program]
    try:
        with replacing((vars(time), {"sleep": console.sleep})):
            _run_setup(task["setup"], program)
            keyboard = Keyboard(console.ask).as_text()
            with surroundings(program, keyboard, console, console, show=console.show, input=ask):
                watching = recorder.recording() if recorder else nullcontext()
                _run_cell(task, program, console, watching)
    except Ended:
        pass
    except SystemExit as stop:
        status = int(stop.code) if isinstance(stop.code, int) else stop.code or 0
        send(RunEvent("exit", excerpt(repr(status), 200)))
    except BaseException as error:
        if isinstance(error, MemoryError):  # there must be room to report it
            vars(program).clear()
        send(describe(error, task.get("others", ())))


def _run_setup(cells: dict[str, str], program: ModuleType) -> None:
    """What a set-up shows belongs under its own cell."""
    unseen = Output(len, limit=sys.maxsize)
    for cell, code in cells.items():
        with surroundings(program, given_input(""), unseen, unseen, show=lambda *things: None):
            execute(code, program, setup_file(cell))


def _run_cell(
    task: dict[str, Any],
    program: ModuleType,
    console: Console,
    watching: AbstractContextManager[None],
) -> None:
    try:
        with watching:
            value = execute(task["code"], program)
        console.show_value(None if task.get("prints_only") else value)
    finally:
        console.outside.at_exit()
        show_turtle()
