"""Check a course: a strict build that writes nothing, and then a trial of its own games."""

import argparse
from collections.abc import Callable

from ninefold import course_code
from ninefold.analysis.contract import Trial, check_imports
from ninefold.games.faults import GameFault
from ninefold.games.loading import FOLDER, load_game
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold_site.commands.build import add_course
from ninefold_site.course import Course, load_course
from ninefold_site.lessons import render_lessons
from ninefold_site.problems import Report, tell


def check_lessons(course: Course, report: Report) -> str:
    return _counted(len(render_lessons(course, report)), "page")


def check_games(course: Course, report: Report) -> str:
    names = course_code.names(FOLDER)
    for name in names:
        try:
            _, game = load_game(name, Options({}))
            check_imports(game.file, course.code)
            trial = Trial(game)
            if not trial.run():
                tried = f"only its first {len(trial.texts):,} positions were tried."
                tell(f"{course.folder / game.file}: {tried}")
        except GameFault as fault:
            report.error(course.folder / fault.file, fault.line, Catalogue()(fault.cause))
    return _counted(len(names), "game")


# Each adds what it finds to the report, and says what it looked at.
CHECKS: tuple[Callable[[Course, Report], str], ...] = (check_lessons, check_games)


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)


def run(arguments: argparse.Namespace) -> None:
    report = Report()
    course = load_course(arguments.course, report)
    course_code.install(course.code)
    checked = [check(course, report) for check in CHECKS]
    report.conclude(strict=True)
    print(f"Checked {', '.join(checked)}: no problems.")


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"
