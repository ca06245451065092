"""Presses that the build answered, while Python is still on its way."""

import gzip
import json
from functools import cache

import pytest
from playwright.sync_api import expect

from support.courses import ROOT, fence, soup
from support.reader import ask_engine


def test_the_first_moves_need_no_python_and_the_game_goes_on_when_it_comes(course):
    course.server.faults["pyodide.asm.wasm"] = "held"
    game = course.open("en/play/", until="loading").widget("#game")
    assert game.play("12").position == "XXO-O----"
    expect(game.find(".loader")).not_to_contain_text("waiting")
    game.find('[data-move="9"]').click()
    expect(game.find(".loader")).to_contain_text("waiting for Python")
    course.server.release.set()
    assert game.settle().position == "XXO-O-O-X"
    assert game.press("undo").press("undo").position == "X---O----"
    assert len({game.press("new").play("5").position for _ in range(14)}) > 1


def test_a_teachers_game_a_tree_a_quiz_and_a_key_are_answered_too(lesson):
    figures = fence("play", game="chomp") + fence("game-tree", id="tree")
    figures += fence("quiz", id="quiz", question="?", choices="\n  - a\n  - b", answer="b")
    reader = lesson(figures, {"games/chomp.py": (ROOT / "content/games/chomp.py").read_bytes()})
    reader.server.faults["pyodide.asm.wasm"] = "held"
    game = reader.open(until="loading").widget()
    before = game.position
    game.find("[data-move]").last.click()
    assert game.settle().position != before
    reader.widget("#tree").root.locator("[data-move]").first.focus()
    assert reader.widget("#tree").keys("5").position == "----X----"
    expect(reader.widget("#quiz").press("choose", 2).find(".right")).to_be_visible()
    reader.wait_for_python("loading")


@pytest.mark.full
def test_without_them_a_press_waits_for_python(lesson):
    for fault in "page", "held":
        reader = lesson(fence("play"))
        reader.server.faults["moves.gzip"] = fault
        assert reader.open(until=None).widget().play("1").position == "X---O----"


@pytest.mark.full
def test_they_equal_the_live_answers(course, course_site):
    for route in "en/play/", "en/invent-a-game/":
        course.open(route)
        for widget in soup(course_site / route / "index.html").select("[data-first-moves]"):
            table = json.loads(
                gzip.decompress((course_site / widget["data-first-moves"]).read_bytes())
            )
            frames, answers = table["frames"], table["answers"]
            assert frames[0]["state"] == json.loads(widget["data-state"])
            same = {"id": widget["id"], "kind": widget["data-widget"], "language": "en"}
            same["options"] = json.loads(widget["data-options"])
            requests = [
                same
                | {"state": frames[answer["from"]]["state"]}
                | {"action": {key: answer[key] for key in ("name", "value", "seed")}}
                for answer in answers
            ]
            assert ask_engine(course.page, requests) == [frames[a["to"]] for a in answers]


def test_every_lesson_answers_its_first_move_within_120_kilobytes(course_site):
    [worker] = course_site.glob("assets/js-*/python/worker.js")
    weight = cache(lambda file: len(gzip.compress(file.read_bytes(), 6)))
    for file in course_site.glob("*/**/index.html"):
        page = soup(file)
        linked = page.select("link:is([rel=stylesheet], [rel=icon])")
        needed = [file, *(file.parent / link["href"] for link in linked)]
        needed += [worker, *(file.parent / script["src"] for script in page.select("script[src]"))]
        needed += [
            course_site / w["data-first-moves"] for w in page.select("[data-first-moves]")[:1]
        ]
        assert sum(map(weight, needed)) < 120_000, file
