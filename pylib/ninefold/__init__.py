"""The library for courses and for readers' code. docs/library.md describes it, with examples.

The names in `__all__` are public. The rest of the package is the engine, which may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninefold.games import Game, Value
    from ninefold.library.games import (
        game,
        games_against,
        grundy_period,
        grundy_values,
        list_games,
        move_scores,
        nodes_visited,
        odds,
        solve,
    )
    from ninefold.library.sudoku import (
        backtrack_sudoku,
        explain_sudoku,
        generate_sudoku,
        read_sudoku,
        solve_sudoku,
    )

__all__ = [
    "Game",
    "Value",
    "backtrack_sudoku",
    "explain_sudoku",
    "game",
    "games_against",
    "generate_sudoku",
    "grundy_period",
    "grundy_values",
    "list_games",
    "move_scores",
    "nodes_visited",
    "odds",
    "read_sudoku",
    "solve",
    "solve_sudoku",
]


def __getattr__(name: str) -> object:
    """Imports a name on its first use, since this file runs at the start of every worker."""
    if name not in __all__:
        raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
    if name in ("Game", "Value"):
        return getattr(import_module("ninefold.games"), name)
    topic = "sudoku" if name.endswith("_sudoku") else "games"
    return getattr(import_module(f"ninefold.library.{topic}"), name)


def __dir__() -> list[str]:
    return __all__
