"""Games too big to solve, the learner, the ladder and the workshop, on Pyodide."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ninefold import host
from ninefold.widgets.workshop import STARTER
from support.courses import fence
from support.reader import PHONE

GOMOKU = {"rows": "15", "cols": "15", "k": "5"}
LADDER = """FORMAT = 2
PLAYER, GAME, LADDER = "f", "connect4", ["random"]
TASK = "Climb."
STARTER = SOLUTION = ""
"""
DRAWING = """
    def svg(self, left):
        return '''<circle r="9" onload="parent.ran = 1"/><script>ran = 1</script>
            <image href="x.png" onerror="ran = 1"/>'''
"""


def wait_for_run(widget):
    expect(widget.settle().control("stop")).to_be_disabled()
    return widget


@pytest.mark.full
def test_a_seed_gives_the_same_moves_as_on_this_machine(lesson):
    figures = {
        "a": {"game": "connect4", "opponent": "mcts", "seed": "5"},
        "b": GOMOKU | {"opponent": "search", "seed": "5"},
    }
    reader = lesson("".join(fence("play", id=name, **figures[name]) for name in figures), **PHONE)
    reader.open()
    for name, options in figures.items():
        [report] = host.move_report(options | {"moves": "4"}, as_json=True)
        expected = json.loads(report)
        status = reader.widget(f"#{name}").play("4").status
        expect(status).to_contain_text(f"played {expected['move']}. {expected['reason']}")
    assert reader.page.locator("#b .square").first.bounding_box()["width"] >= 24
    assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.full
def test_a_long_search_shows_progress_and_stops(lesson):
    game = lesson(fence("play", game="connect4", effort=1_000_000)).open().widget()
    game.find('[data-move="4"]').click()
    expect(game.find(".working")).to_be_visible()
    game.press("stop")
    expect(game.control("resume")).to_be_visible()
    assert game.position.endswith("---X---")


@pytest.mark.full
def test_two_presses_and_a_drawn_part_by_keyboard(lesson):
    text = fence("play", id="p", game="hexapawn", opponent="human")
    reader = lesson(text + fence("play", id="d", game="dots", opponent="human")).open()
    pawns, dots = reader.widget("#p"), reader.widget("#d")
    pawns.control("piece", "a1").focus()
    pawns.keys("ArrowRight", "Enter").keys("ArrowUp", "Enter")
    assert pawns.position == "OOO/-X-/X-X O"
    dots.find('[data-move="a1-b1"]').focus()
    assert dots.keys("Tab", "Enter").position.startswith("+.+-+")


@pytest.mark.full
def test_what_the_learner_has_learnt_is_there_after_a_reload(lesson):
    rule = {"beads": 1, "rewards": "0,0,-1", "last-only": True}
    reader = lesson(fence("learner", game="hexapawn", **rule)).open()
    reader.widget().press("train", 1000)
    reader.page.reload()
    reader.wait_for_python("ready")
    expect(reader.widget().settle().press("test").find(".note")).to_contain_text("cannot be beaten")


@pytest.mark.full
def test_a_player_climbs_and_is_then_played(lesson):
    exercise = lesson(fence("exercise", name="l"), {"exercises/l.py": LADDER}).open().widget()
    # It begins with a blank line, which the page once took for an edit.
    exercise.run("\ndef f(board, mark): return min(board.moves)", "check")
    expect(exercise.status).to_be_visible()
    expect(exercise.control("watch")).to_have_count(6)
    wait_for_run(exercise.press("side", "O"))
    expect(wait_for_run(exercise.play("7")).find(".own-game .piece")).to_have_count(3)


@pytest.mark.full
def test_the_workshop_keeps_its_worker_until_stop_and_its_drawing_runs_nothing(lesson):
    reader = lesson(fence("workshop")).open()
    workshop = reader.widget()
    code = STARTER.replace("class", "print('loaded')\nclass") + DRAWING
    expect(workshop.run(code).find("[data-output]")).to_have_text("loaded")
    expect(workshop.find(".findings")).to_contain_text("<image>, <script>, onload")
    assert workshop.find(".drawing .own").inner_html() == '<circle r="9"></circle>'
    assert wait_for_run(workshop.play("2")).position == "6"
    expect(workshop.find("[data-output]")).to_be_empty()  # the file was not run again
    assert reader.page.evaluate("window.ran") is None
    with reader.page.expect_download() as download:
        workshop.press("download")
    assert Path(download.value.path()).read_text() == code

    workshop.write(code + "while True: pass").press("run")
    expect(workshop.status).to_have_text("Checking…")
    expect(workshop.press("stop").status).to_have_text("Stopped.")
    assert workshop.run(STARTER).position == "10"
