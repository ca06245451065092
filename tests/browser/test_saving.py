import json
import shutil

import pytest
from playwright.sync_api import expect

from ninefold_site.pipeline import build
from support.courses import fence, write
from support.reader import Widget

GAME, GRID = "[data-widget=play]", "[data-widget=sudoku]"
CODE, TASK = "[data-widget=run]", "#task"
FILL_STORAGE = "for (let n = 2 ** 23; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n) } catch {}"


def page(starter="print(1)", before=""):
    figures = fence("play") + fence("sudoku") + f"```python run\n{starter}\n```\n"
    return before + figures + fence("play", id="task", moves=1, challenge="safe-moves")


def redeploy(reader, markdown):
    course = write(reader.server.folder.parent / "course", {"index.md": markdown})
    build(course, reader.server.folder)
    reader.page.reload()


def hold_python(reader, file="pyodide.asm.wasm"):
    reader.server.faults[file] = "held"
    reader.forget_downloads()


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


@pytest.mark.full
def test_work_survives_a_reload_and_a_redeploy_with_a_new_starter(lesson):
    reader = lesson(page()).open()
    do_some_work(reader)
    hold_python(reader)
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


@pytest.mark.full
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
        (FILL_STORAGE, "is full"),
    ],
    ids=["blocked", "full"],
)
@pytest.mark.full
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


def your_work(reader):
    reader.page.locator(".saved-work").evaluate("panel => panel.open = true")
    return reader.page.locator(".work-list")


def quiz(question):
    return fence("quiz", question=question, choices="\n  - Yes\n  - No", answer="Yes")


def cell(code, more=""):
    return f"```python run {more}\n{code}\n```\n"


