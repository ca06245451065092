"""One page as HTML, with its widgets drawn. It depends on no other page."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from html import unescape
from pathlib import Path

from ninefold.host import WIDGETS, Catalogue
from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.course import Page
from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.card_pictures import CardPicture, Figure, card_picture
from ninefold_site.lessons.code_cells import with_cell_options
from ninefold_site.lessons.computing import Calculator
from ninefold_site.lessons.first_moves import packed
from ninefold_site.lessons.includes import with_includes
from ninefold_site.lessons.links import anchors_in
from ninefold_site.lessons.markdown.headings import Heading, with_title
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.lessons.printed_answers import with_printed_answers
from ninefold_site.lessons.prose import Prose, token
from ninefold_site.lessons.stills import GIVE_MARKDOWN, STILLS, draw_still
from ninefold_site.lessons.undrawn import Undrawn, find_undrawn
from ninefold_site.lessons.widgets import DrawnWidget, draw_widget
from ninefold_site.problems import Report
from ninefold_site.runtime.offer import CourseOffer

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
    included: Mapping[Path, str | None] = field(default_factory=dict)  # None for a missing file
    undrawn: Sequence[Undrawn] = ()
    figure_kinds: frozenset[str] = frozenset()  # of its widgets and its still pictures
    picture: CardPicture | None = None

    @cached_property
    def tasks(self) -> list[str]:
        """The ids of the exercises and challenges, which count towards a reader's progress."""
        return [widget.id for widget in self.widgets if widget.sets_task]

    @cached_property
    def sheets(self) -> dict[str, bytes]:
        """The file that page/worksheet.js puts the widgets on paper from, if any needs it."""
        papers = {widget.id: widget.papers for widget in self.widgets if any(widget.papers)}
        return in_hashed_folder("sheets", {"sheets.gzip": packed(papers)}) if papers else {}

    @property
    def exercises(self) -> list[str]:
        """The names of the exercises that it sets."""
        return [w.options["name"] for w in self.widgets if w.fence.kind == "exercise"]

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


def render_lesson(
    page: Page, dialect: Dialect, site_title: str, digest: str, offer: CourseOffer, report: Report
) -> Lesson:
    """`digest` is that of the engine with this course in it, for caching widgets' frames."""
    whole = with_includes(page, dialect, report)
    own = Report()  # its lines are those of the whole text
    calculator = Calculator(page, own)
    prose = Prose(Source(page.file, dialect, Catalogue(page.language), own))
    html, headings, fences = prose.page(whole.text, [*WIDGETS, *STILLS], calculator.inline)
    undrawn = find_undrawn(whole, prose.source)
    ids, widgets, figures = anchors_in(html), [], {}
    fences = with_printed_answers(with_cell_options(fences, page.file, own), page, offer, own)
    for index, fence in enumerate(fences):
        if fence.kind in STILLS:
            still = draw_still(fence, ids, calculator, prose)
            html = html.replace(token(index), still.html)
            if still.id:
                ids.add(still.id)
                figures[still.id] = Figure(fence.kind, still.options)
        elif widget := draw_widget(fence, page, ids, digest, prose, own):
            html = html.replace(token(index), widget.html)
            ids.add(widget.id)
            figures[widget.id] = Figure(fence.kind, widget.options)
            widgets.append(replace(widget, fence=replace(fence, line=whole.page_line(fence.line))))
    report.problems |= set(map(whole.placed, own.problems))
    heading = next((heading.text for heading in headings if heading.level == 1), "")
    given = page.meta.get("title") or prose.source.meta.get("title")
    title = given or heading or page.name.rpartition("/")[2] or site_title
    if not heading:
        html, headings = with_title(html, headings, title)
    kinds = frozenset(fence.kind for fence in fences if fence.kind not in GIVE_MARKDOWN)
    picture = card_picture(page, figures, report)
    return Lesson(
        page, title, html, headings, widgets, frozenset(ids), whole.files, undrawn, kinds, picture
    )
