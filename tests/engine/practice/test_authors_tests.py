"""Exercises of format 2: TESTS, the other new settings, and what a check shows."""

import json
from textwrap import dedent

import pytest

from ninefold import host
from ninefold.practice import commentary
from support.courses import use_code
from support.widgets import HOSTILE, Driver

STACK = """
class Stack:
    def __init__(self): self.items = []
    def push(self, item): self.items.append(item)
    def pop(self): return self.items.pop()
"""
STACK_TESTS = """
def test_starts_empty(program):
    assert [] == program.Stack().items
def last_in(program):
    'Gives the `last` first'
    stack = program.Stack()
    stack.push(1); stack.push(2)
    assert stack.pop() == 2
def apart(program):
    program.Stack().push(1)
    assert not program.Stack().items, {"en": "Two stacks share a list.", "zh-Hans": "共用。"}
apart.title = {"en": "Apart", "zh-Hans": "分开"}
TESTS = [test_starts_empty, last_in, apart]
MISTAKES = [(SOLUTION.replace("pop()", "pop(0)"), "That is a queue.")]
"""


def exercise(settings, solution="pass", language="en", version=2):
    head = f"FORMAT = {version}\nSTARTER = ''\nSOLUTION = {solution!r}\n"
    use_code({"exercises/e.py": head + dedent(settings)})
    return Driver("exercise", language, name="e")


def one_test(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return exercise(f"from ninefold import output_of\ndef t(program):\n{body}TESTS = [t]")


def passes(driver, code):
    return "Well done" in (status := driver.press("check", code=code).status) or "(AC)" in status


def test_each_test_has_its_title_and_mark_and_the_first_failure_is_explained():
    driver = exercise(STACK_TESTS, STACK)
    view = driver.press("check", code=STACK.replace("pop()", "pop(0)"))
    assert view.texts(".tests > li > span:nth-child(2)") == [
        "starts empty",
        "Gives the last first",
        "Apart",
    ]
    assert view.texts(".tests .sign") == ["✓", "✗", "✓"]
    assert view.texts(".failed pre") == ["assert stack.pop() == 2", "2", "1"]
    assert (view.texts(".known-mistake"), view.frame["done"]) == (["That is a queue."], False)
    view = driver.press("check", code=STACK.replace("self.items = []", "self.items = [0]"))
    assert view.texts(".failed pre")[1:] == ["[]", "[0]"], "a literal on the left is expected"
    assert (view.texts(".tests .sign"), view.texts(".known-mistake")) == (["✗", "✓", "✗"], [])
    view = driver.press("check", code=STACK)
    assert (view.status, view.frame["done"]) == ("All 3 tests pass. Well done!", True)


def test_a_message_is_the_feedback_in_the_readers_language_and_stays_text():
    shared = STACK.replace("def __init__(self): self.items", "items")
    view = exercise(STACK_TESTS, STACK, "zh-Hans").press("check", code=shared)
    assert (view.texts(".test-message"), view.texts(".tests .sign")) == (["共用。"], list("✓✓✗"))
    view = one_test("assert 0, program.x").press("check", code=f"x = {HOSTILE!r}")
    assert (view.texts(".test-message"), view.select("img")) == ([HOSTILE], [])


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("", "needs your code to define f."),
        ("input()\ndef f(): return 1", "above any line that calls input()"),
        ("def f(): return 1 / 0", "ZeroDivisionError"),
        ("def f(): assert False, 'mine'", "ends in an error"),
        ("def f(x): return 1", "missing 1 required"),
        ("def f(): raise SystemExit", "ends in an error"),
        ("def f():\n while True: print(1)", "printed more than the limit"),
        ("def f(", "before it could be checked"),
        ("class A:\n def __eq__(s, o): return True\nf = A", "test 1 fails"),
        ("import sys; sys.exit()", "needs your code to define f"),
    ],
)
def test_code_that_does_not_do_the_task_never_passes(code, words):
    view = one_test("assert program.f() == 1").press("check", code=code)
    assert words in view.page.text()
    assert not view.frame["done"]


def test_a_test_gives_input_and_reads_what_was_printed():
    driver = one_test(
        "assert output_of(program, 3, '4') == '7\\n'",
        "assert output_of(program, 3, 4, prompts=True).count('?') == 2",
        "assert output_of(lambda: program.greet('Al'), 'Hi') == 'Hi Al\\n'",
    )
    greet = "def greet(name): print(input('Word? '), name)\n"
    adds = "print(int(input('A? ')) + int(input('B? ')))"
    assert passes(driver, greet + adds)
    assert passes(driver, f"{greet}if __name__ == '__main__': {adds}")
    assert not passes(driver, greet + adds.replace("+", "*"))


