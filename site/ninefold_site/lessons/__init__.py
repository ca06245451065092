"""A course's pages as lessons: drawn, on every core if there are many, and then linked."""

import os
import signal
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread

from ninefold.host import PhraseTable, use_course
from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.course import Course, Page
from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.first_moves import engine_digest
from ninefold_site.lessons.includes.files import are_unchanged
from ninefold_site.lessons.lesson import Lesson, render_lesson
from ninefold_site.lessons.linking import link_lessons
from ninefold_site.lessons.undrawn import note_undrawn
from ninefold_site.problems import Report, with_progress

__all__ = ["Lesson", "render_lessons"]

PAGES_PER_PROCESS = 16  # fewer would not repay its start

Drawn = tuple[Lesson, Report]


def render_lessons(course: Course, report: Report, cache: BuildCache) -> list[Lesson]:
    use_course(course.code, course.phrases)
    inputs = course.code, course.phrases, course.config.title, course.dialect
    drawn: dict[str, Drawn] = cache.get("drawn", inputs, dict)
    changed = [page for page in course.pages if not _is_drawn(page, drawn, course)]
    for lesson, problems in with_progress(_draw_all(changed, course), len(changed), "pages"):
        drawn[lesson.page.route] = lesson, problems
    for page in course.pages:
        report.problems |= drawn[page.route][1].problems
    lessons = [drawn[page.route][0] for page in course.pages]
    note_undrawn((lesson.undrawn for lesson in lessons if not lesson.page.borrowed_from), report)
    return link_lessons(lessons, course, report, cache)


def _is_drawn(page: Page, drawn: Mapping[str, Drawn], course: Course) -> bool:
    if page.route not in drawn:
        return False
    lesson, _ = drawn[page.route]
    return lesson.page == page and are_unchanged(lesson.included, course.dialect.encoding)


def _draw_all(pages: Sequence[Page], course: Course) -> Iterator[Drawn]:
    unnamed = course.folder.resolve().name
    titles = [course.config.title.into(page.language) or unnamed for page in pages]
    digests = {language: engine_digest(course, language) for language in course.phrases}
    draw = partial(_draw, course.dialect, digests)
    processes = min(os.cpu_count() or 1, 8, len(pages) // PAGES_PER_PROCESS)
    if processes < 2:
        yield from map(draw, pages, titles)
        return
    # Spawned on every system: forking is unsafe beside the preview server's threads.
    start = partial(_start_process, course.code, course.phrases)
    pool = ProcessPoolExecutor(processes, get_context("spawn"), start)
    try:
        yield from pool.map(draw, pages, titles, chunksize=1 + len(pages) // 100)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_process(code: Mapping[str, str], phrases: Mapping[str, PhraseTable]) -> None:
    def end_with_the_build() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the build to answer
    Thread(target=end_with_the_build, daemon=True).start()
    use_course(code, phrases)


def _draw(dialect: Dialect, digests: Mapping[str, str], page: Page, site_title: str) -> Drawn:
    report = Report()
    return render_lesson(page, dialect, site_title, digests[page.language], report), report
