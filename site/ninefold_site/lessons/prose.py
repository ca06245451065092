"""Markdown to HTML."""

import re
from pathlib import Path

from ninefold.host import Catalogue
from ninefold_site.lessons.markdown.headings import Heading
from ninefold_site.lessons.markdown.limits import TooLarge
from ninefold_site.lessons.markdown.outline import read_blocks
from ninefold_site.lessons.markdown.rendering import Renderer
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.problems import Report

__all__ = ["Heading", "to_html"]

# These mark the places of what is set aside while a paragraph is read.
RESERVED = re.compile("[\x02\x03\ue002\ue003]")


def to_html(text: str, file: Path, language: str, report: Report) -> tuple[str, list[Heading]]:
    """The HTML, and its headings in order. A page past a limit is reported, and comes out empty."""
    try:
        page = read_blocks(RESERVED.sub("\ufffd", text))
        renderer = Renderer(page, Source(file, Catalogue(language), report))
        return renderer.html(), renderer.headings.found
    except TooLarge as excess:
        report.error(file, excess.line, str(excess))
        return "", []
