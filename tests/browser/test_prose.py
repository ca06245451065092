import pytest
from playwright.sync_api import expect

from support.courses import ROOT, fence
from support.reader import PHONE

EVERY_BLOCK = (ROOT / "tests/support/every-block.md").read_text("utf-8")
SCROLLERS = """() => [...document.querySelectorAll("article *")]
    .filter(e => e.scrollWidth > e.clientWidth && getComputedStyle(e).overflowX == "auto")
    .map(e => [e.localName, e.getAttribute("tabindex")])"""


def test_what_is_too_wide_for_a_phone_scrolls_within_itself_by_keyboard(lesson):
    page = lesson(EVERY_BLOCK, **PHONE).open(until=None).page
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert {tuple(found) for found in page.evaluate(SCROLLERS)} == {
        ("table", "0"),
        ("pre", "0"),
        ("span", "0"),
    }


def test_tabs_work_by_keyboard_without_scripts(lesson):
    page = lesson(EVERY_BLOCK, java_script_enabled=False).open(until=None).page
    words, board = page.get_by_text("The first panel."), page.locator(".tab-panel figure")
    expect(words).to_be_visible()
    expect(board).to_be_hidden()
    page.get_by_role("radio", name="Words").press("ArrowRight")
    expect(board).to_be_visible()
    expect(words).to_be_hidden()


def test_a_widget_in_a_hidden_tab_plays(lesson):
    game = "".join(f"    {line}\n" for line in fence("play", opponent="human").splitlines())
    reader = lesson(f'=== "Rules"\n    Three in a row.\n\n=== "Game"\n{game}').open(until=None)
    reader.page.locator(".tab-set > label").last.click()
    reader.wait_for_python("ready")
    reader.page.locator('[data-move="5"]').click()
    expect(reader.page.locator("[data-position]")).to_have_attribute("data-position", "----X----")


@pytest.mark.parametrize("how", ["hover", "focus"])
def test_a_headings_link_shows_when_it_is_wanted(lesson, how):
    page = lesson("# Title\n\n## Part").open(until=None).page
    link = page.get_by_role("link", name="Link to “Part”")
    expect(link).to_have_css("opacity", "0")
    getattr(link, how)()
    expect(link).to_have_css("opacity", "1")
    link.press("Enter")
    expect(page.locator(":target")).to_have_text("Part")
