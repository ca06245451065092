"""Stepping through a reader's code."""

import json
import sys
from textwrap import dedent

import pytest

from ninefold.editor.stepper import recordings
from ninefold.options import BadOption
from ninefold.practice import step_recorder
from support.courses import use_code
from support.lessons import OUR_CODE
from support.widgets import COURSE, HOSTILE, Driver, View

FIB = "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n"


def stepper(code, step=None):
    driver = Driver("run", code=dedent(code).strip())
    driver.press("trace")
    if step is not None:
        driver.press("step", step)
    return driver


def walk(driver):
    views = [driver.view]
    while ("step", "on") in driver.offered():
        views.append(driver.press("step", "on"))
    return views


def variables(view, scope=0):
    page = View(view.frame).page
    for note in page.css(".unseen"):
        note.decompose()
    rows = page.css(".scope")[scope].css("dl > div")
    return {r.css_first("dt").text(): " ".join(r.css_first("dd").text().split()) for r in rows}


def count(view, name):
    return int(view.values("[data-trace]", f"data-{name}")[0])


def test_each_step_shows_its_line_the_variables_the_change_and_the_output():
    driver = stepper("x = 1\nfor n in (2, 3):\n    x *= n\n    print(x)")
    views = walk(driver)
    assert [v.values(".editor", "data-current-line")[0] for v in views] == list("123423420")
    assert [variables(v).get("x") for v in views] == [None, *"11222666"]
    assert [v.texts("div:has(> dd .changed) > dt") for v in views[1:]] == [[n] for n in "xnxxnxxx"]
    assert ["".join(v.texts("[data-output]")) for v in views] == [""] * 4 + ["2\n"] * 3 + [
        "2\n6\n"
    ] * 2
    assert (count(views[0], "steps"), views[-1].status) == (9, "Finished.")
    assert [driver.press("step", "back").picture for _ in views[1:]] == [
        v.picture for v in views[-2::-1]
    ]


def test_over_and_out_go_both_ways():
    driver = stepper(FIB + "x = fib(3)\ny = 1", "on")
    moves = [
        "over",
        "back-over",
        "on",
        "on",
        "on",
        "over",
        "back-out",
        "back-out",
        "on",
        "out",
        "out",
    ]
    assert [driver.press("step", move).status.partition(" is next")[0] for move in moves] == [
        *["Line 6", "Line 5", "fib(3) begins.", "Line 2", "Line 4", "fib(3) returns 2."],
        *["fib(3) begins.", "Line 5", "fib(3) begins.", "fib(3) returns 2.", "Line 6"],
    ]


def test_the_calls_are_a_tree_that_fills_in():
    driver = stepper(FIB + "fib(3)")
    assert driver.view.texts(".outcome") == [""] * 5
    view = driver.press("call", 4)
    assert view.values(".node", "title") == ["fib(3)", "fib(2)", "fib(1)", "fib(0)", "fib(1)"]
    assert view.values(".twig", "data-depth") == list("01221")
    assert view.texts(".outcome") == ["", "", "→ 1", "", ""]
    assert [variables(view, scope)["n"] for scope in range(3)] == ["0", "2", "3"]
    assert driver.press("call", 4).status == "fib(0) returns 0."


def test_a_pupils_minimax_grows_the_tree_that_the_search_figure_shows():
    use_code(OUR_CODE)
    driver = stepper(
        """
        import noughts
        def free(board):
            return noughts.free_squares(board)
        def minimax(board, mark):
            if noughts.winner(board) or not free(board):
                return {"X": 1, "O": -1}.get(noughts.winner(board), 0)
            after = (noughts.place(board, square, mark) for square in free(board))
            return (max if mark == "X" else min)(minimax(b, noughts.other(mark)) for b in after)
        minimax("XO--O-OXX", "X")
        """,
        "last",
    )
    figure = Driver("search", moves="159287", method="minimax").press("step", "last")
    boards = [label.split(", ")[-3] for label in figure.values(".node", "aria-label")]
    assert driver.view.values(".node .shown-board", "aria-label") == boards
    assert driver.view.values(".twig", "style") == figure.values(".twig", "style")
    assert "free('XO--O-OXX')" in driver.press("all-calls").values(".node", "title")


def test_two_names_for_one_list_are_one_and_a_copy_is_another():
    view = stepper("a = [1]\nb = a\nc = a[:]\nrows = [[0]] * 2\nb.append(2)", "last").view
    assert view.values(".shared", "data-object") == ["1", "1", "2", "2"]
    assert variables(view)["b"] == "1 1 2 the same object as a, above".replace("1 1", "11")
    assert variables(view)["c"] == "1"
    assert [text.split()[0] for text in view.texts(".changed")] == ["2", "2"]


def test_a_change_is_seen_in_a_callers_list_and_in_its_variable():
    code = """
        def outer():
            total, items = 0, []
            def inner(found):
                nonlocal total
                total = 5
                found.append(7)
            inner(items)
        outer()
    """
    view = next(v for v in walk(stepper(code)) if "returns" in v.status)
    assert (variables(view, 1)["total"], "7" in variables(view, 1)["items"]) == ("5", True)


