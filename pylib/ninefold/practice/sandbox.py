"""The surroundings in which a reader's Python runs. They guard against slips, not malice."""

import ast
import builtins
import errno
import io
import linecache
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

from ninefold.practice.errors import OWN_CODE
from ninefold.practice.streams import GivenBytes, Output

MAX_CODE = 50_000  # characters
MAX_RECURSION = 1_000
SCRIPT = "main.py"
DESCRIPTORS = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

_open, _read, _write, _fstat = open, os.read, os.write, os.fstat


def new_module(name: str) -> ModuleType:
    module = ModuleType(name)
    module.__file__ = os.path.abspath(SCRIPT) if name == "__main__" else OWN_CODE  # noqa: PTH100
    return module


@contextmanager
def replacing(*changes: tuple[dict[str, Any], dict[str, Any]]) -> Iterator[None]:
    """Each change is a namespace, and the names to set in it meanwhile."""
    before = [{name: space[name] for name in names if name in space} for space, names in changes]
    for space, names in changes:
        space |= names
    try:
        yield
    finally:
        for (space, names), old in zip(changes, before, strict=True):
            for name in names:
                space.pop(name, None)
            space |= old


@contextmanager
def surroundings(
    module: ModuleType, stdin: io.TextIOWrapper, stdout: Output, stderr: Output, **built_in: object
) -> Iterator[None]:
    """Makes this the program that is running, with these streams and these extra built-in names."""
    streams = {"stdin": stdin, "stdout": stdout.as_text(), "stderr": stderr.as_text()}
    originals = {f"__{name}__": stream for name, stream in streams.items()}
    limit, depth, frame = sys.getrecursionlimit(), 0, sys._getframe()
    while frame.f_back:
        depth, frame = depth + 1, frame.f_back
    with replacing(
        (vars(sys), streams | originals | {"argv": [SCRIPT]}),
        (sys.modules, {module.__name__: module}),
        (vars(builtins), {"open": open_, **built_in}),
        (vars(io), {"open": open_}),
        (vars(os), {"read": read, "write": write, "fstat": fstat, "system": system}),
    ):
        sys.setrecursionlimit(depth + MAX_RECURSION)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
            with suppress(Exception):  # the code may have put anything there
                sys.stdout.flush()


def execute(code: str, module: ModuleType, file: str = OWN_CODE) -> object:
    """Runs code, and gives the value of its last line if that is an expression."""
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    tree, names = ast.parse(code, file), vars(module)
    last = tree.body[-1] if tree.body else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    # The engine may be compiled without asserts; a reader's must work.
    exec(compile(tree, file, "exec", optimize=0), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), file, "eval", optimize=0), names)
    return None


# A browser cannot wait inside a real file descriptor, so these lead 0, 1 and 2 to the streams.


def open_(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    if stream := _standard_stream(file):
        return stream.buffer if "b" in mode else stream
    return _open(file, mode, *rest, **named)


open_.__name__, open_.__qualname__, open_.__doc__ = "open", "open", _open.__doc__


def read(descriptor: int, size: int, /) -> bytes:
    stream = _standard_stream(descriptor)
    return bytes(stream.buffer.read1(size)) if stream else _read(descriptor, size)


def write(descriptor: int, data: bytes, /) -> int:
    stream = _standard_stream(descriptor)
    return int(stream.buffer.write(data)) if stream else _write(descriptor, data)


def fstat(descriptor: int) -> os.stat_result:
    """Contest programs ask for the size of their input, to read it in one call."""
    stream = _standard_stream(descriptor)
    if stream and isinstance(stream.buffer, GivenBytes):
        return os.stat_result((0, 0, 0, 1, 0, 0, len(stream.buffer.getvalue()), 0, 0, 0))
    return _fstat(descriptor)


def system(command: str) -> int:
    """Classroom programs use it to clear the screen, and that much can be done."""
    if command.strip() not in ("clear", "cls"):
        raise OSError(errno.ENOTSUP, "a browser does not support processes")
    if getattr(sys.__stdout__ and sys.__stdout__.buffer, "is_screen", False):
        print("\x1b[2J\x1b[H", end="", file=sys.__stdout__)
    return 0


def _standard_stream(file: object) -> Any:
    if isinstance(file, int | str) and file in DESCRIPTORS:
        return (sys.__stdin__, sys.__stdout__, sys.__stderr__)[DESCRIPTORS[file]]
    return None
