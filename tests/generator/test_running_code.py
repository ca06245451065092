"""`ninefold check` and "what does this print?", with Node and without."""

import base64
import json
import shutil
import sqlite3
from textwrap import dedent

import pytest

from ninefold_site.running import Trial, on_pyodide, run_trials
from ninefold_site.running.on_this_python import ABSENT
from ninefold_site.runtime.offer import CourseOffer
from ninefold_site.runtime.packages import Package
from support.courses import cell, fence, soup, write
from support.wheels import make_zip


@pytest.fixture
def no_node(monkeypatch):
    monkeypatch.setattr(on_pyodide, "OLDEST_NODE", 999)


@pytest.fixture(params=[pytest.param("Node", marks=pytest.mark.full), "no Node"])
def either(request):
    if request.param == "no Node":
        request.getfixturevalue("no_node")
    else:
        assert shutil.which("node"), "this needs Node 20 or newer"
    return request.param


def cells(*programs):
    return "".join(cell(program, "python run") for program in programs)


def events_of(code, offer, folder=""):
    task = json.dumps({"runner": "python", "code": code, "setup": {}})
    return run_trials([Trial(task, folder, 120)], offer)[0]


def test_what_would_fail_for_every_reader_fails_the_check(either, refusal, tmp_path):
    page = cells("import yaml", "import threading; threading.Thread().start()", "import tkinter")
    page += cells("rate = 1", "rate", "import asyncio; asyncio.run(asyncio.sleep(0))")
    write(tmp_path, {"index.md": page + cells("a = bytearray(700 * 2**20)")})
    lines = refusal("check .").splitlines()[:-1]
    causes = {"2": "No module named 'yaml'", "5": "no threads", "8": "needs a window"}
    causes |= {"14": "setup=", "17": "no event loop"} | (
        {"20": "512 MB"} if either == "Node" else {}
    )
    assert [line.split(":")[1] for line in lines] == list(causes)
    assert [
        cause for cause, line in zip(causes.values(), lines, strict=True) if cause not in line
    ] == []


READS = """
    import os, shutil, sqlite3, pathlib, helper, shared
    assert (helper.WHERE, shared.text()) == ("beside", "井")
    assert pathlib.Path("../top.txt").read_text("utf-8") == "井"
    os.rename("a.txt", "b.txt")
    shutil.copy("b.txt", "c.txt")
    with open("d.txt", "a") as file: file.write("!")
    open("e.txt", "w").close()
    assert [open(name + ".txt").read() for name in "cde"] == ["A", "D!", ""]
    assert sqlite3.connect("m.db").execute("SELECT * FROM t").fetchall() == [(9,)]
    assert "import os" in open(__file__, encoding="utf-8").read()
    input()
    1 / 0
"""


def test_code_has_the_courses_files_and_changes_none(either, command, tmp_path):
    shared = "# coding: gbk\nimport os\nNAME = '井'\n"
    shared += (
        "def text(): return open(os.path.dirname(__file__) + '/top.txt', encoding='utf-8').read()"
    )
    files = {"index.md": "# Home", "unit/a.md": cells(dedent(READS)), "top.txt": "井"}
    files |= {"shared.py": shared, "unit/shared/x.txt": "", "unit/helper.py": "WHERE = 'beside'"}
    write(tmp_path, files | {f"unit/{name}.txt": name.upper() for name in "ade"})
    database = sqlite3.connect(tmp_path / "unit/m.db")
    database.executescript("CREATE TABLE t(a); INSERT INTO t VALUES (9)")
    database.close()
    out, err = command("check .")
    assert out.endswith("1 cell: no problems.\n")
    assert ("approximate" in err) == (either == "no Node")
    assert [(tmp_path / f"unit/{name}.txt").read_text() for name in "ade"] == ["A", "D", "E"]


def test_an_exercise_is_tried_in_the_folder_of_each_lesson(no_node, refusal, tmp_path):
    exercise = """
        FUNCTION, CASES, STARTER = "f", [("A",)], ""
        SOLUTION = "f = lambda: open('a.txt').read()"
    """
    lessons = {f"{name}/a.md": fence("exercise", name="e") for name in ("one", "two")}
    write(tmp_path, lessons | {"exercises/e.py": exercise, "one/a.txt": "A", "two/a.txt": "B"})
    assert "the solution does not pass" in (said := refusal("check ."))
    assert ("'B'" in said, "1 problem" in said) == (True, True)


SPOILS = """
    import os, shutil, shop
    def main():
        shop.STOCK -= 1
        os.rename("data", "moved")
        os.makedirs("made/deep")
        with open("marks.txt", "a") as file: file.write("!")
        print(open("marks.txt").read(), os.listdir("moved"), open("moved/a.txt").read(), shop.STOCK)
        shutil.rmtree("moved")
    main()
"""
SPOILED = "M! ['a.txt'] A 2\n"
WRITES = "def f(n):\n    open('out.txt', 'w').close()\n    return n"
FILE_EXERCISES = {
    "judged": f"JUDGE, CASES, SOLUTION = True, [('', {SPOILED!r})] * 3, {SPOILS!r}",
    "tested": f"""
        SOLUTION = {SPOILS!r}
        def t(p): assert output_of(p) == {SPOILED!r}
        def u(p): assert p.shop.STOCK == 2 and open("marks.txt").read() == "M!"
        TESTS = [t, u, t]
    """,
    "left_by_the_solution": f"""
        FUNCTION, SOLUTION, random_case = "f", {WRITES!r}, lambda chance: 1
        def t(p): assert p.f(1) and open("out.txt")
        TESTS, MISTAKES = [t], [("f = lambda n: n", "It writes nothing.")]
    """,
    "made_by_the_test": """
        SOLUTION = "print(open('in.txt').read())"
        def t(p):
            with open("in.txt", "w") as file: file.write("I")
            assert output_of(p) == "I\\n"
        TESTS = [t]
    """,
}


