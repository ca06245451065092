"""Check a course: a strict build that writes nothing, then a trial of its games and code."""

import argparse

from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.checking.checks import check_cells, check_exercises, check_games
from ninefold_site.commands.arguments import add_course
from ninefold_site.course import load_course
from ninefold_site.course.file_names import refuse_undecodable_names
from ninefold_site.lessons import render_lessons
from ninefold_site.pipeline import make_site
from ninefold_site.problems import Report, counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)


def run(arguments: argparse.Namespace) -> None:
    report, cache = Report(), BuildCache()
    course = load_course(arguments.course, report, cache, encoding=arguments.encoding)
    refuse_undecodable_names(course, report)
    lessons = render_lessons(course, report, cache)
    checked = {
        "page": len(lessons),
        "game": check_games(course, report),
        "cell": check_cells(course, lessons, report),
        "exercise": check_exercises(course, report),
    }
    report.conclude(strict=True)
    site = make_site(course.folder, cache, strict=True, encoding=arguments.encoding)
    for content in site.files.values():
        if callable(content):  # a page, whose template may be the course's own
            content()
    things = ", ".join(counted(count, thing) for thing, count in checked.items() if count)
    print(f"Checked {things}: no problems.")
