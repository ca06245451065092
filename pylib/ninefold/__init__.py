"""The library for courses and for readers' code. docs/library.md describes it, with examples.

The names in `__all__` are public. The rest of the package is the engine, which may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ninefold.library import MODULES as _MODULES

if TYPE_CHECKING:
    from ninefold.drawing.charts import bar_chart as bar_chart
    from ninefold.drawing.charts import line_chart as line_chart
    from ninefold.games import Game as Game
    from ninefold.games import Value as Value
    from ninefold.library.games import *  # noqa: F403
    from ninefold.library.sudoku import *  # noqa: F403
    from ninefold.library.testing import output_of as output_of

__all__ = sorted(_MODULES)


def __getattr__(name: str) -> object:
    """Imports a name on its first use, since this file runs at the start of every worker."""
    if name not in _MODULES:
        raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return __all__
