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
    words, board = page.get_by_text("The first panel."), page.locator(".tabbed-content figure")
    expect(words).to_be_visible()
    expect(board).to_be_hidden()
    page.get_by_role("radio", name="Words").press("ArrowRight")
    expect(board).to_be_visible()
    expect(words).to_be_hidden()


def test_a_widget_in_a_hidden_tab_plays(lesson):
    game = "".join(f"    {line}\n" for line in fence("play", opponent="human").splitlines())
    reader = lesson(f'=== "Rules"\n    Three in a row.\n\n=== "Game"\n{game}').open(until=None)
    reader.page.locator(".tabbed-set > label").last.click()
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


def test_markdown_in_a_quiz_and_a_hint_outlasts_presses(lesson):
    quiz = fence(
        "quiz",
        question="**Half**?",
        choices="\n  - $\\frac12$\n  - 2",
        answer="$\\frac12$",
        why="*So*",
    )
    task = (
        'FUNCTION = "f"\nSTARTER = ""\nSOLUTION = "def f(n): return n"\nCASES = [(1, 1)]\n'
        'HINTS = ["Try:\\n\\n```python\\nif n:\\n    pass\\n```"]'
    )
    page = lesson(quiz + fence("exercise", name="f"), {"exercises/f.py": task}).open().page
    page.locator(".choice").last.click()
    expect(page.locator(".why em")).to_have_text("So")
    expect(page.locator(".question strong")).to_have_text("Half")
    expect(page.locator('[role="status"] mfrac')).to_be_visible()
    page.locator('[data-action="hint"]').click()
    assert page.locator(".help pre").text_content() == "if n:\n    pass\n"


def test_a_quizs_lists_and_wide_choices_fit_a_phone(lesson):
    terms = "+".join(f"a_{n}" for n in range(20))
    choices = (
        f"\n  - `{'long_name.' * 9}`\n  - ${terms}$\n  - ~~~\n    {'code ' * 20}\n    ~~~\n  - b"
    )
    quiz = fence("quiz", question="Which?\n\n  10. one", choices=choices, answer="b")
    page = lesson(quiz, **PHONE).open(until=None).page
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert page.locator(".question li").bounding_box()["x"] > 30  # room for its number
    assert page.locator(".choice").count() == 4