@pytest.mark.full
def test_work_follows_its_widget_through_edits_and_can_be_read_when_that_has_gone(lesson):
    game = fence("play", id="game")
    before = quiz("Old?") + cell("first = 1") + cell("second = 2") + cell("x", "id=named") + game
    reader = lesson(before).open()
    page = reader.page
    reader.widget("[data-widget=quiz]").press("choose", 1)
    for number in range(3):
        Widget(page.locator(CODE).nth(number)).write(f"mine = {number}")
    reader.widget("#game").play("1")

    game = fence("play", id="game", rows=4, opponent="random")
    redeploy(reader, quiz("New?") + quiz("Old?") + cell("second = 2") + game)
    expect(page.locator("[data-widget=quiz]:has-text('Old?') .right")).to_be_visible()
    expect(reader.widget("#game").status).to_contain_text("This figure has changed")
    assert page.locator(".right").count() == 1
    assert (reader.widget(CODE).settle().code, page.locator(".offer").count()) == ("mine = 1", 0)
    assert reader.widget("#game").position == "-" * 12
    gone = your_work(reader).locator("details[open]")
    expect(gone.locator("pre")).to_contain_text(["moves: 15", "mine = 2", "mine = 0"])
    gone.last.get_by_text("Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == "mine = 0"


@pytest.mark.full
def test_an_answer_is_not_given_away_in_another_language(lesson):
    reader = lesson(None, {"en/index.md": quiz("Old?"), "zh-Hans/index.md": quiz("旧？")})
    reader.open("en/").widget().press("choose", 1)
    edited = {
        "en/index.md": quiz("New?") + quiz("Old?"),
        "zh-Hans/index.md": quiz("新？") + quiz("旧？"),
    }
    build(write(reader.server.folder.parent / "course", edited), reader.server.folder)
    expect(
        reader.open("zh-Hans/").page.locator("[data-widget]:has(.right) .question")
    ).to_have_text("旧？")


@pytest.mark.full
def test_typing_outlasts_a_reset_and_a_translation_that_were_waiting_for_python(lesson):
    files = {"en/index.md": cell("print('yes')"), "zh-Hans/index.md": cell("print('是')")}
    reader = lesson(None, files).open("en/")
    reader.widget().run()
    hold_python(reader)
    code = reader.open("zh-Hans/", until="loading").widget()
    code.control("reset").click()
    code.write("typed = 1")
    reader.server.release.set()
    assert (code.settle().code, code.find(".offer").count()) == ("typed = 1", 0)
    reader.page.reload()
    assert code.settle().code == "typed = 1"


@pytest.mark.full
def test_typing_that_beats_the_scripts_keeps_the_saved_code_too(lesson):
    reader = lesson(cell("start = 0")).open()
    reader.widget().write("saved = 1")
    hold_python(reader, "start.js")
    reader.page.reload(wait_until="commit")
    reader.page.locator("textarea").fill("quick = 2")
    reader.server.release.set()
    code = reader.widget()
    expect(code.control("bring-back")).to_be_visible()
    assert code.code == "quick = 2"
    assert code.press("bring-back").code == "saved = 1"


@pytest.mark.full
def test_with_storage_full_the_export_holds_the_code_on_screen(lesson):
    reader = lesson(cell("start = 0"))
    reader.page.add_init_script(FILL_STORAGE)
    reader.open(until=None).widget().write("on_screen = 1")
    with reader.page.expect_download() as download:
        manage(reader, "export")
    assert "on_screen = 1" in download.value.path().read_text()


@pytest.mark.full
def test_an_import_takes_what_does_not_clash_and_clear_holds_in_every_tab(lesson):
    reader = lesson(cell("a = 0", "id=a") + cell("b = 0", "id=b")).open(until=None)
    page, a, b = reader.page, reader.widget("#a"), reader.widget("#b")
    a.write("a = 1"), b.write("b = 1")
    with page.expect_download() as download:
        manage(reader, "export")
    other = reader.another_tab().open(until=None)
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_event("load"), other.page.expect_event("load"):
        manage(reader, "clear")
    assert other.widget("#a").code == "a = 0"

    a.write("a = 2")
    exported = download.value.path().read_bytes()
    page.once("dialog", lambda dialog: dialog.dismiss())
    expect(import_file(reader, exported)).to_contain_text("were left out: #a.")
    assert (a.code, b.code) == ("a = 2", "b = 1")
    page.once("dialog", lambda dialog: dialog.accept())
    expect(import_file(reader, exported)).to_contain_text("kept in the list below: #a.")
    expect(your_work(reader).locator("[open] pre")).to_have_text("a = 2")
    assert a.code == "a = 1"


@pytest.mark.full
def test_an_answer_from_the_first_release_follows_its_quiz(lesson):
    reader = lesson(quiz("New?") + quiz("Old?"))
    options = json.dumps({"question": "Old?", "choices": "  - Yes\n  - No", "answer": "Yes"})
    state = {"now": {"chosen": 1, "predicted": ""}, "past": [], "future": []}
    stored = {
        "work": {"v": 1, "state": state, "done": False},
        "view": {"stamp": json.dumps([["engine.zip"], "en", options, state]), "html": ""},
    }
    keys = {
        f"ninefold|{reader.server.prefix}|{k}|#quiz-44136f": json.dumps(v)
        for k, v in stored.items()
    }
    reader.page.add_init_script(f"Object.assign(localStorage, {json.dumps(keys)})")
    expect(reader.open().page.locator("[data-widget]:has(.right) .question")).to_have_text("Old?")


@pytest.mark.full
def test_code_follows_a_cell_that_was_moved_and_reworded_or_saved_by_the_first_release(lesson):
    reader = lesson(cell("print('one')") + cell("print('two')")).open(until=None)
    cells = [Widget(reader.page.locator(CODE).nth(number)) for number in range(3)]
    cells[0].write("mine = 1"), cells[1].write("mine = 2")
    reader.page.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => /work.*-2$/.test(key));
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), origin: undefined });
    }""")
    redeploy(reader, cell("print('zero')") + cell("print('one, fixed')") + cell("print('two')"))
    expect(cells[1].find(".offer pre")).to_have_text("print('one, fixed')")
    assert [each.settle().code for each in cells] == ["print('zero')", "mine = 1", "mine = 2"]


@pytest.mark.full
def test_a_run_in_one_tab_keeps_what_is_typed_in_another(lesson):
    one = lesson(cell("while True: pass")).open()
    running = one.widget().press("run")
    expect(running.status).to_have_text("Running…")
    typing = one.another_tab().open(until=None).widget().write("typed = 2")
    expect(running.root).to_contain_text("typed = 2")
    expect(running.press("stop").status).to_have_text("Stopped.")
    typing.root.page.reload()
    assert typing.settle().code == "typed = 2"


@pytest.mark.full
def test_unsent_text_is_saved_and_hides_the_answer_to_earlier_text(lesson):
    figures = fence("judge", id="judge", problem="hdu1564") + fence("sudoku", id="grid")
    reader = lesson(figures + fence("quiz", id="quiz", question="?", answer="7")).open()
    judge, grid, asked = (reader.widget(name) for name in ("#judge", "#grid", "#quiz"))
    judge.find("textarea").fill("2\n0")
    judge.find("[type=submit]").click()
    expect(judge.status).to_have_text("The output has 1 line.")
    expect(asked.enter("predict", "7").status).to_have_text("Right!")
    boxes = [grid.find("textarea"), asked.find("input"), judge.find("textarea")]
    for box in boxes:
        box.fill("123")
    for widget in asked, judge:
        expect(widget.status).to_be_hidden()
    reader.page.reload()
    judge.settle(), asked.settle()
    assert [box.input_value() for box in boxes] == ["123"] * 3
