import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from ninefold.locales import Catalogue, built_in_phrases
from support.courses import fence
from support.reader import OFFLINE

UNAVAILABLE = "Python could not be loaded for this run"
RUNTIME = [
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"),
    *("startup.zip", "engine.zip", "course.json", "phrases.json"),
]


def test_an_early_move_waits_behind_a_progress_bar(course):
    course.server.faults |= {"pyodide.asm.wasm": "held", "moves.gzip": "page"}
    game = course.open("en/play/", until="loading").widget("#game")
    for move in "1", "5", "2":  # only the first is taken
        game.find(f'[data-move="{move}"]').click()
    expect(game.find(".loader")).to_contain_text(
        re.compile(r"Python… [1-9]\d%.*waiting for Python")
    )
    course.server.release.set()
    assert game.settle().position == "X---O----"
    expect(game.find(".loader progress")).to_be_hidden()


def expect_a_retry_to_work(reader):
    game = reader.widget("#game")
    game.play("12").find('[data-move="9"]').click()  # the third needs Python
    reader.server.faults.clear()
    assert game.press("retry").position == "XXO-O-O-X"


@pytest.mark.parametrize(
    ("file", "fault", "words"),
    [
        ("engine.zip", "damaged", "engine.zip arrived damaged"),
        ("worker.js", "page", "its worker could not be started"),
    ],
)
@pytest.mark.full
def test_a_failed_start_says_why_and_can_be_retried(visit, course_site, file, fault, words):
    reader = visit(course_site, **OFFLINE)  # so that a bad copy could be kept, and must not be
    reader.excused += ["Failed to load"]
    reader.server.faults[file] = fault
    game = reader.open("en/play/", until="failed").widget("#game")
    expect(game.find(".loader")).to_contain_text(words)
    expect(reader.page.locator("article")).to_contain_text("Two players take turns")
    expect_a_retry_to_work(reader)


FAULTS = [
    ("pyodide.asm.wasm", "missing", "the server answered 404 for pyodide.asm.wasm"),
    ("pyodide.mjs", "page", "a web page came in place of pyodide.mjs"),
    ("phrases.json", "cut", "the download of phrases.json was cut short"),
]
CUTS = [
    *((file, "cut", f"the download of {file} was cut") for file in RUNTIME),
    ("worker.js", "cut", "could not be started"),
]


@pytest.mark.full
@pytest.mark.parametrize("faults", [FAULTS, CUTS])
def test_each_fault_is_named_with_its_file(course, faults):
    course.excused += ["Failed to load"]
    for file, fault, words in faults:
        course.server.faults = {file: fault}
        course.forget_downloads()
        game = course.open("en/play/", until="failed").widget("#game")
        expect(game.find(".loader")).to_contain_text(words)
    expect_a_retry_to_work(course)


@pytest.mark.full
def test_a_stall_is_noticed_and_can_be_retried(lesson, monkeypatch):
    monkeypatch.setattr("ninefold_site.runtime.python_files.STALL_SECONDS", 3)
    reader = lesson(fence("play", id="game") + "```python run id=c\nprint(6 * 7)\n```")
    reader.save_data().server.faults["pyodide.asm.wasm"] = "held"
    game, cell = reader.open(until="failed").widget("#game"), reader.widget("#c")
    expect(game.find(".loader")).to_contain_text("pyodide.asm.wasm stalled")
    expect_a_retry_to_work(reader)
    reader.server.faults["python_stdlib.zip"] = "held"
    expect(cell.run().status).to_contain_text(UNAVAILABLE)
    reader.server.faults.clear()
    expect(cell.run().find("[data-output]")).to_have_text("42")


@pytest.mark.full
def test_a_cut_in_the_full_library_costs_only_that_run(lesson):
    reader = lesson("```python run\nprint(6 * 7)\n```")
    reader.excused += ["Failed to load"]
    reader.server.faults["python_stdlib.zip"] = "cut"
    cell = reader.open().widget().run()
    expect(cell.status).to_contain_text(UNAVAILABLE)
    reader.server.faults.clear()
    expect(cell.run().find("[data-output]")).to_have_text("42")


@pytest.mark.full
def test_the_next_lesson_fetches_none_of_the_runtime_and_a_plain_page_no_python(visit, course_site):
    course = visit(course_site, **OFFLINE)
    course.open("en/glossary/", until=None)
    expect(course.page.locator("html")).to_have_attribute("data-offline", "ready")
    assert not [path for path in course.server.requests if path.endswith(tuple(RUNTIME))]
    course.open("en/play/").open("en/counting/")
    fetched = [path.rpartition("/")[2] for path in course.server.requests]
    assert [fetched.count(file) for file in RUNTIME] == [1] * len(RUNTIME)


def test_a_page_loads_only_its_own_language(course, course_site):
    game = course.open("zh-Hant/").widget().play("129")
    expect(game.press("undo").control("undo")).to_have_text(Catalogue("zh-Hant")("common.undo"))
    [path] = [path for path in course.server.requests if path.endswith("phrases.json")]
    phrases = json.loads((course_site / path.removeprefix(course.server.prefix)).read_bytes())
    assert phrases == built_in_phrases("zh-Hant")
    with ZipFile(next(course_site.glob("assets/*/engine.zip"))) as engine:
        assert len([name for name in engine.namelist() if "/locales/" in name]) == 1  # its code


def test_python_waits_until_a_widget_nears_the_screen(lesson):
    reader = lesson("Text.\n\n" * 200 + fence("play")).open(until=None)
    expect(reader.page.locator(".loader progress")).to_be_attached()  # the scripts have run
    reader.wait_for_python("idle")
    assert not [path for path in reader.server.requests if "pyodide" in path]
    reader.widget().root.scroll_into_view_if_needed()
    reader.wait_for_python("ready")


def test_without_javascript_the_lesson_and_its_figures_can_be_read(visit, course_site):
    reader = visit(course_site, java_script_enabled=False).open("en/counting/", until=None)
    expect(reader.widget("#tree").status).to_contain_text("255,168 games")
    expect(reader.widget("#tree").find("svg.small").first).to_be_visible()
    assert "when JavaScript is on" in reader.widget("#tree").root.inner_text()
