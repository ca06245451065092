"""Shortens Pyodide's start. The build ships this file as `sitecustomize`, which Python runs first.

Pyodide imports an event loop and a package installer. The site uses neither, and with all that
they import they are a third of the start-up library. They get empty stand-ins until the start is
over; after that, importing any of these names finds the real module.
"""

import sys
from collections.abc import Callable
from types import ModuleType

UNUSED = ("asyncio", "pyodide.webloop", "shutil", "tempfile", "zipfile")


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> Callable[..., tuple[()]]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *arguments, **named: ()


def finish() -> None:
    for name in UNUSED:
        del sys.modules[name]


if __name__ == "sitecustomize":
    sys.modules.update({name: StandIn(name) for name in UNUSED})
