"""Joins the engine to a reader's worker. It is shipped as `_ninefold_reader`, and runs on Pyodide.

All that a run needs to know about Pyodide itself is here. `page` is made in python/reader.js.
"""

import atexit
import functools
import site
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import module_from_spec
from time import perf_counter
from typing import Any

ROOT = "/course"

# By name, since the generator itself may import only `ninefold.host`, which would be slow here.
worker = import_module("ninefold.worker")
course_process = import_module("ninefold.course_process")
import_module("ninefold.practice.python_cells")  # now, while the reader is still typing
packages_for = course_process.packages_for


def run(message: str, offer: str, page: Any) -> None:
    def ask() -> str | None:
        line = page.ask().line  # a call that gave a promise would need an event loop
        is_ready = line is None or isinstance(line, str)
        return line if is_ready else import_module("pyodide.ffi").run_sync(line)  # type: ignore[no-any-return]

    def fetch(path: str) -> bytes | None:
        data = page.fetch(path)
        return None if data is None else bytes(data.to_bytes())

    page.guardStack()
    vars(functools)["_lru_cache_wrapper"] = cache_in_python
    outside = course_process.Outside(page.post, ask, page.sleep, atexit._run_exitfuncs)
    course_process.move_in(message, offer, outside, fetch, ROOT, site.getsitepackages()[0])
    worker.run(message, outside)


def cache_in_python(function: Callable[..., Any], *settings: object) -> object:
    """Recursion through the C version of `@cache` fills a browser's stack after 300 calls.

    This uses the standard library's own Python version, whose calls do not count as recursion.
    """

    def call(*arguments: object, **named: object) -> object:
        sys.setrecursionlimit(sys.getrecursionlimit() + 2)  # this frame, and the cache's
        try:
            return function(*arguments, **named)
        finally:
            sys.setrecursionlimit(sys.getrecursionlimit() - 2)

    return _functools_in_python()._lru_cache_wrapper(call, *settings)


@functools.cache
def _functools_in_python() -> Any:
    spec: Any = functools.__spec__
    module, in_c = module_from_spec(spec), sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        spec.loader.exec_module(module)
    finally:
        sys.modules["_functools"] = in_c
    return module


def seconds_for_a_small_task() -> float:
    """The best of three, so that a busy moment is not taken for a slow device."""
    times = []
    for _ in range(3):
        begun = perf_counter()
        sum(number % 7 for number in range(20_000))
        times.append(perf_counter() - begun)
    return min(times)
