"""The build, from a course folder to a site."""

from pathlib import Path

from ninefold_site.assets import gather_assets
from ninefold_site.course import load_course
from ninefold_site.lessons import render_lessons
from ninefold_site.output import check_destination, write_site
from ninefold_site.pages import lay_out
from ninefold_site.problems import Report


def build(folder: Path, destination: Path, *, strict: bool = False) -> int:
    """Returns the number of lessons. Raises Failure, leaving the last site as it was."""
    check_destination(destination, folder)
    report = Report()
    course = load_course(folder, report)
    lessons = render_lessons(course, report)
    report.conclude(strict=strict)
    assets = gather_assets(
        course.code, {fence.kind for lesson in lessons for fence, _ in lesson.figures}
    )
    write_site({**course.files, **assets.files, **lay_out(course, lessons, assets)}, destination)
    return len(lessons)
