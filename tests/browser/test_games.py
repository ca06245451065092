"""The combinatorial games, played on Pyodide."""

import pytest
from playwright.sync_api import expect

from support.courses import fence
from support.reader import PHONE

FAULTY = """\
from fractions import Fraction

from ninefold.games import Game


class Faulty(Game):
    def start(self):
        return 5

    def moves(self, counters):
        return ["1", "2"][:counters]

    def play(self, counters, move):
        return counters - int(move) + int(Fraction(0, counters - 3))
"""


def scrolls_sideways(reader):
    return reader.page.evaluate("document.documentElement.scrollWidth > innerWidth")


def has_focus(widget):
    return widget.root.evaluate("root => root.contains(document.activeElement)")


def enter(widget, action, text):
    box = widget.control(action).locator("input[name=value]")
    box.fill(text)
    box.press("Enter")
    return widget.settle()


@pytest.mark.full
def test_the_lessons_on_a_phone(visit, course_site):
    reader = visit(course_site, **PHONE).save_data().open("en/guessing-game/")
    game = reader.widget("#first-try").play(["8"])
    while game.position != "-":
        low, high = map(int, game.position.split(".."))
        game.play([str(7 - high if 4 - low > high - 4 else 9 - low)])
    expect(game.status).to_contain_text("that is you")
    expect(reader.widget("#seven").press("guess", "loss").status).to_contain_text("No. x = 1")
    assert enter(reader.widget("#thousand"), "move", "700").position == "1..635"
    box = reader.widget("#thousand").find("input[name=value]")
    expect(box).to_have_value("")
    expect(box).to_be_focused()
    assert not scrolls_sideways(reader)

    reader.open("en/nim/")
    game = reader.widget("#binary").play(["4-1"])
    expect(game.find("[data-nim-sum]")).to_have_attribute("data-nim-sum", "0")
    reader.open("en/grundy/")
    assert reader.widget("#kayles").play(["1-2-3"]).position != "8"
    table = reader.widget("#period")
    expect(table.find("[data-period]")).to_have_attribute("data-period", "seen")
    table.find("input[name=upto]").fill("200")
    expect(enter(table, "rule", "0.137").find(".period")).to_contain_text("34 from heap 52, for")
    assert not scrolls_sideways(reader)

    reader.open("en/invent-a-game/")
    expect(reader.widget("#chomp").play(["e3"]).status).to_contain_text("O played d3")
    expect(reader.widget("#queen").play(["6:6"]).status).to_contain_text("O wins")
    assert reader.widget("#chomp-tree").play(["c2"]).position == "3,2"
    assert not scrolls_sideways(reader)
    assert not [path for path in reader.server.requests if path.endswith("python_stdlib.zip")]


@pytest.mark.full
def test_large_games_and_the_keyboard(lesson):
    figures = [
        fence("play", id="nim", game="nim", heaps="5000,3"),
        fence("play", id="long", game="heaps", rule="1,3,4", heaps="5000", moves="1-1," * 4000),
        fence("play", id="unruly", game="heaps", rule="0.007", heaps="5000"),
        fence("play", id="stone", game="stone", n=12),
        fence("game-tree", id="tree", game="nim", heaps="5000,3"),
        fence("grundy", id="table", rule="1,3,4"),
    ]
    reader = lesson("\n".join(figures), **PHONE).open()

    nim = enter(reader.widget("#nim"), "move", "17")
    assert nim.position == "3,3"
    assert has_focus(nim)
    nim.find('[data-move="1-1"]').focus()
    assert nim.keys("ArrowLeft", "Enter").position == "1,1"
    assert has_focus(nim)

    assert reader.widget("#long").play(["1-1"]).position in ("996", "998")
    expect(reader.widget("#unruly").play(["1-3"]).status).to_contain_text("O played")
    assert reader.widget("#tree").press("key", "ArrowDown").position == "3,3"

    stone = reader.widget("#stone")
    stone.find('[data-move="2"]').focus()
    while stone.find(".theory").count():
        square = int(stone.find(".theory").inner_text().rstrip(".").split()[-1])
        step = square - 1 - stone.position.index("S")
        stone.keys({-12: "ArrowUp", 12: "ArrowDown", -1: "ArrowLeft", 1: "ArrowRight"}[step])
    expect(stone.status).to_contain_text("that is you")

    table = reader.widget("#table").press("pick", 3).keys("ArrowDown")
    expect(table.status).to_contain_text("A heap of 13")
    expect(table.control("pick", 13)).to_be_focused()
    assert reader.page.locator("button").count() < 200
    assert not scrolls_sideways(reader)


def test_a_fault_in_a_course_game_leaves_the_engine_alive(lesson):
    markdown = fence("play", game="faulty", opponent="human")
    game = lesson(markdown, {"games/faulty.py": FAULTY}).open().widget().play("2")
    expect(game.status).to_contain_text("games/faulty.py:14: ZeroDivisionError")
    assert game.position == "5"
    assert game.play("1").position == "4"
