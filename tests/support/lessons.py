"""Our own course's pages, as their authors wrote them."""

import tomllib

from ninefold.widgets import WIDGETS
from ninefold_site.course import read_code
from ninefold_site.lessons.code_cells import with_cell_options
from ninefold_site.lessons.fences import read_options
from ninefold_site.lessons.stills import STILLS
from ninefold_site.problems import Report
from support.courses import ROOT
from support.markdown import fences_in

CONTENT = ROOT / "content"
LANGUAGES = tomllib.loads((CONTENT / "course.toml").read_text("utf-8"))["languages"]
OUR_CODE = read_code(CONTENT, "", Report())


def pages(language):
    return sorted(file.stem for file in (CONTENT / language).glob("*.md"))


def source(language, page):
    return (CONTENT / language / f"{page}.md").read_text("utf-8")


def fences(text):
    """Each widget and still figure, as its kind and its options, with nothing computed."""
    file, report = CONTENT / "page.md", Report()
    found = with_cell_options(fences_in(text, [*WIDGETS, *STILLS], "mkdocs"), file, report)
    return [
        (fence.kind, {key: value for key, (value, _) in read_options(fence, file, report).items()})
        for fence in found
    ]


def widgets(language, page):
    return [fence for fence in fences(source(language, page)) if fence[0] in WIDGETS]
