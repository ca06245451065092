"""Running a `python run` cell."""

import io
import random
import sys
from collections.abc import Sequence
from typing import Any

from ninefold.practice.errors import describe, setup_file
from ninefold.practice.events import Ended, RunEvent, Send
from ninefold.practice.sandbox import Output, execute, surroundings
from ninefold.practice.showing import as_board_or_grid

PICTURE_COST = 100  # in characters of the output's limit


class Screen(Output):
    def __init__(self, send: Send) -> None:
        super().__init__(lambda text: send(RunEvent("text", text)))
        self.send, self.muted = send, False

    def overflow(self) -> None:
        self.send(RunEvent("flooded"))  # first, since a bare `except` would catch what follows
        super().overflow()

    def show(self, *things: object) -> None:
        """Draws tic-tac-toe boards and Sudoku grids."""
        for thing in () if self.muted else things:
            drawn = as_board_or_grid(thing)
            if drawn is None:
                raise ValueError("show() draws a board, such as 'X---O----', or a Sudoku grid")
            self.spend(PICTURE_COST)
            self.send(drawn)


class Keyboard(io.TextIOBase):
    """A worker cannot wait for typing. So the run ends here, and is made again with the answer."""

    def __init__(self, answers: Sequence[str], screen: Screen) -> None:
        self.answers, self.screen = list(answers), screen

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        if not self.answers:
            self.screen.send(RunEvent("ask"))
            raise Ended
        line = self.answers.pop(0) + "\n"
        self.screen.spend(len(line))
        self.screen.send(RunEvent("typed", line))
        return line

    def __next__(self) -> str:  # type: ignore[override]
        """For code that reads to the end of its input, an empty line is the end."""
        if (line := self.readline()) == "\n":
            raise StopIteration
        return line

    def read(self, size: int | None = -1) -> str:
        return "".join(self)


def run(task: dict[str, Any], send: Send) -> None:
    """The task holds `code`, `setup` (code by cell), `answers` to input() and a `seed`."""
    screen = Screen(send)
    names: dict[str, Any] = {"show": screen.show}
    random.seed(task["seed"])  # so that a run made again with one more answer goes the same way
    try:
        screen.muted = True  # what a set-up shows belongs under its own cell
        for cell, code in task["setup"].items():
            with surroundings(io.StringIO(), Output(len, limit=sys.maxsize)):
                execute(code, names, setup_file(cell))
        screen.muted = False
        with surroundings(Keyboard(task["answers"], screen), screen):
            value = execute(task["code"], names)
            if value is not None:
                screen.write(f"{value!r}\n")
    except Ended:
        pass
    except SystemExit as stop:
        send(RunEvent("exit", str(stop.code or 0)[:200]))
    except BaseException as error:
        names.clear()  # after a MemoryError, there must be room to report it
        send(describe(error))
