"""A cache for jobs, so that no press searches again for what an earlier one found."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

from ninefold.jobs import Job

P = ParamSpec("P")
T = TypeVar("T")


def cached_job(work: Callable[P, Job[T]], kept: int = 8) -> Callable[P, Job[T]]:
    """The same job. If it lately ran with these arguments, it goes on from where it got to."""
    jobs: dict[object, _SharedJob[T]] = {}

    def cached(*arguments: P.args, **named: P.kwargs) -> Job[T]:
        key = (arguments, *named.items())
        jobs[key] = job = jobs.pop(key, None) or _SharedJob(lambda: work(*arguments, **named))
        if len(jobs) > kept:
            del jobs[next(iter(jobs))]
        return job.follow()

    return cached


class _SharedJob(Generic[T]):
    """Any number of callers may drive it, and one that gives up leaves it for the next."""

    def __init__(self, begin: Callable[[], Job[T]]) -> None:
        self.begin, self.job = begin, begin()
        self.result: list[T] = []

    def follow(self) -> Job[T]:
        while not self.result:
            try:
                steps = next(self.job)
            except StopIteration as end:
                self.result.append(end.value)
            except BaseException:
                self.job = self.begin()
                raise
            else:
                yield steps
        return self.result[0]
