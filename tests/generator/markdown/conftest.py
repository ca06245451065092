import pytest

from support.courses import soup
from support.markdown import read_page


@pytest.fixture
def dialect():
    return "github"


@pytest.fixture
def read(dialect):
    """The page that some Markdown makes, with the lines and causes of its problems."""

    def read(text, language="en", **settings):
        html, _, _, problems = read_page(text, dialect, language, **settings)
        return soup(html), [(problem.line, problem.cause) for problem in problems]

    return read


@pytest.fixture
def page(read):
    """The page of Markdown that has no problems."""

    def page(text, language="en", **settings):
        html, problems = read(text, language, **settings)
        assert problems == []
        return html

    return page
