"""A link can say anything. A bad one gives a notice, changes nothing and runs nothing."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from support.courses import fence
from support.widgets import COURSE

MARKUP = quote('"><img src=x onerror="window.ran=1"><script>window.ran=1</script>')
HUGE = "9" * 5000
CODE = quote("print('ran')")
PAGE = "\n".join(
    [
        fence("play", id="play"),
        fence("play", id="nim", game="nim", heaps="5000,3"),
        fence("game-list", id="list", moves="51"),
        fence("search", id="search", moves="159"),
        fence("grundy", id="table", rule="1,3,4"),
        fence("sudoku", id="grid"),
        fence("exercise", id="task", name="f"),
        "```python run id=cell\nprint('ran')\n```\n",
    ]
)
REFUSED = [
    ("play", f"v=1&moves={MARKUP}", "Move 1"),
    ("play", f"v=1&{MARKUP}=1", "cannot set"),
    ("play", "v=1&game=chess", "It sets “game”"),
    ("play", "v=1&__proto__=1", "It sets “__proto__”"),
    ("play", f"v=1&moves={'1' * 10**5}", "50,000"),
    ("play", "v=1&moves=%E0%A4%A%ZZ%", "Move 1"),
    ("play", "v=2&moves=1", "newer version"),
    ("play", "", "damaged"),
    ("nim", f"v=1&moves=1-{HUGE}", "Move 1"),
    ("nim", f"v=1&moves={'1-1,' * 12_000}", "Move 5"),
    ("list", f"v=1&record={HUGE}", "not a whole number"),
    ("search", f"v=1&step={HUGE}", "not a whole number"),
    ("table", "v=1&upto=1e999", "not a whole number"),
    ("grid", f"v=1&givens={MARKUP}", "16, 36 or 81 cells"),
    ("task", f"v=1&code={CODE}&name=check&action=check", "takes no links"),
    ("cell", f"v=1&code={CODE}&name=run&action=run", "takes no links"),
]


def follow(reader, fragment):
    reader.page.evaluate("(fragment) => { location.hash = fragment }", fragment)


@pytest.mark.full
def test_each_gives_a_short_notice_and_leaves_the_widget_fresh(lesson):
    # The first comes with the page, before Python; the rest come to an open tab.
    reader = lesson(PAGE, COURSE).save_data().open(f"#widget=play&v=1&first={MARKUP}")
    page = reader.page
    expect(reader.widget("#play").status).to_contain_text("The link was not opened.")
    for name, fields, cause in REFUSED:
        page.wait_for_function("() => !location.hash")
        widget = reader.widget(f"#{name}")
        follow(reader, f"widget={name}&{fields}")
        page.wait_for_function("() => !location.hash")  # it is cleared once it has been answered
        notice = widget.status.inner_text()
        assert notice.startswith("The link was not opened."), (name, fields[:40])
        assert cause in notice
        assert len(notice) < 250
        assert widget.root.evaluate(
            """({ id, dataset }) => {
              const key = Object.keys(localStorage).find((key) => key.endsWith(`work|#${id}`));
              const [now, first] = [JSON.parse(localStorage[key]).state, JSON.parse(dataset.state)];
              return JSON.stringify(now) === JSON.stringify(first);
            }"""
        ), name

    game = reader.widget("#play")
    for name in MARKUP, "%ZZ", "__proto__":
        game.press("new")
        expect(game.find(".loader")).not_to_contain_text("not on this page")
        follow(reader, f"widget={name}&v=1&moves=1")
        expect(game.find(".loader")).to_contain_text("not on this page")
        page.wait_for_function("() => !location.hash")

    assert game.play("1").position == "X---O----"
    assert page.evaluate("[window.ran, document.querySelector('article img')]") == [None, None]
    assert not [path for path in reader.server.requests if "stdlib" in path]  # as a run would
    expect(reader.widget("#cell").find("[data-output]")).to_be_empty()
