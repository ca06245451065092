"""The three checks: of games, of cells and of exercises."""

from collections.abc import Sequence
from os import cpu_count
from pathlib import Path

from ninefold import host
from ninefold_site.checking.running import run_in_process
from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.problems import Report, tell
from ninefold_site.supervising.programs import result_of, threads
from ninefold_site.supervising.watchdog import watching

Claims = list[tuple[Path, host.Claim]]  # each with the file that makes it


def check_games(course: Course, report: Report) -> int:
    """Returns how many there are, as the next two do."""
    games = host.course_games()
    for name, path in games.items():
        try:
            with watching(course.folder, course.code):
                tried = host.check_game(name)
            if tried:
                tell(f"{course.folder / path}: only its first {tried:,} positions were tried.")
        except host.CodeFault as fault:
            report.fault(course.folder, fault)
    return len(games)


def check_cells(course: Course, lessons: Sequence[Lesson], report: Report) -> int:
    claims: Claims = []
    for lesson in lessons:
        for widget in lesson.widgets:
            if written := widget.fence.options:  # only a cell has them on its fence line
                options = {key: text for key, (text, _) in written.items()}
                claims.append((lesson.page.file, host.cell_claim(options, widget.fence.line)))
    _try_claims(claims, course, report)
    return len(claims)


def check_exercises(course: Course, report: Report) -> int:
    exercises = host.course_exercises()
    claims: Claims = []
    for name, path in exercises.items():
        try:
            with watching(course.folder, course.code):
                claims += [(course.folder / path, claim) for claim in host.exercise_claims(name)]
        except host.CodeFault as fault:
            report.fault(course.folder, fault)
    _try_claims(claims, course, report)
    return len(exercises)


def _try_claims(claims: Claims, course: Course, report: Report) -> None:
    """A task that several share, as translations do, is run once."""
    seconds = {claim.task: claim.seconds for _, claim in claims}
    with threads(cpu_count()) as pool:
        runs = {
            task: pool.submit(run_in_process, task, course.code, s) for task, s in seconds.items()
        }
        for file, claim in claims:
            if broken := claim.broken_by(result_of(runs[claim.task])):
                report.error(file, *broken)
