"""Widgets, drawn at build time by the same code that later runs them in the browser."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from ninefold import host
from ninefold_site.course import Page
from ninefold_site.lessons.fences import Fence, Written, check_id, read_options, report_refusal
from ninefold_site.lessons.first_moves import first_frame, first_moves, papers
from ninefold_site.lessons.prose import Prose, fitted_to_buttons, with_slots_filled
from ninefold_site.problems import Report


@dataclass(frozen=True)
class DrawnWidget:
    fence: Fence
    options: Mapping[str, str]
    id: str
    named: bool  # whether its author gave the id
    fingerprint: str
    html: str
    sets_task: bool  # whether it counts towards a reader's progress
    has_editor: bool
    files: Mapping[str, bytes]  # to publish with it
    papers: Sequence[str]  # for the worksheet and the answer sheet


def draw_widget(
    fence: Fence, page: Page, taken: Collection[str], digest: str, prose: Prose, report: Report
) -> DrawnWidget | None:
    """`taken` holds the ids already on the page."""
    written = read_options(fence, page.file, report)
    if written is None:
        return None
    options = {key: value for key, (value, _) in written.items() if key != "id"}
    name, line = written.get("id") or (_default_id(fence.kind, options, taken), fence.line)
    check_id(name, taken, page.file, line, report)
    request = {"id": name, "kind": fence.kind, "language": page.language, "options": options}
    try:
        frame = first_frame(request, digest)
    except host.Refusal as refusal:
        report_refusal(refusal, fence, written, page, report)
        return None
    has_editor = host.has_editor(fence.kind)
    files = first_moves(request, frame, digest)
    attributes = {
        "id": name,
        "tabindex": "-1",
        "lang": page.language if page.borrowed_from else None,
        "data-widget": fence.kind,
        "data-has-editor": "" if has_editor else None,
        "data-options": json.dumps(options, ensure_ascii=False),
        "data-first-moves": next(iter(files), None),
        "data-state": json.dumps(frame["state"], ensure_ascii=False, separators=(",", ":")),
    }
    opening = "".join(f' {key}="{escape(v)}"' for key, v in attributes.items() if v is not None)
    no_script = escape(host.Catalogue(page.language)("site.no_script"))
    loader = f'<div class="loader"><noscript>{no_script}</noscript></div>'
    view = _with_markdown(frame["html"], fence, written, page, prose)
    html = f'<div class="widget"{opening}>{view}{loader}</div>'
    named, sets_task = "id" in written, frame["done"] is not None
    fingerprint = host.fingerprint(fence.kind, options)
    sheets = papers(request, digest)
    return DrawnWidget(
        fence, options, name, named, fingerprint, html, sets_task, has_editor, files, sheets
    )


def _with_markdown(view: str, fence: Fence, written: Written, page: Page, prose: Prose) -> str:
    """The page fills the slots of later views from the templates, whose links get checked too."""
    options = {key: text for key, (text, _) in written.items()}
    lines = dict(written.values())
    texts = host.markdown_texts(fence.kind, page.language, options)
    slots = prose.for_slots({text: lines.get(text, fence.line) for text in texts})
    slots = fitted_to_buttons(view, slots)
    templates = (f'<template data-prose="{key}">{html}</template>' for key, html in slots.items())
    return with_slots_filled(view, slots) + "".join(templates)


def _default_id(kind: str, options: dict[str, str], taken: Collection[str]) -> str:
    """From the options and not the place, so that it outlasts edits to the page around it."""
    identity = host.identifying_options(kind, options)
    digest = hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()
    name = first = f"{kind}-{digest[:6]}"
    copies = 1
    while name in taken:
        copies += 1
        name = f"{first}-{copies}"
    return name
