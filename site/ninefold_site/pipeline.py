"""The build, from a course folder to a site."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from ninefold_site.assets import gather_assets
from ninefold_site.course import load_course
from ninefold_site.lessons import Lesson, render_lessons
from ninefold_site.memory import Memory
from ninefold_site.output import Files, check_destination, new_site
from ninefold_site.pages import lay_out
from ninefold_site.policy import warn_of_blocked_scripts
from ninefold_site.problems import Report
from ninefold_site.search import search_index
from ninefold_site.templating import Templates, read_templates


@dataclass(frozen=True)
class Site:
    lessons: Sequence[Lesson]
    files: Files  # all but the search index


def make_site(
    folder: Path, memory: Memory, *, strict: bool = False, drafts: bool = False, url: str = ""
) -> Site:
    """Raises Failure with all of the course's problems. Writes nothing."""
    report = Report()
    course = load_course(folder, report, memory, drafts=drafts)
    own = read_templates(folder, report)
    lessons = render_lessons(course, report, memory)
    warn_of_blocked_scripts(course, lessons, report)
    report.conclude(strict=strict)
    assets = gather_assets(course, lessons)
    templates = memory.recall("templates", own, lambda: Templates(folder, own))
    pages = lay_out(course, lessons, assets, templates, url or course.config.url)
    # The course's files come last, so that an author's own 404.html or sitemap is kept.
    return Site(lessons, {**assets.files, **pages, **course.files})


def build(
    folder: Path, destination: Path, *, strict: bool = False, drafts: bool = False, url: str = ""
) -> int:
    """Returns the number of lessons. Raises Failure, leaving the last site as it was."""
    check_destination(destination, folder)
    site = make_site(folder, Memory(), strict=strict, drafts=drafts, url=url)
    with new_site(destination) as write, ThreadPoolExecutor() as meanwhile:
        index = meanwhile.submit(search_index, site.lessons)
        write(site.files)
        write(index.result())
    return len(site.lessons)
