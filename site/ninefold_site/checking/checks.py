"""The three checks: of games, of cells and of exercises."""

import posixpath
from collections.abc import Sequence
from pathlib import Path

from ninefold import host
from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.problems import Report, tell
from ninefold_site.running import Trial, run_trials
from ninefold_site.runtime.offer import CourseOffer
from ninefold_site.supervising.watchdog import watching

Claims = list[tuple[Path, str, host.Claim]]  # each with the file that makes it, and where it runs


def check_games(course: Course, report: Report) -> int:
    """Returns how many there are, as the next two do."""
    games = host.course_games()
    for name, path in games.items():
        try:
            with watching(course.folder, course.code):
                remarks = host.check_game(name)
            for remark in remarks:
                tell(f"{course.folder / path}: {host.Catalogue()(remark)}")
        except host.CodeFault as fault:
            report.fault(course.folder, fault)
    return len(games)


def check_cells(lessons: Sequence[Lesson], offer: CourseOffer, report: Report) -> int:
    claims: Claims = []
    for lesson in lessons:
        cells = [widget for widget in lesson.widgets if widget.fence.kind == "run"]
        for cell in cells:
            others = [other.options["code"] for other in cells if other is not cell]
            claim = host.cell_claim(cell.options, cell.fence.line, others)
            claims.append((lesson.page.file, lesson.page.folder, claim))
    _try_claims(claims, offer, report)
    return len(claims)


def check_exercises(
    course: Course, lessons: Sequence[Lesson], offer: CourseOffer, report: Report
) -> int:
    """Each is tried in the folder of every lesson that sets it."""
    exercises = host.course_exercises()
    uses = {(name, lesson.page.folder) for lesson in lessons for name in lesson.exercises}
    claims: Claims = []
    for name, path in exercises.items():
        folders = sorted(folder for used, folder in uses if used == name) or [""]
        try:
            with watching(course.folder, course.code):
                for claim in host.exercise_claims(name):
                    claims += [(course.folder / path, folder, claim) for folder in folders]
        except host.CodeFault as fault:
            report.fault(course.folder, fault)
    _try_claims(claims, offer, report)
    return len(exercises)


def _try_claims(claims: Claims, offer: CourseOffer, report: Report) -> None:
    """A task that several share, as translations do, is run once, unless their files differ."""
    holding_files = {posixpath.dirname(path) for path in [*offer.data, *offer.code]}

    def key(folder: str, claim: host.Claim) -> tuple[str, str, int]:
        is_bare = not any(f"{other}/".startswith(f"{folder}/") for other in holding_files)
        place = f"{posixpath.dirname(folder)}/*" if folder and is_bare else folder
        return claim.task, place, claim.seconds

    trials = {key(at, claim): Trial(claim.task, at, claim.seconds) for _, at, claim in claims}
    runs = dict(zip(trials, run_trials(list(trials.values()), offer), strict=True))
    for file, folder, claim in claims:
        events = runs[key(folder, claim)]
        if package := claim.untried_for(events):
            cause = f"this was not tried: it needs Node, or {package} in this computer's Python."
            report.note(file, claim.line, cause)
        elif broken := claim.broken_by(events):
            report.error(file, *broken)
