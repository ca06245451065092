"""Widgets and headings that have moved to a lesson, which has the alias `old-lesson#id`."""

from collections.abc import Mapping, Sequence

from ninefold_site.course.aliases import alias_name, listed_aliases
from ninefold_site.lessons.lesson import Lesson
from ninefold_site.problems import Report


def moved_anchors(
    lessons: Sequence[Lesson], renamed: Mapping[str, str], report: Report
) -> dict[str, str]:
    """Each one's lesson today, by its earlier `lesson#id`. If that was renamed, by its new name."""
    names = {lesson.page.name for lesson in lessons}
    present = {f"{one.page.name}#{anchor}" for one in lessons for anchor in one.anchors}
    moved: dict[str, str] = {}
    for page in (lesson.page for lesson in lessons):
        for line, written in listed_aliases(page):
            before, is_anchor, anchor = written.partition("#")
            if not is_anchor:
                continue
            old = renamed.get(alias_name(before), alias_name(before))
            if f"{page.name}#{anchor}" not in present:
                cause = "names no widget or heading of this page"
            elif old not in names:
                cause = f"names no lesson. If “{old}” has gone, make that an alias of a lesson too"
            elif f"{old}#{anchor}" in present:
                cause = "names something that is still there"
            elif moved.setdefault(f"{old}#{anchor}", page.name) != page.name:
                cause = "is another lesson's alias too"
            else:
                continue
            report.note(page.file, line, f"the alias “{written}” is left out: it {cause}.")
    return moved