@pytest.mark.full
def test_each_program_of_a_check_starts_from_the_courses_own_files(either, command, tmp_path):
    head = "from ninefold import output_of\nFORMAT = 2\nSTARTER = ''\n"
    files = {f"exercises/{name}.py": head + dedent(text) for name, text in FILE_EXERCISES.items()}
    files |= {"index.md": "# Home", "marks.txt": "M", "data/a.txt": "A", "shop.py": "STOCK = 3"}
    write(tmp_path, files)
    assert command("check .").out.endswith("4 exercises: no problems.\n")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("def random_case(chance): return 1", "one string, not 1"),
        ("def random_case(chance): chance.randInt()", "AttributeError"),
        ("def random_case(): pass", "takes 0 positional arguments"),
        ("def t(program): assert program.x == 2\nTESTS = [t]", "expected: '2'"),
    ],
)
def test_an_authors_fault_is_reported_at_its_own_line(no_node, refusal, tmp_path, settings, words):
    head = "FORMAT = 2\nJUDGE, CASES, STARTER, SOLUTION = True, [('', '')], '', 'x = 1'\n"
    write(tmp_path, {"index.md": "# Home", "exercises/e.py": head + settings})
    problem, _ = refusal("check .").splitlines()
    assert ("e.py:3: " in problem, words in problem) == (True, True), problem


def test_a_bad_package_is_reported_once_and_not_at_each_import(refusal, tmp_path):
    write(tmp_path, {"index.md": cells("import pkg"), "course.toml": 'packages = ["pkg=1"]'})
    problem, _ = refusal("check .").splitlines()
    assert "course.toml:1: Package 'pkg=1'" in problem


def test_format_1_gets_a_note_that_stops_no_strict_build(command, tmp_path):
    exercise = "FUNCTION, CASES, STARTER, SOLUTION = 'f', [(1,)], '', ''\nTASK = 'Do it.'"
    write(tmp_path, {"index.md": "# Home", "exercises/e.py": exercise})
    assert "e.py:2: note: TASK has no effect in format 1" in command("build . --strict").err


def test_the_build_runs_a_quizs_code_and_again_when_its_file_changes(either, command, tmp_path):
    page = "```quiz\ncode:\n  for line in open('n.txt'):\n      print(int(line) / 2)\n```"
    for numbers, printed in ("1\n2", "0.5\n1.0\n"), ("70", "35.0\n"):
        write(tmp_path, {"index.md": page, "n.txt": numbers})
        said = command("build . --strict").err
        assert ("this computer's Python" in said) == (either == "no Node")
        quiz = soup(tmp_path / "_site/index.html").select_one("[data-widget]")
        assert json.loads(quiz["data-options"])["printed"] == printed
        assert printed.strip() not in quiz.text


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("1 / 0", "it fails: ZeroDivisionError"),
        ("print(1); input()", "it asks for input"),
        ("1 + 1", "it prints nothing"),
        ("print({'a', 'b'})", "it prints something different each time"),
        ("print(set('abcdefghijkl'))", "it prints something different each time"),
    ],
)
@pytest.mark.full
def test_code_with_no_one_answer_stops_the_build(no_node, refusal, tmp_path, code, words):
    write(tmp_path, {"index.md": fence("quiz", question="?", code=code)})
    assert f"index.md:3: code: {words}" in refusal("build .")


def host_package(folder, name, *imports):
    archive = make_zip(folder / f"{name}.zip", {})
    return Package(name, "1", "", "", imports, (), archive, b"")


def test_plt_show_shows_each_figure_of_real_matplotlib(no_node, tmp_path):
    needs = "matplotlib mpl_toolkits numpy PIL cycler dateutil kiwisolver packaging pyparsing"
    needs += " fontTools contourpy six"
    offer = CourseOffer({}, {}, [host_package(tmp_path, "matplotlib", *needs.split())])
    code = "import matplotlib.pyplot as plt\nplt.plot([1, 4, 9]); plt.figure(); plt.bar('a', 1)\n"
    events = events_of(code + "plt.show(); print('then'); plt.show()", offer)
    assert [event["kind"] for event in events][:5] == ["picture", "picture", "text", "text", "done"]
    first, second = (base64.b64decode(event["text"].partition(",")[2]) for event in events[:2])
    assert first[:4] == second[:4] == b"\x89PNG"
    assert first != second


def test_without_node_a_package_that_this_python_lacks_is_not_tried(no_node, tmp_path):
    offer = CourseOffer({}, {}, [host_package(tmp_path, "rare", "rare_bird")])
    assert events_of("import rare_bird", offer)[0] == {"kind": "untried", "text": "rare_bird"}


@pytest.mark.full
def test_the_modules_that_are_called_absent_are_those_that_pyodide_lacks():
    code = "import sys, importlib.util as u\n"
    code += f"print(*(m for m in {{*sys.stdlib_module_names, *{ABSENT}}} if not u.find_spec(m)))"
    events = events_of(code, CourseOffer({}, {}, ()))
    lacking = set("".join(event.get("text", "") for event in events).split())
    private = {name for name in lacking - set(ABSENT) if name.startswith("_")}
    assert lacking - private - {"nt"} == set(ABSENT)
