"""Work and links from the released edition of our own course have a place in today's.

first-edition.txt lists each of its widgets as PAGE#ID, with its fingerprint in each language.
"""

import json
from pathlib import Path

import pytest

from support.courses import soup
from support.lessons import LANGUAGES

LISTED = Path(__file__).with_name("first-edition.txt").read_text("utf-8").splitlines()
RELEASED = {name: set(prints) for name, *prints in map(str.split, LISTED)}


@pytest.fixture(scope="module")
def settings(course_site):
    """Those of each English page, by its name."""
    pages = map(soup, course_site.glob("en/**/index.html"))
    found = [json.loads(page.select_one("#ninefold-settings").text) for page in pages]
    return {one["page"]: one for one in found}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_keeps_its_address(course_site, language):
    pages = {name.partition("#")[0] for name in RELEASED} | {"glossary", "teachers"}
    assert [p for p in pages if not (course_site / language / p / "index.html").exists()] == []


def test_every_widget_is_still_about_the_same_thing_where_it_is_or_has_moved_to(settings):
    changed = []
    for name, released in RELEASED.items():
        page, _, widget = name.partition("#")
        today = set(settings[settings[""]["aliases"].get(name, page)]["fingerprints"][widget])
        # A cell keeps its reader's code whatever becomes of its starter.
        if not released <= today and not all(one.startswith("run:") for one in released | today):
            changed.append(name)
    # Only a choice's words differ there, in Chinese, and an answer outlasts that.
    assert changed == ["tactics#two-forks"]