def test_cases_come_first_and_tests_follow():
    driver = exercise("""
        import inspect
        FUNCTION, CASES = "f", [([1, 2], 3)]
        def no_sum(program): assert "sum(" not in inspect.getsource(program), "Use a loop."
        TESTS = [no_sum]
    """)
    assert "case 1 gives the wrong" in driver.press("check", code="f = len").status
    assert driver.press("check", code="f = lambda a: sum(a)").texts(".test-message") == [
        "Use a loop."
    ]
    assert passes(driver, "f = lambda a: a[0] + a[1]")


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("3 * 0.1", ["3 / 10"], ["0.3001", "'0.3'", "[0.3]", "float('nan')"]),
        ("[(0.3, {'a': {0.3}})]", ["[(.1 + .2, {'a': {.1 + .2}})]"], ["[[.3, {'a': {.3}}]]", "[]"]),
        ("0", ["0.1 + 0.2 - 0.3"], ["1e-9"]),
        ("1.6e-19", ["16e-20 * (1 + 1e-15)"], ["0", "0.0", "3.2e-19"]),
        ("3", ["0.1 * 30", "3.0000000000000004"], ["3.001"]),
        ("10**18 + 1", ["10**18 + 1"], ["1e18", "10**18"]),
        ("float('inf')", ["1e999"], ["1e308", "-1e999"]),
        ("1.0", ["1"], ["10**400"]),
    ],
)
def test_floats_need_only_be_close(version, expected, right, wrong):
    if version == 1:
        driver = exercise(f"FUNCTION, CASES = 'f', [({expected},)]", version=1)
    else:
        driver = one_test(f"assert program.f and program.f() == {expected}")
    assert [got for got in right + wrong if passes(driver, f"f = lambda: {got}")] == right


def test_floats_from_random_cases_and_in_a_programs_output():
    settings = "FUNCTION, CASES = 'f', [(10, 1.0)]\ndef random_case(c): return c.randint(-99, 99)"
    assert passes(exercise(settings, "f = lambda n: n * 0.1", version=1), "f = lambda n: n / 10")
    driver = exercise("JUDGE, CASES = True, [('', 'x=0.3, 2.50')]", version=1)
    outputs = [
        "x=0.30000000000000004, 2.50",
        "x=0.30, 2.50",
        "x=0.3, 2.5",
        "x=0.3001, 2.50",
        "x=0.3",
    ]
    assert [text for text in outputs if passes(driver, f"print({text!r})")] == outputs[:1]


@pytest.mark.parametrize(
    ("version", "more", "accepted"),
    [(2, "", True), (2, "PROMPTS = True", False), (1, "", False), (1, "PROMPTS = False", False)],
)
def test_prompts_are_left_out_only_in_format_2(version, more, accepted):
    driver = exercise(f"JUDGE, CASES = True, [('2', '4')]\n{more}", version=version)
    assert passes(driver, "print(2 * int(input('Number? ')))") == accepted


@pytest.mark.parametrize(
    "program",
    [
        "print(open(0).read())",
        "print(open('/dev/stdin', 'rb').readline().decode())",
        "import os; os.write(1, os.read(0, os.fstat(0).st_size))",
        "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())",
        "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8'); print(input())",
        "import sys; print('note', file=sys.stderr); print(input(), file=open(1, 'w'))",
        "import __main__; word = input(); print(__main__.word)",
    ],
)
def test_a_judged_program_may_use_any_usual_way_in_and_out(program):
    assert passes(exercise("JUDGE, CASES = True, [('井', '井'), ('b', 'b')]", version=1), program)


def test_what_the_code_prints_is_shown_whether_it_passes_or_fails():
    driver = exercise("FUNCTION, CASES = 'f', [(n, n) for n in range(9)]", version=1)
    code = "print('loaded')\ndef f(n):\n    print('n is', n)\n    return {}"
    view = driver.press("check", code=code.format("n"))
    assert "".join(view.texts(".text")) == "loaded\nn is 0\nn is 1\nn is 2\n"
    assert driver.press("check", code=code.format("n % 5")).texts(".text") == ["loaded\nn is 5\n"]


