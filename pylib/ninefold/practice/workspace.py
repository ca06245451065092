"""The course's folder, as a run sees it. A file's bytes are fetched when it is first opened."""

# The engine does without pathlib.
# ruff: noqa: PTH103, PTH106, PTH107, PTH112, PTH114, PTH116, PTH118, PTH120, PTH123, PTH208

import errno
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from ninefold.practice.outside import Fetch, SiteFile

CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT


class Workspace:
    def __init__(
        self, root: str, code: Mapping[str, str], data: Iterable[SiteFile], fetch: Fetch
    ) -> None:
        """Writes the course's Python, and a stand-in of the right size for each other file."""
        self.root = self.here = root
        self.changed: set[str] = set()  # the paths that code has written to, made or removed
        self._fetch, self._watching = fetch, False
        self._fetched: dict[SiteFile, bytes] = {}  # for a file that is restored and opened again
        self._unfetched: dict[int, SiteFile] = {}  # by inode, which outlasts a change of name
        self._originals: dict[str, bytes | SiteFile] = {self._path(f.name): f for f in data}
        for name, text in code.items():  # as UTF-8, whatever it was saved as
            self._originals[self._path(name)] = CODING.sub(r"\1utf-8", text).encode()
        self.restore(self._originals)
        sys.addaudithook(self._watch)

    def enter(self, folder: str) -> None:
        """Starts in the lesson's folder. Its modules come last, so as never to hide Python's."""
        self.here = self._path(folder)
        os.chdir(self.here)
        sys.path[:] = [*filter(None, sys.path), *dict.fromkeys([self.root, self.here])]

    def restore(self, paths: Iterable[str]) -> None:
        """Makes these files and folders as the course has them."""
        with self._unwatched():
            for path in paths:
                if path in self._originals:
                    self._write(path)
                elif within := [one for one in self._originals if is_within(one, path)]:
                    for original in within:
                        self._write(original)
                else:
                    self._remove(path)

    def _path(self, name: str) -> str:
        return os.path.normpath(os.path.join(self.root, name))

    def _write(self, path: str) -> None:
        original = self._originals[path]
        self._remove(path)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as stream:
            if isinstance(original, bytes):
                stream.write(original)
            else:
                stream.truncate(original.size)
                self._unfetched[_inode(path)] = original

    def _remove(self, path: str) -> None:
        if os.path.isdir(path) and not os.path.islink(path):
            for name in os.listdir(path):
                self._remove(os.path.join(path, name))
            os.rmdir(path)
        elif os.path.lexists(path):
            self._unfetched.pop(_inode(path), None)
            os.remove(path)

    def _watch(self, event: str, arguments: tuple[Any, ...]) -> None:
        if not self._watching:
            return
        if event == "open" and arguments[0] == "/dev/tty":  # so getpass reads standard input
            raise OSError(errno.ENXIO, "a cell has no terminal device")
        if event == "open":
            self._fill(arguments[0], arguments[2])
            if arguments[2] & WRITING:
                self._note(arguments[0])
        elif event in ("sqlite3.connect", "os.truncate"):
            self._fill(_without_uri(arguments[0]), 0)
            self._note(_without_uri(arguments[0]))
        elif event == "os.remove":
            self._unfetched.pop(_inode(arguments[0]), None)
            self._note(arguments[0])
        elif event in ("os.rename", "os.mkdir", "os.rmdir", "shutil.rmtree"):
            self._note(*arguments[:2])
        elif event == "socket.__new__":  # Pyodide would hang, or end, on trying to use one
            raise OSError(errno.ENETDOWN, "a cell has no network")

    def _fill(self, path: Any, flags: int) -> None:
        if (file := self._unfetched.pop(_inode(path), None)) and not flags & os.O_TRUNC:
            if file not in self._fetched:
                self._fetched[file] = self._fetch(file)
            with self._unwatched(), open(path, "wb") as stream:
                stream.write(self._fetched[file])

    def _note(self, *paths: Any) -> None:
        named = (os.fsdecode(path) for path in paths if isinstance(path, str | bytes | os.PathLike))
        self.changed |= {path for path in map(os.path.abspath, named) if is_within(path, self.root)}

    @contextmanager
    def _unwatched(self) -> Iterator[None]:
        self._watching = False
        try:
            yield
        finally:
            self._watching = True


def is_within(path: str, folder: str) -> bool:
    return path.startswith(folder + os.sep)


def _inode(path: Any) -> int:
    with suppress(OSError, ValueError, TypeError):
        return -1 if isinstance(path, int) else os.stat(path).st_ino
    return -1


def _without_uri(path: Any) -> Any:
    """SQLite also takes `file:marks.db?mode=ro`."""
    is_uri = isinstance(path, str) and path.startswith("file:")
    return path.removeprefix("file:").partition("?")[0] if is_uri else path