def test_boards_and_grids_are_drawn():
    code = """
        text, flat, rows = "X---O----", list("XO" + " " * 7), "--X/-OO"
        grid = [[0] * 9 for _ in range(9)]
        table = [[r * c % 10 for c in range(9)] for r in range(9)]
        grid[0][0] = 1
        grid[1][2] = 7
    """
    view = stepper(code, "last").view
    assert view.values(".shown-board", "aria-label") == ["X---O----", "XO-------", "--X/-OO"]
    assert view.texts(".shown-grid .changed") == ["7"]
    assert len(view.select(".shown-grid")) == 1


def test_a_function_is_a_variable_only_under_another_name():
    view = stepper("from math import sqrt\ndef f(): pass\ng = f", "last").view
    assert variables(view) == {"g": "<function f>"}


def test_a_calls_label_has_its_arguments_whole_if_they_fit():
    view = stepper("def f(a, n): pass\nf([1, 3, 0, 2], 4)").view
    assert view.texts(".face > code") == ["[1, 3, 0, 2], 4"]


NOISY = """
    import gc, weakref
    log = []
    class Noisy(list):
        def __repr__(self): log.append("repr"); raise ValueError
        def __str__(self): log.append("str")
        def __len__(self): log.append("len"); return 0
        def __iter__(self): log.append("iter"); return iter(())
        def __eq__(self, other): log.append("eq")
        def __bool__(self): log.append("bool")
        def __del__(self): log.append("del")
    class Sly:
        __slots__ = ("x", "unset")
        def __getattribute__(self, name): log.append(name)
    class Fault(Exception):
        def __str__(self): log.append("str")
    class Text(str):
        def __repr__(self): log.append("repr")
    noisy, sly, text, fault = Noisy([1]), Sly(), Text("a"), Fault(1)
    sly.x = 4
    held = (noisy, {"k": sly})
    numbers = (n for n in range(3))
    first = next(numbers)
    noisy = held = None
    log.append("after")
    print(log, list(numbers))
"""


def test_recording_runs_none_of_the_readers_code_and_keeps_nothing_alive():
    driver = stepper(NOISY)
    views = walk(driver)
    assert views[-1].texts("[data-output]") == ["['del', 'after'] [1, 2]\n"]
    shown = variables(views[-1])
    assert (shown["sly"], shown["text"], shown["fault"]) == ("Sly x 4", "'a'", "Fault(1)")


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("[]; x.append(x)", "list"),
        ("{}; x[1] = [x]", "dict"),
        ("10 ** 5000", "≈ 10**5000"),
        ("range(10 ** 5000)", "range(0, ≈ 10**5000)"),
        ("'a' * 10 ** 7", "aaa'…"),
        ("list(range(10 ** 6))", "and 999,910 more"),
        ("{n: [n] * 99 for n in range(999)}", "more"),
        ("[]\nfor n in range(99): x = [x]", "list …"),
        ("__import__('fractions').Fraction(1, 3)", "Fraction(1, 3)"),
        ("__import__('collections').Counter('aa')", "Counter 'a' 2"),
        ("iter([])", "list_iterator"),
        ("'\\ud800'", "\\ud800"),
        (repr(HOSTILE), HOSTILE),
    ],
)
def test_awkward_values_are_shown_in_little_room(value, shown):
    view = stepper(f"x = {value}", "last").view
    assert shown in variables(view)["x"]
    assert len(view.frame["html"]) < 40_000
    assert not view.select("img")


def test_generators_and_exceptions_are_told_as_they_happen():
    code = """
        def halves(n):
            yield n // 2
            raise KeyError(n)
        def take():
            try:
                for half in halves(8):
                    pass
            finally:
                n = 0
        take()
    """
    views = walk(stepper(code))
    assert [view.status for view in views if " is next" not in view.status] == [
        *["take() begins.", "halves(8) begins.", "halves(8) yields 4, and waits."],
        "halves(8) goes on from where it waited.",
        *["Line 3 raises KeyError(8).", "halves(8) is ended by KeyError(8)."],
        *["Line 6 raises KeyError(8).", "take() is ended by KeyError(8)."],
        *["Line 10 raises KeyError(8).", "It stopped with an error on line 3."],
    ]
    assert [len(view.select(".error")) for view in views[-2:]] == [0, 1]


def test_input_is_asked_for_once_and_then_stepped_through():
    driver = stepper("name = input('Who? ')\nshow('X--------')\nprint(name)")
    assert not driver.view.select("[data-trace]")
    driver.press("answer", "Al")
    views = walk(driver)
    assert [len(view.select("[data-output] .shown-board")) for view in views] == [0, 0, 1, 1]
    assert ["".join(view.texts("[data-output]")) for view in views[:2]] == ["", "Who? Al\n"]
    assert variables(views[1]) == {"name": "'Al'"}


