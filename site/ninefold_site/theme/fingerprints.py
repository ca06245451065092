"""What a page needs to tell its own saved work from work done before an edit."""

from collections.abc import Sequence

from ninefold_site.lessons import Lesson
from ninefold_site.theme.editions import Edition


def fingerprints(lesson: Lesson, editions: Sequence[Edition]) -> dict[str, list[str]]:
    """By id: the widget's fingerprint, then its translations'. Empty if it is only in those."""
    found = {widget.id: [widget.fingerprint] for widget in lesson.widgets}
    name = lesson.page.name
    for other in (edition.lessons[name] for edition in editions if name in edition.lessons):
        for widget in other.widgets:
            own = found.setdefault(widget.id, [])
            kind = widget.fence.kind
            # Quizzes and cells are numbered, so one more or fewer puts a translation out of step.
            in_step = widget.named or _default_ids(lesson, kind) == _default_ids(other, kind)
            if own and in_step and widget.fingerprint not in own:
                own.append(widget.fingerprint)
    return found


def _default_ids(lesson: Lesson, kind: str) -> set[str]:
    return {w.id for w in lesson.widgets if w.fence.kind == kind and not w.named}
