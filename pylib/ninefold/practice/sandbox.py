"""The surroundings in which a reader's Python runs. They guard against slips, not malice."""

import ast
import builtins
import io
import linecache
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

from ninefold.practice.errors import OWN_CODE
from ninefold.practice.streams import Output
from ninefold.practice.system_calls import fstat, open_, read, system, write

MAX_CODE = 50_000  # characters
MAX_RECURSION = 1_000
SCRIPT = "main.py"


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