@pytest.mark.parametrize(
    ("late", "slow", "words"),
    [
        (False, False, "ran out on the case below."),
        (True, False, "not stuck"),
        (False, True, "This device is slow"),
    ],
)
def test_running_out_of_time_says_slow_when_it_was_slow(monkeypatch, late, slow, words):
    driver = exercise("FUNCTION, CASES = 'f', [(1, 1), (2, 2)]", version=1)
    driver.press("check", code="def f(n): print(n); return n")
    _, starting = driver.log[0]
    clock, events = iter([0, 0, 1, 19 if late else 2]), []
    monkeypatch.setattr(commentary, "monotonic", lambda: next(clock))
    host.run(starting["run"]["task"], host.Outside(lambda e, _: events.append(json.loads(e))))
    cut = [event["text"] for event in events].index("2") + 1  # in the second case
    news = json.dumps(events[:cut] + [{"kind": "slow"}] * slow)
    request = driver.request("heard", "timeout", events=news) | {"state": starting["state"]}
    view = driver.send(request)
    assert words in view.status
    assert "loop" not in view.status
    assert view.texts(".text") == ["2"]


def test_the_task_is_stated_and_the_solution_can_be_withheld():
    settings = "FUNCTION, CASES, HINTS = 'f', [(1,)], ['Hm.']\nTASK = {'en': 'Do `it`.'}\n"
    driver = exercise(settings + "SHOW_SOLUTION = False", "secret = 1\nf = lambda: secret")
    assert driver.view.texts(".goal .prose") == ["Do it."]
    views = [driver.press(name) for name in ("hint", "hint", "shuffle", "check-order")]
    assert not any("secret" in json.dumps(view.frame) for view in views)
    assert not {"hint", "shuffle"} & dict(driver.offered()).keys()


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (
            "HINT = ['a']",
            "HINT is not a setting, and the file does not use it. Did you mean “HINTS”?",
        ),
        ("hints = ['a']", "“HINTS”"),
        ("def random_cases(chance): pass", "“random_case”"),
        ("TIMEOUT = 5", "TIMEOUT is not a setting"),
        ("def test_more(program): pass", "Add it to TESTS"),
        ("testMore = 1", "Add it to TESTS"),
        ("test_b = lambda p: 1; test_b.title = 'B'", "Add it to TESTS"),
        ("def _t(p): assert (p.f() == 1, 'no')", "can never fail"),
        ("def _t(p): p.f() == 1", "can never fail"),
        ("TESTS = [lambda program: 1]", "made with def"),
        ("PROMPTS = False", "PROMPTS is for a JUDGE"),
        ("import numpy", "Import numpy inside"),
        ("TESTS = []", "TESTS must list"),
        ("TESTS = [lambda: 1]", "TESTS must list"),
        ("TESTS = [lambda program: (yield)]", "TESTS must list"),
        ("SHOW_SOLUTION = 'no'", "True or False"),
        ("TASK = 3", "TASK must be"),
        ("GAME = 'nim'", "GAME is for a PLAYER"),
    ],
)
def test_a_slip_in_format_2_is_an_error_at_its_line(slip, words):
    with pytest.raises(host.CodeFault) as fault:
        exercise(f"FUNCTION, CASES = 'f', [(1,)]\n{slip}")
    assert words in host.Catalogue()(fault.value.cause)
    assert fault.value.line == 5


def test_a_test_that_another_would_replace_is_an_error():
    with pytest.raises(host.CodeFault, match="defined_twice") as fault:
        exercise("def t(p): assert p.a\ndef t(p): assert p.b\nTESTS = [t]")
    assert fault.value.line == 5


@pytest.mark.parametrize(
    "line",
    [
        "return program.f(3) == 3 * 0.1",
        "assert all(program.f(n) == n / 10 for n in range(9))",
        "assert program.f(3) == -0.3 or program.f(3) == 0.3",
        "assert program.f(3) in (0.3, -0.3)",
        "assert program.Box(program.f(3)) == program.Box(0.3)",
    ],
)
def test_the_usual_ways_to_compare_floats(line):
    code = "import dataclasses\nBox = dataclasses.make_dataclass('Box', ['x'])\nf = lambda n: n * "
    assert [passes(one_test(line), code + factor) for factor in ("0.1", "0.11")] == [True, False]


