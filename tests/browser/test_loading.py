import re

import pytest
from playwright.sync_api import expect

from support.courses import fence


def test_early_presses_wait_their_turn_behind_a_progress_bar(course):
    course.server.faults["pyodide.asm.wasm"] = "held"
    game = course.open("en/play/", until="loading").widget("#game")
    for move in "1", "5", "2":  # 5 will have been taken by then
        game.find(f'[data-move="{move}"]').click()
    expect(game.find(".loader")).to_contain_text(re.compile(r"Python… [1-9]\d%.*waiting its turn"))
    course.server.release.set()
    assert game.settle().position == "XXO-O----"
    expect(game.find(".loader progress")).to_be_hidden()


@pytest.mark.parametrize(
    ("file", "fault", "words"),
    [
        ("pyodide.asm.wasm", "missing", "the server answered 404 for pyodide.asm.wasm"),
        ("pyodide.asm.wasm", "cut", "the download of pyodide.asm.wasm was cut short"),
        ("pyodide.mjs", "page", "a web page came in place of pyodide.mjs"),
        ("startup.zip", "page", "a web page came in place of startup.zip"),
        ("engine.zip", "damaged", "engine.zip arrived damaged"),
        ("worker.js", "cut", "its worker could not be started"),
        ("worker.js", "page", "its worker could not be started"),
        ("download.js", "missing", "its worker could not be started"),
    ],
)
def test_a_failed_start_says_why_and_can_be_retried(course, file, fault, words):
    course.excused += ["Failed to load"]
    course.server.faults[file] = fault
    game = course.open("en/play/", until="failed").widget("#game")
    expect(game.find(".loader")).to_contain_text(words)
    expect(course.page.locator("article")).to_contain_text("Two players take turns")
    game.find('[data-move="1"]').click()
    course.server.faults.clear()
    assert game.press("retry").position == "X---O----"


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
