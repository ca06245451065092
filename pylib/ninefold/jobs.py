"""Long work as generators, so that the browser can run it in slices and drop it at any time."""

from collections.abc import Generator
from typing import Any, TypeAlias, TypeVar

from ninefold.phrases import Refusal

T = TypeVar("T")

# Yields, every few milliseconds, the steps taken since it last did; returns its result.
Job: TypeAlias = Generator[int, None, T]

# A recursive function written for `unwind`: `result = yield f(x)` stands for `result = f(x)`.
Recursion: TypeAlias = Generator[Any, T, T]

STEPS_PER_PAUSE = 200
MAX_DEPTH = 100_000


def finish(job: Job[T]) -> T:
    """Runs a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result


def ready(result: T) -> Job[T]:
    """A job with nothing left to do."""
    yield from ()
    return result


def unwind(call: Recursion[T]) -> Job[T]:
    """Runs a recursion on a list, because deep calls overflow the browser's stack."""
    stack = [call]
    result: Any = None
    calls = 0
    while True:
        try:
            stack.append(stack[-1].send(result))
        except StopIteration as end:
            stack.pop()
            result = end.value
            if not stack:
                answer: T = result
                return answer
        else:
            result = None
            calls += 1
            if calls % STEPS_PER_PAUSE == 0:
                if len(stack) > MAX_DEPTH:
                    raise Refusal("limits.depth", limit=MAX_DEPTH)
                yield STEPS_PER_PAUSE