def test_a_comparison_that_gives_more_than_a_truth_is_left_alone():
    code = "class Row:\n def __eq__(self, other): return [other]"
    assert passes(one_test("assert (program.Row() == 3).pop() == 3"), code)


def test_only_a_comparison_that_had_to_hold_is_explained():
    view = one_test("assert all(program.x == n for n in (1, 2))").press("check", code="x = 1")
    assert view.texts(".failed pre")[1:] == ["2", "1"]
    view = one_test("assert program.x == 2 or program.x == 3").press("check", code="x = 1")
    assert view.texts(".failed pre")[1:] == []


def test_a_dataclass_with_no_equality_is_not_equal_by_its_fields():
    code = "import dataclasses\nBox = dataclasses.make_dataclass('Box', ['x'], eq=False)"
    assert not passes(one_test("assert program.Box(1.0) == program.Box(1.0)"), code)


@pytest.mark.parametrize("ending", ["print(f(int(input())))", "raise SystemExit(5)"])
def test_in_format_2_a_function_may_be_followed_by_a_script(ending):
    settings, code = "FUNCTION, CASES = 'f', [(2, 4)]", f"f = lambda n: n * n\n{ending}"
    assert [passes(exercise(settings, version=n), code) for n in (1, 2)] == [False, True]
    assert not passes(exercise(settings), "f = lambda n: n * n\nopen('no such file')")


def test_output_is_read_however_the_program_exits():
    driver = one_test("assert output_of(program.menu) == 'bye\\n' == output_of(program)")
    code = "def menu():\n print('bye')\n raise SystemExit(1)\nif __name__ == '__main__': menu()"
    assert passes(driver, code)


def test_clearing_the_screen_is_no_part_of_a_judged_programs_output():
    driver = exercise("JUDGE, CASES = True, [('', '1')]")
    assert passes(driver, "import os\nos.system('cls')\nprint(1)")


def test_the_authors_own_names_are_no_slips_and_format_1_only_gets_a_note():
    own = "CASE, _SPARE = (1,), 0\nFUNCTION, CASES = 'f', [CASE]\n"
    assert passes(exercise(own), "f = lambda: 1")
    driver = exercise(own + "TASK, TESTS, HINT = 'Do it.', [], 3\nGAME = 1\nprint(GAME)", version=1)
    assert driver.view.texts(".goal") == ["ExerciseWrite f."]
    notes = host.ignored_settings("exercises/e.py")
    assert [(note.cause.values["name"], note.line) for note in notes] == [("TESTS", 6), ("TASK", 6)]


SOLUTION = "def f():\n    # why\n    a = 1\n\n    b = '''x\n\n# y'''\n    return a + len(b)"


def place(driver, *starts):
    for start in starts:
        lines = [text.strip() for text in driver.view.texts(".pile button")]
        driver.press("place", next(n for n, line in enumerate(lines, 1) if line.startswith(start)))


def test_shuffled_lines_are_graded_as_code_so_any_order_that_works_is_right():
    driver = exercise("FUNCTION, CASES = 'f', [(7,)]", SOLUTION, version=1)
    for seed in range(60):
        pile = driver.press("shuffle", seed=seed, code="mine").texts(".pile button")
        assert [line.strip()[0] for line in pile] != list("dabr")
    assert len(pile) == 4
    place(driver, "def", "b", "return", "a")
    assert not driver.press("check-order").frame["done"]
    driver.press("raise", 4)
    assert driver.press("check-order").frame["done"]
    assert "mine" in driver.view.texts(".versions pre")
    assert len(driver.press("unplace", 1).texts(".pile button")) == 1


def test_many_tried_orders_do_not_push_the_readers_code_out():
    driver = exercise("FUNCTION, CASES = 'f', [(7,)]", "\n".join(f"{x} = 1" for x in "abcdef"))
    driver.press("shuffle", code="mine")
    place(driver, *"abcdef")
    for row in [*range(2, 7)] * 3:
        assert len(driver.press("raise", row).texts(".shuffled > p")) == 1
        view = driver.press("check-order")
        assert view.texts(".shuffled > p")[-1] == view.status
    assert view.texts(".version pre") == ["mine"]


def test_shuffled_lines_go_when_the_solution_has_changed():
    before = exercise("FUNCTION, CASES = 'f', [(7,)]", SOLUTION)
    before.press("shuffle")
    after = exercise("FUNCTION, CASES = 'f', [(7,)]", "def f():\n return 7")
    assert not after.restore(before).select(".shuffled")
