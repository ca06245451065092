"""Running other programs from threads, which Ctrl+C does not reach."""

import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, local
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

POLL_SECONDS = 0.01

_thread = local()  # a thread of `threads` has `abandoned` here


@contextmanager
def threads(count: int | None = None) -> Iterator[ThreadPoolExecutor]:
    """A pool for work that calls `run_program`. Leaving it ends whatever is not yet done."""
    abandoned = Event()
    pool = ThreadPoolExecutor(count, initializer=lambda: setattr(_thread, "abandoned", abandoned))
    try:
        yield pool
    finally:
        abandoned.set()
        pool.shutdown(cancel_futures=True)


def result_of(future: Future[T]) -> T:
    while wait([future], timeout=0.2).not_done:  # without one, Windows would not hear Ctrl+C
        pass
    return future.result()


def run_program(
    command: Sequence[str], folder: str | Path, given: bytes = b"", seconds: float = float("inf")
) -> subprocess.CompletedProcess[bytes]:
    """Like `subprocess.run`, capturing the output. Raises TimeoutExpired if it is cut short."""
    abandoned, deadline = getattr(_thread, "abandoned", Event()), monotonic() + seconds
    # Files, not pipes: they need no reader while we wait, and nothing can hold them open.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(given)
        stdin.seek(0)
        program = subprocess.Popen(command, cwd=folder, stdin=stdin, stdout=stdout, stderr=stderr)
        try:
            while program.poll() is None and monotonic() < deadline:
                if abandoned.wait(POLL_SECONDS):
                    break
            ended = program.poll() is not None
        finally:
            program.kill()
            program.wait()
        stdout.seek(0)
        stderr.seek(0)
        if not ended:
            raise subprocess.TimeoutExpired(command, seconds, stdout.read(), stderr.read())
        return subprocess.CompletedProcess(
            command, program.returncode, stdout.read(), stderr.read()
        )
