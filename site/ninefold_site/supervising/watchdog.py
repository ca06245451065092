"""Running a course's own code so that it cannot hang a command, or write in its result.

The limit is on one call into that code: importing a file, an expression, a game's method, or a
template. It is found by looking at the stack now and then, so the calls themselves cost no more.
"""

import io
import os
import re
import signal
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, redirect_stdout
from math import inf
from pathlib import Path
from time import monotonic
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import TypeVar

from ninefold.host import Catalogue, Refusal, described, finish
from ninefold_site.problems import Failure, Problem
from ninefold_site.supervising.loop_finder import LoopFinder, Place
from ninefold_site.supervising.signals import handling, ticking

T = TypeVar("T")

SETTING, DEFAULT_SECONDS = "NINEFOLD_SECONDS", 30
TICK_SECONDS = 0.01
LATEST_TICK = 5  # intervals; after longer than that, the computer may have been asleep
# The share of the limit after which a search of the engine's stops counting. It has its own limits.
LONG_SEARCH = 1 / 30


class CodeStopped(Failure):
    """It ends the whole command, since the next page would only wait for the same code again."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


@contextmanager
def watching(folder: Path, files: Collection[str]) -> Iterator[None]:
    """Watches the code that was compiled under these names, which are paths from the folder.

    Raises CodeStopped if it runs too long, or if it raises what nothing else has caught.
    """
    watchdog = _Watchdog(folder, files, _limit())
    ignored = signal.getsignal(signal.SIGINT) == signal.SIG_IGN
    try:
        with (
            _apart_from_the_terminal(),
            handling(signal.SIGINT, signal.SIG_IGN if ignored else watchdog.interrupt),
            ticking(watchdog.interval, watchdog.tick),
        ):
            yield
    except (Failure, Refusal):
        raise
    except BaseException as error:
        frames = reversed(list(walk_tb(error.__traceback__)))
        place = next(filter(None, (watchdog.place(*entry) for entry in frames)), None)
        if watchdog.reason or not place:
            raise
        raise CodeStopped(Problem(*place, Catalogue()(described(error)))) from None
    finally:
        watchdog.conclude()


def timed(place: Place, work: Callable[[], T]) -> T:
    """Does work that has no file of its own, which `watching` takes for code at this place."""
    return work()


def _limit() -> float:
    setting = os.environ.get(SETTING) or str(DEFAULT_SECONDS)
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,3})?", setting) or not float(setting):
        raise Failure(f"{SETTING} is “{setting}”. Give a number of seconds above 0, such as 120.")
    return float(setting)


@contextmanager
def _apart_from_the_terminal() -> Iterator[None]:
    """Output goes to standard error, even from a program that the code starts. Input is empty."""
    stdout, stdin = sys.stdout, sys.stdin
    stdout.flush()
    descriptor = os.dup(1)
    try:
        os.dup2(2, 1)
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdin = stdin
        stdout.flush()
        os.dup2(descriptor, 1)
        os.close(descriptor)


class _Watchdog:
    def __init__(self, folder: Path, files: Collection[str], limit: float) -> None:
        self.folder, self.files, self.limit = folder, files, limit
        self.interval = min(TICK_SECONDS, max(limit / 100, 0.001))
        self.reason: BaseException | None = None  # why the code is being stopped
        self._seconds: dict[FrameType, float] = {}  # of the frames that the last tick saw
        self._loops = LoopFinder(limit)
        self._last_tick, self._rest = monotonic(), 0.0
        self._earlier_trace = sys.gettrace()

    def place(self, frame: FrameType, line: int | None) -> Place | None:
        code = frame.f_code
        if code is timed.__code__:
            given: Place = frame.f_locals["place"]
            return given
        if code.co_filename in self.files:
            return self.folder / code.co_filename, line or code.co_firstlineno
        return None

    def tick(self, _: int, running: FrameType | None) -> None:
        now = monotonic()
        if now < self._last_tick + self._rest:
            return
        elapsed = min(now - self._last_tick, self._rest + LATEST_TICK * self.interval)
        self._last_tick, self._rest = now, inf  # a tick can interrupt a tick
        try:
            self._look(running, elapsed)
        finally:
            self._rest = 20 * (monotonic() - now)  # so that a very deep stack is not slowed

    def _look(self, running: FrameType | None, elapsed: float) -> None:
        step = elapsed
        earlier, seconds, calls = self._seconds, dict[FrameType, float](), []
        for frame, line in walk_stack(running):
            if frame.f_code is finish.__code__:
                seconds[frame] = earlier.get(frame, 0) + step
                if seconds[frame] > self.limit * LONG_SEARCH:
                    step = 0  # for the code that is waiting for it
            elif place := self.place(frame, line):
                seconds[frame] = earlier.get(frame, 0) + step
                calls.append((frame, place))
        self._seconds = seconds
        self._loops.see(calls, elapsed)
        if any(seconds[frame] > self.limit for frame, _ in calls):
            cause = (
                f"this was still running after {self.limit:g} seconds, so it was stopped. "
                f"If it is slow but not endless, set {SETTING} to a longer time."
            )
            self._stop(CodeStopped(Problem(*self._loops.place(), cause)))

    def interrupt(self, _: int, running: FrameType | None) -> None:
        self._stop(KeyboardInterrupt())

    def conclude(self) -> None:
        reason, self.reason = self.reason, None
        if reason:
            sys.settrace(self._earlier_trace)
            raise reason from None

    def _stop(self, reason: BaseException) -> None:
        self.reason = reason
        self._forbid_further_lines()
        raise _Unwind(self._forbid_further_lines)

    def _forbid_further_lines(self) -> None:
        """A bare `except` catches any exception, so its own first line is made to raise another."""
        if self.reason:
            for frame, _ in walk_stack(sys._getframe()):
                if frame.f_code.co_filename in self.files:
                    frame.f_trace = self._trace
            sys.settrace(lambda *_: None)

    def _trace(self, frame: FrameType, event: str, _: object) -> None:
        if event == "line" and self.reason:
            raise _Unwind(self._forbid_further_lines)


class _Unwind(BaseException):
    """Python ends tracing once a trace function raises, so this restarts it if it is swallowed."""

    def __init__(self, when_dropped: Callable[[], None]) -> None:
        self._when_dropped = when_dropped

    def __del__(self) -> None:
        self._when_dropped()
