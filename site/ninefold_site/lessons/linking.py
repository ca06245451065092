"""Linking all the lessons, and after an edit only those whose links it could have changed."""

import functools
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course import Course
from ninefold_site.lessons.lesson import Lesson
from ninefold_site.lessons.links import Linker
from ninefold_site.problems import Problem, Report


class _Anchors(dict[str, Collection[str]]):
    """Each page's anchors, by route. It notes which are looked up."""

    looked_up: dict[str, object]

    def get(self, route: str, default: Any = None, /) -> Any:
        self.looked_up[route] = found = super().get(route, default)
        return found


@dataclass(frozen=True)
class _Linked:
    original: Lesson
    anchors_used: dict[str, object]
    lesson: Lesson
    problems: set[Problem]

    def holds(self, original: Lesson, anchors: dict[str, frozenset[str]]) -> bool:
        used = self.anchors_used.items()
        return original is self.original and all(anchors.get(route) == was for route, was in used)


def link_lessons(
    lessons: Sequence[Lesson], course: Course, report: Report, cache: BuildCache
) -> list[Lesson]:
    anchors = {lesson.page.route: lesson.anchors for lesson in lessons}
    watched, found = _Anchors(anchors), Report()
    # Stand-ins come first: each has its original's path, which must lead to the original.
    pages = sorted(course.pages, key=lambda page: not page.borrowed_from)
    has_tasks = any(lesson.tasks for lesson in lessons)
    linker = Linker.of(replace(course, pages=pages), watched, found, has_tasks)

    @functools.cache
    def linker_for_stand_ins(language: str) -> Linker:
        """It keeps readers in their language, and leaves any warnings to the original page."""
        theirs = {page.name: page.route for page in pages if page.language == language}
        moved = {page.route: theirs.get(page.name, page.route) for page in pages}
        targets = {name: moved.get(target, target) for name, target in linker.targets.items()}
        return Linker(targets, linker.sources, watched, Report())

    kept: dict[str, _Linked] = cache.get("linked", linker.targets, dict)
    for lesson in lessons:
        page = lesson.page
        if page.route not in kept or not kept[page.route].holds(lesson, anchors):
            watched.looked_up, found.problems = {}, set()
            chosen = linker_for_stand_ins(page.language) if page.borrowed_from else linker
            linked = replace(lesson, html=chosen.rewrite(lesson.html, page, lesson.included))
            kept[page.route] = _Linked(lesson, watched.looked_up, linked, found.problems)
        report.problems |= kept[page.route].problems
    return [kept[lesson.page.route].lesson for lesson in lessons]
