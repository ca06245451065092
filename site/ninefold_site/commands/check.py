"""Check a course: a strict build that writes nothing, then a trial of its games and code."""

import argparse

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.checking.checks import check_cells, check_exercises, check_games
from ninefold_site.commands.arguments import add_course
from ninefold_site.course import load_course
from ninefold_site.course.file_names import refuse_undecodable_names
from ninefold_site.lessons import render_lessons
from ninefold_site.pipeline import make_site
from ninefold_site.problems import Report, counted, tell
from ninefold_site.running import is_exact
from ninefold_site.runtime.offer import make_offer

APPROXIMATE = (
    "This check is approximate: the code ran on this computer's Python, with no limit on memory. "
    "Install Node 20 or newer to run it on the Python that readers get."
)


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)


def run(arguments: argparse.Namespace) -> None:
    report, cache = Report(), BuildCache()
    course = load_course(arguments.course, report, cache, encoding=arguments.encoding)
    refuse_undecodable_names(course, report)
    offer = make_offer(course, report)
    if course.config.packages and not offer.packages:
        report.conclude(strict=True)  # or every import of them would be reported too
    lessons = render_lessons(course, offer, report, cache)
    checked = {
        "page": len(lessons),
        "game": check_games(course, report),
        "cell": check_cells(lessons, offer, report),
        "exercise": check_exercises(course, lessons, offer, report),
    }
    if (checked["cell"] or checked["exercise"]) and not is_exact():
        tell(APPROXIMATE)
    report.conclude(strict=True)
    site = make_site(course.folder, cache, strict=True, encoding=arguments.encoding)
    for content in site.files.values():
        if callable(content):  # a page, whose template may be the course's own
            content()
    things = ", ".join(counted(count, thing) for thing, count in checked.items() if count)
    print(f"Checked {things}: no problems.")
