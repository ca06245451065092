"""The surroundings in which a reader's Python runs. They guard against slips, not malice."""

import ast
import io
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ninefold.practice.errors import OWN_CODE
from ninefold.practice.events import Ended

MAX_OUTPUT = 20_000  # characters
MAX_CODE = 50_000  # characters
# In the browser, recursion through C code kills Python before its usual limit of 1,000 is reached.
MAX_RECURSION = 250


class Flooded(Ended):
    """More was printed than anyone would read."""


class Output(io.TextIOBase):
    """Standard output, handed on as it is written, up to a limit."""

    encoding = "utf-8"

    def __init__(self, hand_on: Callable[[str], object], limit: int = MAX_OUTPUT) -> None:
        self.hand_on, self.room = hand_on, limit

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if shown := text[: max(self.room, 0)]:
            self.hand_on(shown)
        self.spend(len(text))
        return len(text)

    def spend(self, characters: int) -> None:
        self.room -= characters
        if self.room < 0:
            self.overflow()

    def overflow(self) -> None:
        raise Flooded


@contextmanager
def surroundings(stdin: Any, stdout: Output) -> Iterator[None]:
    streams, limit = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit()
    depth, frame = 0, sys._getframe()
    while frame.f_back:
        depth, frame = depth + 1, frame.f_back
    sys.stdin, sys.stdout, sys.stderr = stdin, stdout, stdout
    sys.setrecursionlimit(depth + MAX_RECURSION)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        sys.stdin, sys.stdout, sys.stderr = streams


def execute(code: str, names: dict[str, Any], file: str = OWN_CODE) -> object:
    """Runs code, and gives the value of its last line if that is an expression."""
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    names.setdefault("__name__", "__main__")
    tree = ast.parse(code, file)
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    # The engine may be compiled without asserts; a reader's must work.
    exec(compile(tree, file, "exec", optimize=0), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), file, "eval", optimize=0), names)
    return None
