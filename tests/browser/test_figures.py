"""The map, numbered trees and the stepper, in the page."""

import pytest
from playwright.sync_api import expect

from support.courses import cell, fence
from support.reader import PHONE, without_jspi

FIB = "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n"
AWKWARD = """
import dataclasses
@dataclasses.dataclass(repr=False)
class Rude:
    size: int = 0
    def __repr__(self): raise SystemExit
def halves(n):
    yield n // 2
    raise KeyError(n)
rude, loop = Rude(), []
loop.append(loop)
try:
    for half in halves(int(input("n? "))):
        print(half)
except KeyError:
    pass
"""
FILES = {
    "exercises/stuck.py": 'FUNCTION, SECONDS = "f", 1\nCASES = [(0, 0), (1, 1)]\n'
    'STARTER, SOLUTION = "def f(n):\\n    while n: pass\\n    return n", "f = abs"'
}
PAGE = "".join(
    [
        fence("game-map", id="map"),
        fence("search", id="by-hand", game="tree", leaves="[[3],[2,4]]", challenge="by-hand"),
        cell(FIB + "print(fib(20) + fib(17))", "python run id=long"),
        cell(AWKWARD, "python run id=awkward"),
        cell("n = 7\nsquares = [r * r for r in (2, 3)]", "python run id=comprehension"),
        cell("def f(n):\n    return f(n + 1)\nf(0)", "python run id=endless"),
        fence("search", id="tall", game="tree", leaves=str([[*range(8)]] * 8), method="minimax"),
        fence("exercise", id="stuck", name="stuck"),
    ]
)


def test_pointing_at_the_map_and_zooming_into_it(shared_page):
    game_map = shared_page.widget("#map")
    picture = game_map.find("[data-action=zoom]")
    side = picture.bounding_box()["width"]
    centre_square = {"position": {"x": side / 2, "y": 0.67 * side}}
    picture.hover(**centre_square)
    expect(game_map.find(".card")).to_contain_text("25,872 games")
    picture.click(**centre_square)
    expect(game_map.status).to_contain_text("Move 5 has been played. 25,872 games")
    expect(game_map.find(".sunburst")).to_have_count(1)  # once the animation's copies have gone
    game_map.find(".turning").first.focus()
    expect(game_map.find(".card")).to_contain_text("After 51.")
    expect(game_map.keys("Enter").status).to_contain_text("Moves 5, 1 have been played.")
    expect(game_map.play("519").find(".own-game circle")).to_have_count(2)


def test_a_tree_is_filled_in_by_typing_and_moving_on(shared_page):
    tree = shared_page.widget("#by-hand")
    tree.press("cut", "0.2.2")
    for node, boxes in {
        "0.1": {"value": "3", "beta": "3"},
        "0.2": {"alpha": "3", "beta": "2", "value": "<=2"},
        "0": {"value": "3", "alpha": "3"},
    }.items():
        tree.press("select", node)
        for name, text in boxes.items():
            tree.control(name).fill(text)
    expect(tree.press("check").status).to_contain_text("All correct")


def test_a_hundred_thousand_steps_are_walked_and_never_saved(shared_page):
    code = shared_page.widget("#long").press("trace")
    stepper = code.find("[data-trace]")
    expect(stepper).to_have_attribute("data-calls", str(21_891 + 5_167))
    assert int(stepper.get_attribute("data-steps")) > 100_000
    expect(code.keys("ArrowRight", "ArrowRight", "ArrowRight").find(".current-line")).to_have_text(
        "if n < 2:"
    )
    expect(code.keys("ArrowUp").status).to_have_text("fib(20) returns 6765.")
    expect(code.keys("End").find("[data-output]")).to_have_text("8362")
    saved = shared_page.page.evaluate("Object.entries(localStorage).flat().join()")
    assert "fib(20) + fib(17)" in saved
    assert "data-trace" not in saved


def test_a_comprehensions_variable_is_shown_while_it_runs(shared_page):
    code = shared_page.widget("#comprehension").press("trace")
    code.find("[data-trace]").wait_for()
    expect(code.keys("ArrowRight", "ArrowRight").find(".variables dt")).to_have_text(["n", "r"])
    expect(code.keys("End").find(".variables dt")).to_have_text(["n", "squares"])


def test_endless_recursion_is_blamed_on_the_line_that_calls(shared_page):
    code = shared_page.widget("#endless").press("trace")
    expect(code.find("[data-trace] .warning")).to_contain_text("error on line 2")


def test_a_tall_tree_follows_the_search(shared_page):
    tree = shared_page.widget("#tall").press("step", "last").press("step", "back")
    tree.find(".tree-diagram").scroll_into_view_if_needed()
    expect(tree.find(".node.current")).to_be_in_viewport()
    expect(tree.press("select", "0.1.1").find(".node.selected")).to_be_in_viewport()


def step_through_awkward_code(code):
    code.press("trace").find(".entry input").wait_for()
    code.enter("answer", "8").find("[data-trace]").wait_for()
    told = [
        code.press("call", number).press("step", "out").status.inner_text() for number in (1, 2)
    ]
    assert told == ["halves(8) yields 4, and waits.", "halves(8) is ended by KeyError(8)."]
    expect(code.press("call", 2).status).to_contain_text("goes on from where it waited")
    expect(code.press("call", 1).status).to_have_text("halves(8) begins.")
    expect(code.press("step", "last").find("[data-output]")).to_have_text("n? 8 4")
    expect(code.find(".shared")).to_have_count(2)


def test_generators_exceptions_and_input_are_recorded(shared_page):
    step_through_awkward_code(shared_page.widget("#awkward"))


@pytest.mark.full
def test_they_are_where_the_browser_cannot_wait_too(lesson):
    reader = lesson(cell(AWKWARD))
    without_jspi(reader)
    step_through_awkward_code(reader.open().widget())


@pytest.mark.full
def test_a_case_that_never_ends_can_be_stepped_through(shared_page):
    exercise = shared_page.widget("#stuck").run(action="check").press("trace", "case")
    expect(exercise.find("[data-trace] .warning")).to_contain_text("first 150,000 steps")
    expect(exercise.find(".node")).to_have_attribute("title", "f(1)")


@pytest.mark.full
def test_cells_that_open_in_the_stepper_take_turns(lesson):
    reader = lesson(cell("x = 1", "python run step") + cell("y = 2", "python run step")).open()
    expect(reader.page.locator("[data-trace]")).to_have_count(2)


@pytest.mark.full
def test_an_authors_cell_opens_in_the_stepper_on_a_phone_and_comes_back(lesson):
    reader = lesson(cell(FIB + "fib(6)", "python run step"), **PHONE).open()
    code = reader.widget()
    expect(code.find("[data-trace]")).to_have_attribute("data-calls", "25")
    code.press("call", 25)
    expect(code.find(".node.current")).to_be_in_viewport()
    assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    reader.page.reload()
    expect(code.status).to_have_text("fib(0) begins.")


@pytest.mark.full
def test_a_phone_follows_the_variable_that_changed(lesson):
    program = "def f(): pass\nf()\n" + "".join(f"{name} = 1\n" for name in "abcdeghijklmn")
    code = lesson(cell(program, "python run step"), **PHONE).open().widget()
    code.find("[data-trace]").wait_for()
    code.press("step", "last").find(".variables").scroll_into_view_if_needed()
    expect(code.find(".changed")).to_be_in_viewport()
