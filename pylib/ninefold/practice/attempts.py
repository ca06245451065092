"""Calling a reader's function, or running their program, and noting whatever comes of it."""

import io
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from ninefold.practice.errors import describe
from ninefold.practice.events import RunEvent
from ninefold.practice.sandbox import Flooded, Output, execute, surroundings

MAX_JUDGED_OUTPUT = 2_000_000


@dataclass(frozen=True)
class AttemptResult:
    value: Any = None
    printed: str = ""
    error: RunEvent | None = None


Attempt = Callable[..., AttemptResult]


class Unusable(Exception):
    """Code that fails before it can be tried, with the events that say why."""


def function_in(code: str, name: str) -> Attempt:
    # Not "__main__", so that a reader's own trials can be kept out of the check in the usual way.
    names: dict[str, Any] = {"__name__": "exercise", "show": lambda *things: None}
    loaded = _observe(lambda: execute(code, names), io.StringIO())
    if loaded.error:
        raise Unusable(RunEvent("verdict", "not_loaded"), loaded.error)
    function = names.get(name)
    if not callable(function):
        raise Unusable(RunEvent("verdict", "no_function", {"name": name}))
    # Copies, or one attempt could spoil the case for the next.
    return lambda *arguments: _observe(lambda: function(*deepcopy(arguments)), io.StringIO())


def program_in(code: str) -> Attempt:
    """Its value is what it prints."""

    def attempt(text: str) -> AttemptResult:
        def run() -> None:
            try:
                execute(code, {"show": lambda *things: None})
            except SystemExit as stop:
                if stop.code:
                    raise

        stdin = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8")
        outcome = _observe(run, stdin, MAX_JUDGED_OUTPUT)
        return AttemptResult(outcome.printed, error=outcome.error)

    return attempt


def _observe(call: Callable[[], object], stdin: object, *limit: int) -> AttemptResult:
    printed: list[str] = []
    try:
        with surroundings(stdin, Output(printed.append, *limit)):
            value = call()
    except Flooded:
        return AttemptResult(error=RunEvent("too_much"))
    except BaseException as error:
        return AttemptResult(printed="".join(printed), error=describe(error))
    return AttemptResult(value, "".join(printed))
