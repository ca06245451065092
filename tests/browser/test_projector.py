"""A figure alone: on a projector, and in another site's frame."""

from playwright.sync_api import expect

from support.courses import fence, write
from support.reader import Widget
from support.server import Server

PAGE = (
    "# Title\n\nProse.\n\n"
    + fence("game-tree", id="tree", moves="15")
    + fence("quiz", id="quiz", question="One?", choices="\n  - a\n  - b", answer="a")
    + f"\n<details><summary>Answer</summary>\n\n{fence('play', id='folded')}\n</details>\n\n"
    + fence("play", id="game", opponent="human")
)
BLOCKED = """for (const name of ["localStorage", "sessionStorage", "caches", "BroadcastChannel"])
  Object.defineProperty(window, name, { get() { throw new DOMException(name); } });"""


def test_a_figure_grows_and_keys_go_on_to_the_next(lesson):
    reader = lesson(PAGE)
    page = reader.page
    page.set_viewport_size({"width": 1920, "height": 1080})
    tree = reader.open().widget("#tree")
    shown = page.locator("[data-widget]:visible")
    tree.root.get_by_role("button", name="Full screen").press("Enter")
    expect(page.get_by_text("Prose.")).to_be_hidden()
    assert tree.find(".picture").first.bounding_box()["width"] > 120
    assert tree.status.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)") >= 24
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    tree.find(".node[aria-current]").click()
    assert tree.keys("ArrowDown").position.count("-") == 6  # the tree keeps its own arrows
    for key, name in [
        ("PageDown", "quiz"),
        ("ArrowRight", "game"),
        ("PageDown", "game"),
        ("ArrowLeft", "quiz"),
    ]:
        page.keyboard.press(key)
        expect(shown).to_have_id(name)
    page.keyboard.press("Escape")
    expect(page.get_by_text("Prose.")).to_be_visible()
    expect(page.locator("#quiz .to-projector")).to_be_focused()
    expect(page.locator("html")).to_have_css("font-size", "16px")


def test_the_snippet_shows_one_widget_that_works_with_no_storage_and_no_warning(lesson, tmp_path):
    reader = lesson(PAGE).open(until=None)
    page = reader.page
    page.locator("#game").get_by_role("button", name="Copy the embed code").click()
    expect(page.locator(".snippet")).to_contain_text("Copied.")
    snippet = page.evaluate("navigator.clipboard.readText()")
    assert snippet.startswith(f'<iframe src="{reader.server.url}?embed=game"')
    page.add_init_script(BLOCKED)
    icon = '<link rel="icon" href="data:,">'
    with Server(write(tmp_path, {"index.html": icon + snippet})) as school:
        page.goto(school.url)
        frame = page.frame_locator("iframe")
        expect(frame.locator("html")).to_have_attribute("data-python", "ready")
        Widget(frame.locator("#game")).play("152")
        expect(frame.locator("#game [data-position]")).to_have_attribute(
            "data-position", "XX--O----"
        )
        expect(frame.locator("#game .loader")).to_have_text("", use_inner_text=True)
        expect(frame.locator(":is([data-widget], h1, header, footer):visible")).to_have_id("game")
    expect(
        reader.open("?embed=gone", until=None).page.get_by_text("no longer in its lesson")
    ).to_be_visible()
