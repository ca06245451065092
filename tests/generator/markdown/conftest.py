from pathlib import Path

import pytest

from ninefold_site.lessons.prose import to_html
from ninefold_site.problems import Report
from support.courses import soup


@pytest.fixture
def read():
    """The page that some Markdown makes, with the lines and causes of its problems."""

    def read(text, language="en"):
        report = Report()
        html, _ = to_html(text, Path("a.md"), language, report)
        return soup(html), [(problem.line, problem.cause) for problem in sorted(report.problems)]

    return read


@pytest.fixture
def page(read):
    """The page of Markdown that has no problems."""

    def page(text, language="en"):
        html, problems = read(text, language)
        assert problems == []
        return html

    return page
