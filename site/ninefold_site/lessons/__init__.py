"""A course's pages as lessons: drawn, on every core if there are many, and then linked."""

import os
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import partial

from ninefold.host import Catalogue, course_exercises, ignored_settings, use_course
from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course import Course, Page
from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.first_moves import engine_digest
from ninefold_site.lessons.includes.files import are_unchanged
from ninefold_site.lessons.lesson import Lesson, render_lesson
from ninefold_site.lessons.linking import link_lessons
from ninefold_site.lessons.printed_answers import runs_code
from ninefold_site.lessons.undrawn import note_undrawn
from ninefold_site.problems import Report, with_progress
from ninefold_site.runtime.offer import CourseOffer
from ninefold_site.supervising.processes import in_processes
from ninefold_site.supervising.watchdog import watching

__all__ = ["Lesson", "render_lessons"]

PAGES_PER_PROCESS = 16  # fewer would not repay its start

Drawn = tuple[Lesson, Report]


def render_lessons(
    course: Course, offer: CourseOffer, report: Report, cache: BuildCache
) -> list[Lesson]:
    use_course(course.code, course.phrases)
    inputs = course.code, course.phrases, course.config.title, course.dialect
    drawn: dict[str, Drawn] = cache.get("drawn", inputs, dict)
    changed = [page for page in course.pages if not _is_drawn(page, drawn, course)]
    with closing(_draw_all(changed, course, offer)) as results:
        for lesson, problems in with_progress(results, len(changed), "pages"):
            drawn[lesson.page.route] = lesson, problems
    for page in course.pages:
        report.problems |= drawn[page.route][1].problems
    lessons = [drawn[page.route][0] for page in course.pages]
    note_undrawn((lesson.undrawn for lesson in lessons if not lesson.page.borrowed_from), report)
    _note_ignored_settings(course, report)
    return link_lessons(lessons, course, report, cache)


def _note_ignored_settings(course: Course, report: Report) -> None:
    for path in course_exercises().values():
        for fault in ignored_settings(path):
            report.note(course.folder / path, fault.line, Catalogue()(fault.cause))


def _is_drawn(page: Page, drawn: Mapping[str, Drawn], course: Course) -> bool:
    if page.route not in drawn:
        return False
    lesson, _ = drawn[page.route]
    if any(runs_code(widget.fence) for widget in lesson.widgets):  # which may read any file
        return False
    return lesson.page == page and are_unchanged(lesson.included, course.dialect.encoding)


def _draw_all(
    pages: Sequence[Page], course: Course, offer: CourseOffer
) -> Generator[Drawn, None, None]:
    unnamed = course.folder.resolve().name
    titles = {language: course.config.title.into(language) or unnamed for language in course.homes}
    digests = {language: engine_digest(course, language) for language in course.phrases}
    draw = partial(_draw, offer, course.dialect, titles, digests)
    processes = min(os.cpu_count() or 1, 8, len(pages) // PAGES_PER_PROCESS)
    if processes < 2:
        yield from map(draw, pages)
    else:
        start = partial(use_course, course.code, course.phrases)
        yield from in_processes(processes, start, draw, pages)


def _draw(
    offer: CourseOffer,
    dialect: Dialect,
    titles: Mapping[str, str],
    digests: Mapping[str, str],
    page: Page,
) -> Drawn:
    report = Report()
    with watching(page.course_folder, offer.code):
        title, digest = titles[page.language], digests[page.language]
        return render_lesson(page, dialect, title, digest, offer, report), report
