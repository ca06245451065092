"""An exercise: the code that it starts with, how it is graded, and the help that it offers."""

from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from ninefold.games import Line
from ninefold.phrases import Words
from ninefold.players import Player, Tuning


@dataclass(frozen=True)
class Mistake:
    code: str
    message: Words


@dataclass(frozen=True)
class AuthorsTest:
    title: Words
    run: Callable[[ModuleType], object]


@dataclass(frozen=True)
class Rung:
    """An opponent on a ladder."""

    name: str
    player: Player
    tuning: Tuning


@dataclass(frozen=True)
class Exercise:
    path: str
    kind: str  # function, judge, player, evaluator, or tests if it has only those
    name: str  # of the function or the judge; empty for a judge problem of the author's own
    starter: str
    solution: str
    cases: tuple[tuple[Any, ...], ...]  # the arguments, then the expected result
    random_case: Callable[..., Any] | None
    hints: tuple[Words, ...]
    mistakes: tuple[Mistake, ...]
    seconds: int
    opening: Line  # of a player's game
    ladder: tuple[Rung, ...]  # without one, a player is certified
    version: int = 1  # of its file's format
    tests: tuple[AuthorsTest, ...] = ()
    task: Words = ""
    shows_solution: bool = True
    prompts: bool = True  # whether those of input() count as a judged program's output
