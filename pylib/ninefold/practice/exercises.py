"""An exercise: the code that it starts with, how it is graded, and the help that it offers."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from ninefold.phrases import Words


@dataclass(frozen=True)
class Mistake:
    code: str
    message: Words


@dataclass(frozen=True)
class AuthorsTest:
    title: Words
    run: Callable[[ModuleType], object]


@dataclass(frozen=True)
class Exercise:
    path: str
    kind: str  # function, judge, player, or tests if it has only those
    name: str  # of the function or the judge; empty for a judge problem of the author's own
    starter: str
    solution: str
    cases: tuple[tuple[Any, ...], ...]  # the arguments, then the expected result
    random_case: Callable[..., Any] | None
    hints: tuple[Words, ...]
    mistakes: tuple[Mistake, ...]
    seconds: int
    version: int = 1  # of its file's format
    tests: tuple[AuthorsTest, ...] = ()
    task: Words = ""
    shows_solution: bool = True
    prompts: bool = True  # whether those of input() count as a judged program's output
