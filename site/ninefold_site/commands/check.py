"""Check a course: a strict build that writes nothing, then a trial of its games and code."""

import argparse

from ninefold import course_code
from ninefold.analysis.contract import Trial, check_imports
from ninefold.games.faults import GameFault
from ninefold.games.loading import FOLDER, load_game
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold_site.commands.build import add_course
from ninefold_site.course import Course, load_course
from ninefold_site.lessons import render_lessons
from ninefold_site.memory import Memory
from ninefold_site.pipeline import make_site
from ninefold_site.problems import Report, counted, tell
from ninefold_site.proving import prove_cells, prove_exercises


def check_games(course: Course, report: Report) -> int:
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
    return len(names)


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)


def run(arguments: argparse.Namespace) -> None:
    report, memory = Report(), Memory()
    course = load_course(arguments.course, report, memory)
    lessons = render_lessons(course, report, memory)
    checked = {
        "page": len(lessons),
        "game": check_games(course, report),
        "cell": prove_cells(course, lessons, report),
        "exercise": prove_exercises(course, report),
    }
    report.conclude(strict=True)
    for content in make_site(course.folder, memory, strict=True).files.values():
        if callable(content):  # a page, whose template may be the course's own
            content()
    things = ", ".join(counted(count, thing) for thing, count in checked.items() if count)
    print(f"Checked {things}: no problems.")
