"""Interrupting the main thread. Signals reach no other, so elsewhere these do nothing."""

import signal
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread, current_thread, main_thread
from types import FrameType

Handler = Callable[[int, FrameType | None], object]


@contextmanager
def handling(number: int, handler: Handler | signal.Handlers) -> Iterator[None]:
    if current_thread() is not main_thread():
        yield
        return
    earlier = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, earlier)


@contextmanager
def ticking(seconds: float, handler: Handler) -> Iterator[None]:
    """Calls the handler at this interval, with the frame that is running."""
    ticks = _from_a_timer if hasattr(signal, "setitimer") else _from_a_thread  # as on Windows
    if current_thread() is not main_thread():
        yield
        return
    yield from ticks(seconds, handler)


def _from_a_timer(seconds: float, handler: Handler) -> Iterator[None]:
    """This also breaks into a sleep, a regular expression, and arithmetic on huge numbers."""
    with handling(signal.SIGALRM, handler):
        signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


def _from_a_thread(seconds: float, handler: Handler) -> Iterator[None]:
    def tick() -> None:
        while not done.wait(seconds):
            interrupt_main(signal.SIGTERM)  # which Windows itself never sends

    done, thread = Event(), Thread(target=tick, daemon=True)
    with handling(signal.SIGTERM, handler):
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()
