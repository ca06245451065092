"""What one build worked out, kept so that `serve` need redo only what an edit changed."""

from collections.abc import Callable
from typing import Any, TypeVar

from ninefold_site.problems import Report

T = TypeVar("T")


class BuildCache:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Any]] = {}

    def get(self, name: object, inputs: object, work: Callable[[], T]) -> T:
        """The result of the work, which is done again only when its inputs differ."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != inputs:
            kept = self._kept[name] = inputs, work()
        result: T = kept[1]
        return result

    def get_checked(
        self, name: object, inputs: object, work: Callable[[Report], T], report: Report
    ) -> T:
        """The same, for work that finds problems: they are reported again each time."""

        def checked() -> tuple[T, Report]:
            own = Report()
            return work(own), own

        result, own = self.get(name, inputs, checked)
        report.problems |= own.problems
        return result
