"""A cache for jobs, so that stepping through a result does not search for it again."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from ninefold.jobs import Job

P = ParamSpec("P")
T = TypeVar("T")

KEPT = 8  # results; a page has few figures


def cached_job(work: Callable[P, Job[T]]) -> Callable[P, Job[T]]:
    """The same job, answered at once if it lately ran to its end with these arguments."""
    results: dict[object, T] = {}

    def cached(*arguments: P.args, **named: P.kwargs) -> Job[T]:
        key = (arguments, *named.items())
        result = results.pop(key) if key in results else (yield from work(*arguments, **named))
        results[key] = result
        if len(results) > KEPT:
            del results[next(iter(results))]
        return result

    return cached
