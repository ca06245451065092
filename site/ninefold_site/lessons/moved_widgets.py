"""Widgets that have moved from one lesson to another, which an alias `old-lesson#id` names."""

from collections.abc import Sequence

from ninefold_site.course.aliases import alias_name, listed_aliases
from ninefold_site.lessons.lesson import Lesson
from ninefold_site.problems import Report


def moved_widgets(lessons: Sequence[Lesson], report: Report) -> dict[str, str]:
    """Each one's lesson today, by its earlier `lesson#id`. One translation speaks for all."""
    present = {f"{one.page.name}#{widget.id}" for one in lessons for widget in one.widgets}
    moved = {}
    for page in (lesson.page for lesson in lessons):
        for line, written in listed_aliases(page):
            old, is_widget, widget = written.partition("#")
            if not is_widget:
                continue
            name = f"{alias_name(old)}#{widget}"
            if f"{page.name}#{widget}" not in present:
                cause = f"names no widget of this page. Give one the id “{widget}”"
            elif name in present:
                cause = "names a widget that is still there"
            else:
                moved[name] = page.name
                continue
            report.note(page.file, line, f"the alias “{written}” {cause}. It is left out.")
    return moved
