"""A course's pages as HTML, with their widgets drawn and their links checked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape

from ninefold import course_code
from ninefold.widgets import WIDGETS
from ninefold_site.course import Course, Page
from ninefold_site.lessons.cells import with_cell_options
from ninefold_site.lessons.computing import Computer
from ninefold_site.lessons.fences import Fence, lift_fences, token
from ninefold_site.lessons.figures import Figure, draw_figure
from ninefold_site.lessons.links import Linker, anchors_in
from ninefold_site.lessons.prose import Heading, to_html
from ninefold_site.lessons.stills import STILLS, draw_still
from ninefold_site.problems import Report

CODE = re.compile(r"<code\b.*?</code>|<!--.*?-->", re.DOTALL)


@dataclass(frozen=True)
class Lesson:
    page: Page
    title: str
    html: str
    headings: Sequence[Heading]
    figures: Sequence[tuple[Fence, Figure]]

    @property
    def tasks(self) -> list[str]:
        """The ids of the exercises and challenges, which count towards a reader's progress."""
        return [figure.id for _, figure in self.figures if 'data-challenge="' in figure.html]


def render_lessons(course: Course, report: Report) -> list[Lesson]:
    course_code.install(course.code)
    lessons = [_render(page, course, report) for page in course.pages]
    anchors = {lesson.page.route: anchors_in(lesson.html) for lesson in lessons}
    linker = Linker.of(course, anchors, report)
    return [replace(lesson, html=linker.rewrite(lesson.html, lesson.page)) for lesson in lessons]


def _render(page: Page, course: Course, report: Report) -> Lesson:
    computer = Computer(page.file, page.language, report)
    text, fences = lift_fences(page.text, [*WIDGETS, *STILLS], computer.inline)
    html, headings = to_html(text, page.file, page.language, report)
    fences = with_cell_options(fences, page.file, report)
    quoted = "".join(CODE.findall(html))
    ids, figures = anchors_in(html), []
    for index, fence in enumerate(fences):
        if token(index) in quoted:  # in an indented code block or a comment, so only text
            html = html.replace(token(index), escape(fence.source))
            continue
        html = re.sub(rf"<p>\s*({token(index)})\s*</p>", r"\1", html)
        if fence.kind in STILLS:
            html = html.replace(token(index), draw_still(fence, computer))
        elif figure := draw_figure(fence, page, ids, report):
            html = html.replace(token(index), figure.html)
            ids.add(figure.id)
            figures.append((fence, figure))
    heading = next((heading.text for heading in headings if heading.level == 1), "")
    unnamed = page.name.rpartition("/")[2] or course.config.title.into(page.language)
    title = page.meta.get("title") or heading or unnamed or course.folder.resolve().name
    if not heading:
        html = f"<h1>{escape(title)}</h1>\n{html}"
    return Lesson(page, title, html, headings, figures)
