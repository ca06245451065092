"""A run of lessons as the nested sections that an outline shows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ninefold_site.course.contents import Section, Trail
from ninefold_site.lessons import Lesson


class Member(NamedTuple):
    """A lesson, a section, or a lesson with others listed under it."""

    title: str
    lesson: Lesson | None
    under: Sequence["Member"] = ()
    size: int = 1  # its lessons, at every depth


Members = list[Member]
Chapters = list[tuple[str, Members]]


@dataclass(frozen=True)
class Outline:
    lessons: Mapping[str, Lesson]  # by name
    trails: Mapping[str, Trail]

    def chapters(self, lessons: Sequence[Lesson]) -> Chapters:
        """The outermost sections that no lesson heads. What lies between them has no title."""

        def chapter(lesson: Lesson) -> Section | None:
            section = self._section(lesson, 0)
            return section if section and section.page is None else None

        return [
            (section.title if section else "", self.nested(list(run), 1 if section else 0))
            for section, run in groupby(lessons, chapter)
        ]

    def nested(self, lessons: Sequence[Lesson], depth: int = 0) -> Members:
        return list(self._nested(lessons, depth))

    def _nested(self, lessons: Sequence[Lesson], depth: int) -> Iterator[Member]:
        for section, group in groupby(lessons, lambda lesson: self._section(lesson, depth)):
            run = list(group)
            under = section and [lesson for lesson in run if lesson.page.name != section.page]
            if section and under:
                head = None if section.page is None else self.lessons.get(section.page)
                members = self.nested(under, depth + 1)
                yield Member(head.title if head else section.title, head, members, len(run))
            else:
                yield from (Member(lesson.title, lesson) for lesson in run)

    def _section(self, lesson: Lesson, depth: int) -> Section | None:
        trail = self.trails[lesson.page.name]
        return trail[depth] if depth < len(trail) else None
