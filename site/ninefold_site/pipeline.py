"""The build, from a course folder to a site."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.caching.disk_cache import drop_old_results
from ninefold_site.course import load_course
from ninefold_site.course.file_names import refuse_undecodable_names, report_taken_names
from ninefold_site.inventory import inventory_files
from ninefold_site.lessons import Lesson, render_lessons
from ninefold_site.lessons.moved_anchors import moved_anchors
from ninefold_site.output import Files, check_destination, new_site, write_files
from ninefold_site.problems import Report
from ninefold_site.runtime.offer import make_offer
from ninefold_site.theme.assets import gather_assets
from ninefold_site.theme.layout import lay_out
from ninefold_site.theme.policy import warn_of_blocked_scripts
from ninefold_site.theme.search_index import search_index
from ninefold_site.theme.templating import Templates


@dataclass(frozen=True)
class Site:
    lessons: Sequence[Lesson]
    files: Files  # all but the search index
    hashed: Collection[str]  # those of them that are named for their content
    has_templates: bool  # of the course's own
    inventory: Callable[[Path], Files]  # lists the folder in which they have been written


def make_site(
    folder: Path,
    cache: BuildCache,
    *,
    strict: bool = False,
    drafts: bool = False,
    url: str = "",
    encoding: str = "",
) -> Site:
    """Raises Failure with all of the course's problems. Writes nothing."""
    report = Report()
    course = load_course(folder, report, cache, drafts=drafts, encoding=encoding)
    refuse_undecodable_names(course, report)
    report_taken_names(course, report)
    templates = Templates(folder, encoding, report)
    offer = make_offer(course, report)
    lessons = render_lessons(course, offer, report, cache)
    moved = moved_anchors(lessons, course.aliases, report)
    course = replace(course, aliases={**course.aliases, **moved})
    warn_of_blocked_scripts(course, lessons, report)
    report.conclude(strict=strict)
    assets = gather_assets(course, lessons, offer)
    pages = lay_out(course, lessons, assets, templates, url or course.config.url)
    # The course's files come last, so that an author's own 404.html or sitemap is kept.
    files: Files = {**assets.hashed, **assets.fixed, **pages, **course.files}
    inventory = partial(inventory_files, course, lessons, assets)
    return Site(lessons, files, assets.hashed.keys(), bool(templates.own), inventory)


def build(folder: Path, destination: Path, **settings: Any) -> int:
    """Takes the settings of `make_site`, and counts the lessons. A Failure leaves the last site."""
    check_destination(destination, folder)
    site = make_site(folder, BuildCache(), **settings)
    with new_site(destination) as new:
        write_files(new, search_index(site.lessons, meanwhile=lambda: write_files(new, site.files)))
        write_files(new, site.inventory(new))
    drop_old_results()
    return len(site.lessons)
