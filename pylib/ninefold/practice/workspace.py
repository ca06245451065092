"""The course's folder, as a run sees it. A file's bytes are fetched when it is first opened."""

# The engine does without pathlib.
# ruff: noqa: PTH103, PTH116, PTH118, PTH120, PTH123

import errno
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ninefold.practice.outside import Fetch, SiteFile

CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")


def lay_out(root: str, code: Mapping[str, str], data: Iterable[SiteFile], fetch: Fetch) -> None:
    """Writes the course's Python, and a stand-in of the right size for each of its other files."""
    unfetched: dict[int, SiteFile] = {}  # by inode, which outlasts a change of name or folder
    for name, text in code.items():
        with open(_place(root, name), "wb") as stream:
            stream.write(CODING.sub(r"\1utf-8", text).encode())  # whatever it was saved as
    for file in data:
        with open(_place(root, file.name), "wb") as stream:
            stream.truncate(file.size)
            unfetched[os.fstat(stream.fileno()).st_ino] = file

    def fill(path: Any, flags: int) -> None:
        inode = _inode(path)
        if (file := unfetched.pop(inode, None)) and not flags & os.O_TRUNC:
            contents = fetch(file)
            with open(path, "wb") as stream:
                stream.write(contents)

    def watch(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            fill(arguments[0], arguments[2])
        elif event in ("sqlite3.connect", "os.truncate"):
            fill(_without_uri(arguments[0]), 0)
        elif event == "os.remove":
            unfetched.pop(_inode(arguments[0]), None)
        elif event == "socket.__new__":  # Pyodide would hang, or end, on trying to use one
            raise OSError(errno.ENETDOWN, "a cell has no network")

    sys.addaudithook(watch)


def enter(root: str, folder: str) -> None:
    """Starts in the lesson's folder. Its modules come last, so as never to hide Python's own."""
    here = os.path.normpath(os.path.join(root, folder))
    os.makedirs(here, exist_ok=True)
    os.chdir(here)
    sys.path[:] = [*filter(None, sys.path), *dict.fromkeys([root, here])]


def _place(root: str, name: str) -> str:
    path = os.path.join(root, name)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    return path


def _inode(path: Any) -> int:
    with suppress(OSError, ValueError, TypeError):
        return -1 if isinstance(path, int) else os.stat(path).st_ino
    return -1


def _without_uri(path: Any) -> Any:
    """SQLite also takes `file:marks.db?mode=ro`."""
    is_uri = isinstance(path, str) and path.startswith("file:")
    return path.removeprefix("file:").partition("?")[0] if is_uri else path
