"""Sharing work among processes that can be ended at any moment.

ProcessPoolExecutor waits for the work that has begun, and can hang if a process is killed while it
answers. Here each process has a pipe of its own, so there is nothing shared to leave half done.
"""

import os
import signal
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, TypeVar

from ninefold_site.problems import Failure
from ninefold_site.supervising.signals import handling

T = TypeVar("T")
R = TypeVar("R")


def in_processes(
    count: int, start: Callable[[], object], work: Callable[[T], R], items: Sequence[T]
) -> Iterator[R]:
    """The results, in any order. The first exception ends all the processes, and is raised here."""
    context = get_context("spawn")  # on every system: forking is unsafe beside threads
    processes, pipes = [], []
    try:
        with handling(signal.SIGINT, signal.SIG_IGN):  # which they inherit, while they start
            for _ in range(count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=[theirs])
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        for number, pipe in enumerate(pipes):
            pipe.send((start, work, items[number::count]))
        owed: dict[Any, int] = {pipe: len(items[n::count]) for n, pipe in enumerate(pipes)}
        while owing := [pipe for pipe in pipes if owed[pipe]]:
            for ready in wait(owing, timeout=0.2):  # without one, Windows would not hear Ctrl+C
                owed[ready] -= 1
                yield _receive(ready)
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()


def _receive(pipe: Any) -> Any:
    try:
        result = pipe.recv()
    except (EOFError, OSError):
        raise Failure(
            "One of the build's processes ended without a word. It may have run out of memory, "
            "or the course's Python may have ended it."
        ) from None
    if isinstance(result, Exception):
        raise result
    return result


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer
    Thread(target=_end_with_the_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # the parent has gone
        start, work, items = pipe.recv()
        try:
            start()
            for item in items:
                pipe.send(work(item))
        except Exception as error:
            error.add_note(traceback.format_exc())  # shown only if it is a fault of ours
            pipe.send(error)


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
