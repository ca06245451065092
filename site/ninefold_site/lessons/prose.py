"""Markdown to HTML."""

from dataclasses import dataclass
from functools import cache
from html import unescape
from typing import Any

from markdown import Markdown
from pymdownx.slugs import slugify


@dataclass(frozen=True)
class Heading:
    level: int
    id: str
    text: str


@cache
def _converter() -> Markdown:
    # pymdownx.extra and .betterem are left out: they break bold beside Chinese punctuation.
    settings: dict[str, dict[str, Any]] = {
        "admonition": {},
        "attr_list": {},
        "footnotes": {},
        "md_in_html": {},
        "sane_lists": {},
        "tables": {},
        "toc": {"slugify": slugify(case="lower"), "marker": ""},
        "pymdownx.details": {},
        "pymdownx.highlight": {},
        "pymdownx.saneheaders": {},
        "pymdownx.superfences": {},
    }
    return Markdown(extensions=list(settings), extension_configs=settings, output_format="html")


def to_html(text: str) -> tuple[str, list[Heading]]:
    """The HTML, and its headings in order."""
    converter = _converter().reset()
    html = converter.convert(text)
    headings = []
    waiting = list(reversed(getattr(converter, "toc_tokens", [])))
    while waiting:
        entry = waiting.pop()
        headings.append(Heading(entry["level"], entry["id"], unescape(entry["name"])))
        waiting += reversed(entry["children"])
    return html, headings
