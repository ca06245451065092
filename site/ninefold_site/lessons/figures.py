"""Widgets, drawn at build time by the same code that later runs them in the browser."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ninefold import host
from ninefold.games.faults import GameFault
from ninefold.locales import Catalogue
from ninefold.options import BadOption
from ninefold.phrases import Refusal
from ninefold.practice.exercises import BadExercise
from ninefold.widgets import widget_class
from ninefold.widgets.markup import Html, tag
from ninefold_site.course import Page
from ninefold_site.lessons.fences import Fence, read_options
from ninefold_site.lessons.first_moves import first_moves
from ninefold_site.problems import Report

ID = re.compile(r"\w[\w-]{0,63}")


@dataclass(frozen=True)
class Figure:
    id: str
    html: str
    files: Mapping[str, bytes]  # to publish with it


def draw_figure(fence: Fence, page: Page, taken: Collection[str], report: Report) -> Figure | None:
    """`taken` holds the ids already on the page."""
    written = read_options(fence, page.file, report)
    if written is None:
        return None
    options = {key: value for key, (value, _) in written.items() if key != "id"}
    name, line = written.get("id") or (_default_id(fence.kind, options, taken), fence.line)
    if not ID.fullmatch(name):
        report.error(
            page.file, line, "id: use up to 64 letters, digits and hyphens, as in my-game."
        )
    elif name in taken:
        report.error(page.file, line, f"id: “{name}” is already used on this page. Choose another.")
    try:
        frame = host.draw(fence.kind, name, page.language, options)
    except (GameFault, BadExercise) as fault:
        course = page.file.parents[page.path.count("/")]
        report.error(course / fault.file, fault.line, Catalogue()(fault.cause))
        return None
    except Refusal as refusal:
        option = refusal.option if isinstance(refusal, BadOption) else ""
        _, line = written.get(option, ("", fence.line))
        report.error(page.file, line, Catalogue()(refusal.reason))
        return None
    no_script = tag("noscript", Catalogue(page.language)("site.no_script"))
    answers = first_moves(fence.kind, name, page.language, options, frame)
    html = tag(
        "div.widget",
        Html(frame["html"]),
        tag("div.loader", no_script),
        id=name,
        tabindex=-1,
        lang=page.language if page.borrowed_from else None,
        data_widget=fence.kind,
        data_options=json.dumps(options, ensure_ascii=False),
        data_first_moves=next(iter(answers), None),
        data_state=json.dumps(frame["state"], ensure_ascii=False, separators=(",", ":")),
    )
    return Figure(name, html, answers)


def _default_id(kind: str, options: dict[str, str], taken: Collection[str]) -> str:
    """From the options and not the place, so that it outlasts edits to the page around it."""
    identity = widget_class(kind).identity
    if identity is not None:
        options = {key: options.get(key, "") for key in identity}
    digest = hashlib.sha256(json.dumps(options, sort_keys=True).encode()).hexdigest()
    name = first = f"{kind}-{digest[:6]}"
    copies = 1
    while name in taken:
        copies += 1
        name = f"{first}-{copies}"
    return name
