"""A course written for the released commit still builds, and says what it said."""

import hashlib
import re

import pytest

from support.courses import contents, soup
from support.released import RELEASED, recorded

PAGES = recorded("pages")


def test_the_recordings_are_never_edited():
    digest = hashlib.sha256()
    for name, data in sorted(contents(RELEASED).items()):
        if "__pycache__" not in name:
            digest.update(name.encode() + data)
    assert digest.hexdigest() == "5e8adb5f56ae0e7cf5293ea03e0828d44d5661d1c1d11223cbfbe0cb82da7a48"


@pytest.mark.parametrize("path", PAGES)
def test_a_page_keeps_its_address_widget_ids_text_and_templates(released_site, path):
    page, then = soup(released_site / path), PAGES[path]
    assert page.title.text == then["title"]
    assert [widget.extract()["id"] for widget in page.select("[data-widget]")] == then["widgets"]
    templates = {part["data-template"]: part.text for part in page.select("[data-template]")}
    assert templates == then["templates"]
    text = " ".join(page.body.text.split())
    # The manual lets the engine's own code change, so a quotation of it is not compared.
    kept = [part for part in then["texts"] if not part.startswith("def finish(")]
    assert [part for part in kept if part not in text] == []


def test_the_courses_phrases_and_head_are_used(released_site):
    for language, undo in {"en": "Take back", "fr": "Annuler"}.items():
        page = soup(released_site / language / "widgets/index.html")
        assert page.select_one("[data-action=undo]").text == undo
        assert page.select_one("head meta[name=released]")["content"] in page.title.text


def test_the_theme_reads_every_public_css_variable(released_site):
    page = released_site / "en/widgets/index.html"
    *theme, own = (page.parent / link["href"] for link in soup(page).select("[rel=stylesheet]"))
    public = set(re.findall(r"(--[a-z]+):", own.read_text("utf-8")))
    used = {name for sheet in theme for name in re.findall(r"var\((--[\w-]+)", sheet.read_text())}
    assert len(public) == 16
    assert public - used == set()
