"""A course's tasks, as the class view and `ninefold report` take them."""

from collections.abc import Sequence

from ninefold.host import Syllabus, Task
from ninefold_site.course import Course
from ninefold_site.theme.editions import Edition
from ninefold_site.theme.fingerprints import fingerprints


def make_syllabus(course: Course, editions: Sequence[Edition], edition: Edition) -> Syllabus:
    """In one edition's words. A task that only a translation sets is there too."""
    tasks: dict[str, Task] = {}
    others = set()
    for lesson in (lesson for one in (edition, *editions) for lesson in one.order):
        name, prints = lesson.page.name, fingerprints(lesson, editions)
        for widget in lesson.widgets:
            kind, options = widget.fence.kind, dict(widget.options)
            task = Task(
                name,
                widget.id,
                lesson.title,
                lesson.page.folder,
                kind,
                options,
                tuple(prints[widget.id]),
            )
            if widget.sets_task:
                tasks.setdefault(task.key, task)
            else:
                others.add(task.key)
    places = {
        page: place for place, page in enumerate(dict.fromkeys(t.page for t in tasks.values()))
    }
    in_order = sorted(tasks.values(), key=lambda task: places[task.page])
    return Syllabus(tuple(in_order), tuple(sorted(others)), dict(course.aliases))
