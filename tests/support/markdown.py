"""Reading Markdown as the build does, with no course around it."""

from pathlib import Path

import pytest

from ninefold.host import Catalogue
from ninefold_site.course.dialect import Dialect
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.lessons.prose import Prose
from ninefold_site.problems import Report

in_both_dialects = pytest.mark.parametrize("dialect", ["github", "mkdocs"])


def read_page(text, dialect="github", language="en", kinds=(), **settings):
    """The HTML, headings and widget fences, and then the problems in order."""
    report = Report()
    source = Source(Path("a.md"), Dialect(Path(), dialect, **settings), Catalogue(language), report)
    return *Prose(source).page(text, kinds, lambda line, _: line), sorted(report.problems)


def fences_in(text, kinds, dialect="github"):
    return read_page(text, dialect, kinds=kinds)[2]
