"""The theme's stylesheet, which every page has, and others with just what its figures need."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.course import Course
from ninefold_site.lessons import Lesson
from ninefold_site.runtime.engine_files import engine_stylesheets, is_a_widgets_own
from ninefold_site.runtime.engine_parts import modules_for
from ninefold_site.theme.colours import accent_style

CSS = Path(__file__).with_name("css")
SHEETS = (
    *("theme", "layout", "course-map", "saved-work", "prose"),
    *("formulas", "code", "diagrams", "search", "worksheet", "projector"),
)
COMMENT_OR_INDENT = re.compile(r"/\*.*?\*/|^\s+", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Styles:
    files: Mapping[str, bytes]
    theme: str  # a path in the site
    figures: Mapping[frozenset[str], Sequence[str]]  # by a lesson's kinds of figure
    base: str  # the first sheet's text, for the pages that can link to nothing


def class_view_kinds(lessons: Iterable[Lesson]) -> frozenset[str]:
    """Empty if no lesson sets a task, and so there is no class view."""
    kinds = {w.fence.kind for lesson in lessons for w in lesson.widgets if w.sets_task}
    return frozenset({"class-view", *kinds} if kinds else ())


def home_kinds(own: frozenset[str], lessons: Iterable[Lesson]) -> frozenset[str]:
    """A home page needs the styles of its own figures, and of the pictures on its cards."""
    return own.union(*(lesson.picture.kinds for lesson in lessons if lesson.picture))


def gather_styles(course: Course, lessons: Sequence[Lesson]) -> Styles:
    accent = accent_style(course.config.colour) if course.config.colour else ""
    css = [(CSS / f"{name}.css").read_text("utf-8") for name in SHEETS]
    files = in_hashed_folder("site", {"site.css": _compact([*css, accent])})
    [theme], figures = files, {}
    homes = [frozenset[str](), *(one.figure_kinds for one in lessons if not one.page.name)]
    wanted = {class_view_kinds(lessons), *(home_kinds(own, lessons) for own in homes)}
    for kinds in filter(None, wanted | {one.figure_kinds for one in lessons}):
        sheets = _figure_sheets(kinds)
        files |= sheets
        figures[kinds] = list(sheets)
    return Styles(files, theme, figures, css[0] + accent)


def _figure_sheets(kinds: frozenset[str]) -> dict[str, bytes]:
    """What widgets stand on, and then their own styles. Most lessons can share the first."""
    files: dict[str, bytes] = {}
    for _, sheets in groupby(engine_stylesheets(modules_for(kinds)), is_a_widgets_own):
        css = _compact(sheet.read_text("utf-8") for sheet in sheets)
        files |= in_hashed_folder("figures", {"figures.css": css})
    return files


def _compact(sheets: Iterable[str]) -> bytes:
    """A first move waits for these. rcssmin would misread their nested rules."""
    return COMMENT_OR_INDENT.sub("", "\n".join(sheets)).encode()
