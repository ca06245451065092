"""Starts Pyodide on part of its library. It is shipped as `sitecustomize`, which Python runs first.

Pyodide imports an event loop and a package installer. The site uses neither, and with all that
they import they are a third of the start-up library. They get empty stand-ins until the start is
over; after that, importing any of these names finds the real module.
"""

import os
import sys
from collections.abc import Callable
from types import ModuleType
from zipimport import zipimporter

UNUSED = ("asyncio", "pyodide.webloop", "shutil", "tempfile", "zipfile")

missing_modules: set[str] = set()  # those that only the full library has
engine_parts: dict[str, str] = {}  # by module: the zip that holds it, if the page has that part


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "_initialize_event_loop":
            return _hold_what_the_event_loop_holds
        if name == "ensure_future":  # `run_sync` calls it, and is given only JavaScript's promises
            return lambda promise: promise
        return lambda *arguments, **named: ()


def _hold_what_the_event_loop_holds() -> None:
    """Pyodide makes a snapshot only if Python holds just these of its objects, in this order."""
    api = __import__("pyodide_js._api", fromlist=["scheduleCallback"])
    StandIn.held = api, api.scheduleCallback  # type: ignore[attr-defined]


class LibraryNeeded(BaseException):
    """Tells the worker to fetch the rest and ask again. No `except ImportError` can swallow it."""


class MissingModuleHook:
    """Finds a module in the engine's parts, and stops the import of one that was not fetched."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        part = engine_parts.get(name)
        if part and os.path.exists(part):  # noqa: PTH110
            return zipimporter("/".join([part, *name.split(".")[:-1]])).find_spec(name)
        if part or name in missing_modules:
            raise LibraryNeeded(name)
        return None


def finish_starting() -> None:
    for name in UNUSED:
        del sys.modules[name]
    rest = __import__("_ninefold_rest")
    missing_modules.update(rest.MODULES)
    engine_parts.update({name: f"/lib/{part}" for name, part in rest.PARTS.items()})
    # After the built-in and frozen modules, and before any zip can pass a folder off as a package.
    sys.meta_path.insert(2, MissingModuleHook())  # type: ignore[arg-type]


def add_full_library(full_zip: str) -> None:
    missing_modules.clear()
    engine_parts.update(dict.fromkeys(engine_parts, full_zip))
    startup_zip = __file__.rpartition("/")[0]
    sys.path.insert(sys.path.index(startup_zip) + 1, full_zip)
    # A package that is already imported looks for its modules only where it was found.
    for name, module in list(sys.modules.items()):
        if getattr(module, "__path__", None) == [f"{startup_zip}/{name.replace('.', '/')}"]:
            module.__path__.append(f"{full_zip}/{name.replace('.', '/')}")


if __name__ == "sitecustomize":
    sys.modules.update({name: StandIn(name) for name in UNUSED})