def test_a_long_run_is_recorded_as_changes_and_kept_out_of_the_state():
    driver = stepper("items = list(range(80))\n" + FIB + "for _ in range(2):\n    x = fib(19)")
    assert count(driver.view, "steps") > 100_000
    assert count(driver.view, "calls") == 2 * 13_529
    assert len(driver.log[-1][0]["action"]["fields"]["events"]) < 40 * 100_000
    assert variables(driver.press("step", "last"))["x"] == "4181"
    assert len(driver.press("step", 70_000).frame["html"]) < 60_000
    assert len(json.dumps(driver.log[-1][0])) < 2_000


@pytest.mark.parametrize("limit", ["MAX_STEPS", "MAX_SIZE"])
def test_past_a_limit_what_was_recorded_is_kept(limit, monkeypatch):
    monkeypatch.setattr(step_recorder, limit, 500)
    driver = stepper("n = 0\nwhile True:\n    n += 1", 20)
    assert "reached its limit" in driver.view.texts(".warning")[0]
    assert variables(driver.view) == {"n": "9"}
    assert driver.press("close-trace").status == "Stopped: the recording reached its limit."


@pytest.mark.parametrize(
    ("code", "words"),
    [("def f(): f()\nf()", "error on line 1"), ("while True: print('x' * 999)", "output limit")],
)
def test_a_run_that_is_cut_short_can_be_stepped_through(code, words):
    view = stepper(code, "last").view
    assert "ends early" in view.texts(".warning")[0]
    assert words in view.texts(".warning")[0]
    assert sys.gettrace() is None


def test_code_that_never_starts_shows_its_error_as_a_run_does():
    view = stepper("x = (").view
    assert (view.select(".stepper"), len(view.select(".error"))) == ([], 1)


def test_an_edit_or_a_run_closes_the_stepper():
    edited = stepper("x = 1").press("edit", code="x = 2")
    assert not edited.select(".stepper")
    assert edited.status.startswith("The code has changed.")
    assert not stepper("x = 1").press("run").select(".stepper")


def test_a_lost_recording_is_made_again_at_the_same_step(monkeypatch):
    driver = stepper(FIB + "fib(3)", 7)
    before = driver.view.picture
    monkeypatch.setattr(recordings, "_pieces", {})
    assert "Press Step" in driver.press("resume").status
    assert driver.press("step", "on").picture == before


@pytest.mark.parametrize(
    "piece",
    [
        "[",
        "[]",
        '{"steps": [1, 1, 0], "changes": []}',
        '{"steps": [99, 1, 0], "changes": []}',
        '{"steps": [0, 1, 0], "changes": [0, 0, "x", []]}',
        '{"steps": [2, -5, -5, 5, 1e99, 0], "changes": [0, 0, "x", 0, 0, 0, 1, 7, 0, 7, "", 7]}',
    ],
)
def test_a_forged_recording_breaks_nothing(piece):
    driver = Driver("run", code="input()")
    driver.press("trace")
    state = driver.state
    state["now"]["bookmark"]["recording"] = ""
    view = driver.press("heard", "done", events=json.dumps([{"kind": "steps", "text": piece}]))
    assert view.status


def test_an_author_opens_a_cell_in_the_stepper_and_only_their_code_runs_by_itself():
    driver = Driver("run", code="x = 1", step=True)
    assert driver.view.values("[data-when-seen]", "data-when-seen") == ["record"]
    assert not driver.press("edit", code="x = 2").select("[data-when-seen]")
    assert driver.press("step", "last").select("[data-trace]")
    assert variables(driver.view) == {"x": "2"}
    with pytest.raises(BadOption):
        Driver("run", language="sql", code="SELECT 1", step=True)
    assert not Driver("run", language="sql", code="SELECT 1").view.select("[data-action=trace]")


@pytest.mark.parametrize(
    ("name", "code", "first_call"),
    [
        ("f", "def f(board):\n    return 1", "f('XO-------')"),
        ("j", "def main(): print(input())\nmain()", "main()"),
        ("t", "def two(): return 3\nn = two()", "two()"),
        ("p", "def p(board, mark):\n    return 5", "p('----X----', 'O')"),
    ],
)
def test_a_failed_case_is_stepped_through_and_its_verdict_stays(name, code, first_call):
    use_code(COURSE)
    driver = Driver("exercise", name=name)
    assert ("trace", "case") not in driver.offered()
    verdict = driver.press("check", code=code)
    assert driver.press("trace", "case").values(".node", "title") == [first_call]
    after = driver.press("close-trace")
    assert (after.status, after.texts(".case, .tests")) == (
        verdict.status,
        verdict.texts(".case, .tests"),
    )
    assert not after.frame["done"]


def test_a_case_meets_what_the_earlier_cases_left_behind():
    source = 'FUNCTION = "f"\nSTARTER = SOLUTION = "f = abs"\nCASES = [(1, 1), (2, 2)]'
    use_code({"exercises/e.py": source})
    driver = Driver("exercise", name="e")
    driver.press(
        "check", code="def f(n, seen=[]):\n    seen.append(n)\n    print(n)\n    return sum(seen)"
    )
    driver.press("trace", "case")
    view = driver.press("step", "last")
    assert (view.texts(".outcome"), view.texts("[data-output]")) == (["→ 3"], ["2\n"])
