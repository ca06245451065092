"""In the browser, Python starts on a small part of its library and fetches the rest on demand."""

import sys
from collections.abc import Collection


class LibraryNeeded(BaseException):
    """Tells the worker to fetch the rest and ask again. No `except ImportError` can swallow it."""


class Gap:
    """The last import finder: it notices a module that only the full library has."""

    def __init__(self, missing: Collection[str]) -> None:
        self.missing = missing

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self.missing:
            raise LibraryNeeded(name)

    def fill(self, startup_zip: str, full_zip: str) -> None:
        self.missing = ()
        sys.path.insert(sys.path.index(startup_zip) + 1, full_zip)
        # A package that is already imported looks for its modules only where it was found.
        for name, module in list(sys.modules.items()):
            if getattr(module, "__path__", None) == [f"{startup_zip}/{name.replace('.', '/')}"]:
                module.__path__.append(f"{full_zip}/{name.replace('.', '/')}")
