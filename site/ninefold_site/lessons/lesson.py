"""One page as HTML, with its widgets drawn. It depends on no other page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape, unescape

from ninefold.host import WIDGETS
from ninefold_site.course import Page
from ninefold_site.lessons.code_cells import with_cell_options
from ninefold_site.lessons.computing import Calculator
from ninefold_site.lessons.fences import lift_fences, token
from ninefold_site.lessons.links import anchors_in
from ninefold_site.lessons.prose import Heading, to_html
from ninefold_site.lessons.stills import STILLS, draw_still
from ninefold_site.lessons.widgets import DrawnWidget, draw_widget
from ninefold_site.problems import Report

PARAGRAPH = re.compile(r"^<p>(.*?)</p>", re.DOTALL | re.MULTILINE)
DESCRIPTION_LENGTH = 160
FIRST_SCREEN = 1_000  # characters of HTML, as a guess


@dataclass(frozen=True)
class Lesson:
    page: Page
    title: str
    html: str
    headings: Sequence[Heading]
    widgets: Sequence[DrawnWidget]
    anchors: frozenset[str] = frozenset()

    @cached_property
    def tasks(self) -> list[str]:
        """The ids of the exercises and challenges, which count towards a reader's progress."""
        return [widget.id for widget in self.widgets if widget.sets_task]

    @property
    def opens_with_a_widget(self) -> bool:
        return bool(self.widgets) and "data-widget=" in self.html[:FIRST_SCREEN]

    @property
    def description(self) -> str:
        """The author's, or else the start of the first paragraph that has words."""
        texts = (re.sub(r"<[^<>]*>", "", found[1]) for found in PARAGRAPH.finditer(self.html))
        opening = " ".join(unescape(next(filter(str.strip, texts), "")).split())
        if len(opening) > DESCRIPTION_LENGTH:
            opening = re.sub(r" \S{0,20}$", "", opening[:DESCRIPTION_LENGTH]) + "…"
        return self.page.meta.get("description") or opening


def render_lesson(page: Page, site_title: str, digest: str, report: Report) -> Lesson:
    """`digest` is that of the engine with this course in it, for caching first moves."""
    calculator = Calculator(page, report)
    text, fences = lift_fences(page.text, [*WIDGETS, *STILLS], calculator.inline)
    html, headings = to_html(text, page.file, page.language, report)
    fences = with_cell_options(fences, page.file, report)
    ids, widgets = anchors_in(html), []
    for index, fence in enumerate(fences):
        if fence.kind in STILLS:
            html = html.replace(token(index), draw_still(fence, calculator))
        elif widget := draw_widget(fence, page, ids, digest, report):
            html = html.replace(token(index), widget.html)
            ids.add(widget.id)
            widgets.append(widget)
    heading = next((heading.text for heading in headings if heading.level == 1), "")
    title = page.meta.get("title") or heading or page.name.rpartition("/")[2] or site_title
    if not heading:
        html = f"<h1>{escape(title)}</h1>\n{html}"
    return Lesson(page, title, html, headings, widgets, frozenset(ids))
