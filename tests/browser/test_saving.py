import json
import shutil

import pytest
from playwright.sync_api import expect

from ninefold_site.pipeline import build
from support.courses import fence, write

GAME, GRID = "[data-widget=play]", "[data-widget=sudoku]"
CODE, TASK = "[data-widget=run]", "#task"


def page(starter="print(1)", before=""):
    figures = fence("play") + fence("sudoku") + f"```python run\n{starter}\n```\n"
    return before + figures + fence("play", id="task", moves=1, challenge="safe-moves")


def redeploy(reader, markdown):
    course = write(reader.server.folder.parent / "course", {"index.md": markdown})
    build(course, reader.server.folder)
    reader.page.reload()


def do_some_work(reader):
    reader.widget(GAME).play("1")
    reader.widget(GRID).find("[data-cell=r2c3]").click()
    reader.widget(GRID).keys("7")
    reader.widget(TASK).play("5")
    reader.widget(CODE).write("print('mine')")


def expect_that_work(reader):
    expect(reader.widget(GAME).find("[data-position]")).to_have_text("X---O----")
    expect(reader.widget(GRID).find("[data-cell=r2c3]")).to_have_text("7")
    expect(reader.widget(TASK).find("[data-challenge=met]")).to_be_visible()
    assert reader.widget(CODE).code == "print('mine')"


def manage(reader, job):
    reader.page.locator(".saved-work").evaluate("panel => panel.open = true")
    reader.page.locator(f"[data-progress={job}]").click()


def import_file(reader, data):
    file = reader.server.folder.parent / "progress.json"
    file.write_bytes(data)
    with reader.page.expect_file_chooser() as chooser:
        manage(reader, "import")
    chooser.value.set_files(file)
    return reader.page.locator(".saved-work [aria-live]")


def test_work_survives_a_reload_and_a_redeploy_with_a_new_starter(lesson):
    reader = lesson(page()).open()
    do_some_work(reader)
    reader.server.faults["pyodide.asm.wasm"] = "held"
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    reader.page.reload()
    expect_that_work(reader)
    reader.wait_for_python("loading")  # so all of that came back without it
    reader.server.release.set()

    redeploy(reader, page("print(2)", before="New words.\n\n" + fence("play", k=2)))
    assert reader.page.locator(GAME).count() == 3
    expect(reader.page.locator(GAME).nth(1).locator("[data-position]")).to_have_text("X---O----")
    code = reader.widget(CODE)
    expect(code.find(".offer pre")).to_have_text("print(2)")
    assert code.code == "print('mine')"
    expect(code.find("[data-output]")).to_be_empty()  # nothing ran by itself
    assert code.press("reset", "new").code == "print(2)"
    assert code.press("bring-back").code == "print('mine')"


@pytest.mark.full
def test_two_tabs_share_their_work_and_two_sites_do_not(lesson):
    one = lesson(page()).open()
    two = one.another_tab().open()
    one.widget(GAME).play("1")
    two.widget(CODE).write("print('two')")
    expect(two.widget(GAME).find("[data-position]")).to_have_text("X---O----")
    assert two.widget(GAME).play("2").position == "XXO-O----"
    one.page.reload()
    expect(one.widget(GAME).find("[data-position]")).to_have_text("XXO-O----")
    assert one.widget(CODE).code == "print('two')"

    site = one.server.folder
    shutil.copytree(site, site / "inner")
    inner = one.open("inner/")
    assert (inner.widget(GAME).position, inner.widget(CODE).code) == ("-" * 9, "print(1)")


def test_export_clear_and_import(lesson):
    reader = lesson(page()).open()
    reader.page.on("dialog", lambda dialog: dialog.accept())
    do_some_work(reader)
    with reader.page.expect_download() as download:
        manage(reader, "export")
    exported = download.value.path().read_text()
    with reader.page.expect_event("load"):
        manage(reader, "clear")
    assert reader.page.evaluate("localStorage.length") == 0

    whole = json.loads(exported)
    for bad, words in [
        (exported[:-9], "not a whole progress file"),
        (json.dumps(whole | {"version": 2}), "newer version"),
        (json.dumps(whole | {"work": whole["work"] | {"#x": 3}}), "“#x” in that file is damaged"),
        (" " * 10_000_001, "larger than the limit"),
    ]:
        expect(import_file(reader, bad.encode())).to_contain_text(words)
        assert reader.page.evaluate("localStorage.length") == 0
    expect(import_file(reader, exported.encode("utf-16"))).to_contain_text("Imported")
    expect_that_work(reader)


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (
            "Object.defineProperty(window, 'localStorage', {get() { throw Error() }})",
            "blocks storage",
        ),
        (
            "for (let n = 2 ** 23; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n) } catch {}",
            "is full",
        ),
    ],
    ids=["blocked", "full"],
)
def test_without_room_to_save_the_game_goes_on_with_a_notice(lesson, script, words):
    reader = lesson(fence("play"))
    reader.page.add_init_script(script)
    game = reader.open().widget().play("1")
    assert game.position == "X---O----"
    expect(game.find(".loader")).to_contain_text(words)


def test_corrupt_work_gives_a_notice_and_a_fresh_widget(lesson):
    reader = lesson(fence("play", id="a") + fence("play", id="b") + fence("play", id="c"))
    records = {"a": "{oops", "b": '{"v": 1, "state": {"now": "<img>"}}', "c": '{"v": 2}'}
    for name, text in records.items():
        key = f"ninefold|{reader.server.prefix}|work|#{name}"
        reader.page.add_init_script(f"localStorage.setItem({key!r}, {text!r})")
    a, b, c = (reader.open().widget("#a"), reader.widget("#b"), reader.widget("#c"))
    expect(a.find(".loader")).to_contain_text("could not be read")
    expect(b.status).to_contain_text("started afresh")
    assert {game.play("1").position for game in (a, b, c)} == {"X---O----"}
    expect(c.find(".loader")).to_contain_text("newer version")
    assert reader.page.evaluate(f"localStorage.getItem({key!r})") == '{"v": 2}'
