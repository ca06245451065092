"""The nested sections of a long course, on a phone."""

import pytest
from playwright.sync_api import expect

from support.access import violations

pytestmark = pytest.mark.full


def test_a_lesson_deep_in_a_long_course_is_reached_by_keyboard(lesson):
    files = {f"part {n // 21}/more/{n}.md": f"# Lesson {n}" for n in range(42)}
    page = lesson("# Home", files | {"part 1/more.md": "# More"}).open(until=None).page
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.get_by_role("link", name="Lesson 21")).to_be_hidden()
    page.locator(".map > details > summary").last.focus()
    for key in "Enter", "Tab", "Tab":  # a section with nothing beside it is already open
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="More")).to_be_focused()
    assert violations(page, within=".map") == []
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Lesson 21")
    page.locator(".outline summary").press("Enter")
    expect(page.locator(".narrow li li [aria-current]")).to_be_visible()
    assert violations(page, within=".outline") == []
