"""Starts Pyodide on part of its library. It is shipped as `sitecustomize`, which Python runs first.

Pyodide imports an event loop and a package installer. The site uses neither, and with all that
they import they are a third of the start-up library. They get empty stand-ins until the start is
over; after that, importing any of these names finds the real module.
"""

import sys
from collections.abc import Callable
from types import ModuleType

UNUSED = ("asyncio", "pyodide.webloop", "shutil", "tempfile", "zipfile")

missing_modules: set[str] = set()  # those that only the full library has


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "ensure_future":  # `run_sync` calls it, and is given only JavaScript's promises
            return lambda promise: promise
        return lambda *arguments, **named: ()


class LibraryNeeded(BaseException):
    """Tells the worker to fetch the rest and ask again. No `except ImportError` can swallow it."""


class MissingModuleHook:
    """The last import hook. It stops the import of a module that has not been fetched yet."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in missing_modules:
            raise LibraryNeeded(name)


def finish_starting(engine_zip: str) -> None:
    for name in UNUSED:
        del sys.modules[name]
    missing_modules.update(__import__("_ninefold_rest").MODULES)
    sys.meta_path.append(MissingModuleHook())
    sys.path.append(engine_zip)


def add_full_library(full_zip: str) -> None:
    missing_modules.clear()
    startup_zip = __file__.rpartition("/")[0]
    sys.path.insert(sys.path.index(startup_zip) + 1, full_zip)
    # A package that is already imported looks for its modules only where it was found.
    for name, module in list(sys.modules.items()):
        if getattr(module, "__path__", None) == [f"{startup_zip}/{name.replace('.', '/')}"]:
            module.__path__.append(f"{full_zip}/{name.replace('.', '/')}")


if __name__ == "sitecustomize":
    sys.modules.update({name: StandIn(name) for name in UNUSED})
