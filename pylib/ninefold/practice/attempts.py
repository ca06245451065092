"""Calling a reader's function, or running their program, and noting whatever comes of it."""

import io
from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import deepcopy
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from ninefold.practice import fresh_start
from ninefold.practice.errors import describe
from ninefold.practice.events import RunEvent
from ninefold.practice.pictures import start_turtle
from ninefold.practice.sandbox import execute, new_module, surroundings
from ninefold.practice.streams import MAX_OUTPUT, Flooded, Output, given_input

MAX_JUDGED_OUTPUT = 2_000_000
# Not "__main__", so that a reader's own trials can be kept out of the check in the usual way.
IMPORTED = "exercise"

_input = input


@dataclass(frozen=True)
class AttemptResult:
    value: Any = None
    printed: str = ""
    error: RunEvent | None = None


Attempt = Callable[..., AttemptResult]
Echo = Callable[[str], object]  # takes what the code prints, as it prints it


class Unusable(Exception):
    """Code that fails before it can be tried, with the verdict and any error."""

    def __init__(self, verdict: RunEvent, error: RunEvent | None = None) -> None:
        self.verdict, self.error = verdict, error


def function_in(
    module: ModuleType, name: str, echo: Echo = len, wrap: Callable[[Any], Any] = lambda f: f
) -> Attempt:
    if not callable(vars(module).get(name)):
        raise Unusable(RunEvent("verdict", "no_function", {"name": name}))
    function = wrap(vars(module)[name])
    # Copies, or one attempt could spoil the case for the next.
    return lambda *arguments: observe(lambda: function(*deepcopy(arguments)), module, echo)


def imported(code: str, echo: Echo = len) -> ModuleType:
    fresh_start.before_a_program()
    module = new_module(IMPORTED)
    if error := observe(lambda: execute(code, module), module, echo).error:
        raise Unusable(RunEvent("verdict", "not_loaded"), error)
    return module


def program_in(code: str, prompts: bool = True, echo: Echo = len) -> Attempt:
    """Its value is its standard output. As at any judge, standard error is only shown."""

    def attempt(text: str) -> AttemptResult:
        fresh_start.before_a_program()
        module, output, remarks = new_module("__main__"), list[str](), list[str]()
        stdout = _kept_in(output, echo, MAX_JUDGED_OUTPUT)
        stderr = _kept_in(remarks, echo, MAX_JUDGED_OUTPUT)
        try:
            with checking(module, given_input(text), stdout, stderr, prompts):
                run_script(code, module)
        except BaseException as error:
            return AttemptResult("".join(output), "".join(output + remarks), error_event(error))
        return AttemptResult("".join(output), "".join(remarks))

    return attempt


def run_script(code: str, module: ModuleType) -> None:
    start_turtle()
    try:
        execute(code, module)
    except SystemExit as stop:
        if stop.code:
            raise


def observe(call: Callable[[], object], module: ModuleType, echo: Echo) -> AttemptResult:
    printed: list[str] = []
    output = _kept_in(printed, echo, MAX_OUTPUT)
    try:
        with checking(module, given_input(""), output, output):
            value = call()
    except BaseException as error:
        return AttemptResult(printed="".join(printed), error=error_event(error))
    return AttemptResult(value, "".join(printed))


def checking(
    module: ModuleType,
    stdin: io.TextIOWrapper,
    stdout: Output,
    stderr: Output,
    prompts: bool = True,
) -> AbstractContextManager[None]:
    """The surroundings of a check, which draws nothing, and may leave out input()'s prompts."""
    ask = _input if prompts else lambda prompt="": _input()
    return surroundings(module, stdin, stdout, stderr, show=lambda *things: None, input=ask)


def error_event(error: BaseException) -> RunEvent:
    return RunEvent("too_much") if isinstance(error, Flooded) else describe(error)


def _kept_in(pieces: list[str], echo: Echo, limit: int) -> Output:
    def keep(text: str) -> None:
        pieces.append(text)
        echo(text)

    return Output(keep, limit)
