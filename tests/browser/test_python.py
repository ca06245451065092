"""A cell behaves as `python main.py` would, in browsers that can wait and in those that cannot."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.courses import cell
from support.reader import OFFLINE, without_jspi
from support.sweeps import EVERYTHING

OUTPUT = "[data-output]"
CASES = json.loads(Path(__file__).with_name("cells.json").read_bytes())
BESIDE = {name: text for case in CASES for name, text in case.get("files", {}).items()}
PAGE = cell("", "python run id=c") + cell("rate = 3", "python run id=other")
FILES = BESIDE | {"unused.csv": "1\n", "data/页 1#.svg": "<svg/>"}

both_kinds = pytest.mark.parametrize("waits", [True, False], ids=["waits", "replays"])


@pytest.fixture
def code(shared_page):
    return shared_page.widget("#c")


def opened(lesson, waits, page=PAGE, files=FILES, **options):
    reader = lesson(page, files, **options)
    if not waits:
        without_jspi(reader)
    return reader.open()


def run_case(code, case):
    code.write(case["code"]).press("run")
    for _ in range(case.get("echo", 0)):
        expect(code.status).to_contain_text("waiting for your input")
        word = re.findall(r"Type (\S+):", code.find(OUTPUT).inner_text())[-1]
        if "waited" in case["output"]:
            code.root.page.wait_for_timeout(1000)  # the case is about time that passes
        code.enter("answer", word)
    expect(code.control("stop")).to_be_disabled()
    text = code.find(OUTPUT).inner_text()
    assert [part for part in case["output"] if part not in text] == [], text
    assert [part for part in case.get("absent", []) if part in text] == []
    if case.get("picture"):
        code.root.page.wait_for_function(
            "i => i.naturalWidth", arg=code.find("img").element_handle()
        )


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_an_ordinary_program(code, case):
    run_case(code, case)


def depends_on_waiting(case):
    """Without JSPI, input is replayed and the stack is smaller."""
    return "echo" in case or "files" in case or "recursion" in case["name"]


@pytest.mark.full
def test_ordinary_programs_where_the_browser_cannot_wait(lesson):
    code = opened(lesson, waits=False).widget("#c")
    for case in CASES if EVERYTHING else filter(depends_on_waiting, CASES):
        run_case(code, case)


CHANCE = """
import datetime, os, random, secrets, time, uuid
def mix():
    return (secrets.token_hex(4), random.random(), random.Random().random(), uuid.uuid4().hex,
            os.urandom(2), hash("a"), list(set("abcdefgh")), time.time(), time.monotonic(),
            str(datetime.datetime.now()))
seen = []
for _ in range(2):
    seen.append(mix())
    print(seen[-1], object())
    time.sleep(0.2)
    input()
print("again", *seen, seen[0][-2] + 0.2 <= seen[1][-2] <= time.monotonic())
"""


@both_kinds
@pytest.mark.full
def test_input_never_changes_the_past_and_keys_typed_early_are_kept(lesson, waits):
    reader = opened(lesson, waits)
    code, keyboard = reader.widget("#c"), reader.page.keyboard
    expect(code.write(CHANCE).press("run").find(".entry input")).to_be_focused()
    keyboard.type("one\ntwo\n")
    expect(code.status).to_have_text("Finished.")
    first, one, second, two, again = code.find(OUTPUT).inner_text().splitlines()
    seen = [line.partition(" <object")[0] for line in (first, second)]
    assert (one, two, again) == ("one", "two", f"again {seen[0]} {seen[1]} True")

    code.write("while True:\n    try: input('? ')\n    except BaseException: pass").press("run")
    expect(code.find(".entry input")).to_be_focused()
    keyboard.type("a\nhalf")
    expect(code.find(OUTPUT)).to_have_text("? a ?")
    expect(code.find(".entry input")).to_have_value("half")
    expect(code.press("stop").status).to_have_text("Stopped.")


@pytest.mark.full
@both_kinds
def test_waiting_for_input_and_sleeping_again_use_none_of_the_time_limit(lesson, waits):
    program = "import time\nfor _ in range(3): time.sleep(1.2); input()\nprint('end')"
    reader = opened(lesson, waits, cell(program, "python run id=c seconds=3"))
    code = reader.widget("#c").press("run")
    for pause in 3500, 0, 0:
        expect(code.status).to_contain_text("waiting for your input")
        reader.page.wait_for_timeout(pause)  # longer than the limit
        before = code.find(".typed").count()
        expect(code.enter("answer", "x").find(".typed")).to_have_count(before + 1)
    expect(code.status).to_have_text("Finished.")


@pytest.mark.full
def test_a_replay_that_goes_differently_says_so(lesson):
    code = opened(lesson, waits=False).widget("#c")
    # More readings than are recorded.
    code.write("import os\nfor _ in range(500_100): n = os.urandom(8)\ninput(n)").press("run")
    expect(code.status).to_contain_text("waiting for your input")
    expect(code.enter("answer", "x").status).to_contain_text("it went differently")


@pytest.mark.full
@both_kinds
def test_a_file_is_fetched_only_when_it_is_opened_and_then_works_offline(lesson, waits):
    reader = opened(lesson, waits, **OFFLINE)
    code = reader.widget("#c")
    expect(reader.page.locator("html")).to_have_attribute("data-offline", "ready")
    look = "import os\nprint(os.path.getsize('unused.csv'), open('data/页 1#.svg').read())"
    expect(code.run(look).find(OUTPUT)).to_have_text("2 <svg/>")
    assert not [path for path in reader.server.requests if ".csv" in path]
    reader.excused += ["Failed to load", "ERR_"]
    reader.server.gone = True
    expect(code.run(look + "\n1").find(OUTPUT)).to_have_text("2 <svg/> 1")
    caught = "try: open('unused.csv')\nexcept BaseException: print('carried on')"
    expect(code.run(caught).status).to_contain_text("unused.csv could not be loaded")
    expect(code.find(OUTPUT)).to_be_empty()


@pytest.mark.full
@pytest.mark.parametrize(
    ("program", "advice"),
    [
        ("import threading; threading.Thread().start()", "no threads"),
        ("import asyncio; asyncio.run(asyncio.sleep(0))", "no event loop"),
        ("await 1", "no event loop"),
        ("import zoneinfo; zoneinfo.ZoneInfo('Asia/Taipei')", "no time zones"),
        ("import subprocess; subprocess.run('ls')", "other processes"),
        ("import multiprocessing; multiprocessing.Pool()", "other processes"),
        ("import socket; socket.socket()", "no network"),
        ("import tkinter", "needs a window"),
        ("import os; os.system('ls')", "other processes"),
        ("import shelve; shelve.open('s')", "lacks this part"),
        ("len(range(10**10))", "32-bit"),
        ("import turtle; turtle.onkey(print, 'a')", "cannot react to keys"),
        ("print(rate)", "rate is set in another cell"),
        ("class A:\n def __repr__(self): return repr(self)\nA()", "went too deep"),
        ("class A:\n def __setattr__(s, n, v): s.x = v\nA().x = 1", "went too deep"),
        ("class A:\n def __getattr__(s, n): return s.x\nA().x", "went too deep|limit of 1,000"),
        ("class A:\n def __call__(s): s()\nA()()", "went too deep"),
        ("class A:\n def __eq__(s, o): return s == o\nA() == 1", "went too deep"),
        ("class A:\n def __add__(s, o): return s + o\nA() + 1", "went too deep"),
        ("def f(n): return max(f(k) for k in [n])\nf(0)", "went too deep|limit of 1,000"),
    ],
)
def test_advice_names_what_the_browser_lacks(code, program, advice):
    expect(code.run(program).find(".advice")).to_contain_text(re.compile(advice))


@pytest.mark.full
def test_getpass_clearing_the_screen_and_pasted_lines(code):
    program = "import os, getpass\nprint('old'); os.system('clear')\n"
    code.write(program + "print([input(), getpass.getpass(), input()])").press("run")
    expect(code.find(".entry input")).to_be_focused()
    code.root.page.evaluate("navigator.clipboard.writeText('1\\r\\n2\\n3')")
    code.keys("0", "ControlOrMeta+v", "4", "Enter")
    expect(code.find(OUTPUT)).to_contain_text("['01', '2', '34']")
    expect(code.find(OUTPUT)).not_to_contain_text("old")


@pytest.mark.full
def test_a_question_leaves_the_focus_with_a_reader_who_is_typing_code(code):
    code.write("import time; time.sleep(3); input()").keys("Control+Enter").keys("#")
    expect(code.status).to_contain_text("waiting for your input")
    expect(code.find(".cm-content")).to_be_focused()
    expect(code.press("stop").status).to_have_text("Stopped.")


def test_recursion_goes_to_the_usual_depth_through_a_cache_too(code):
    code.run(
        "from functools import lru_cache\n"
        "@lru_cache(None)\ndef f(n): return n and 1 + f(n - 1)\n"
        "def fill(x, y):\n"
        "    if 0 <= x < 30 and 0 <= y < 30 and (x, y) not in seen:\n"
        "        seen.add((x, y))\n"
        "        for a, b in (1, 0), (-1, 0), (0, 1), (0, -1): fill(x + a, y + b)\n"
        "seen = set(); fill(0, 0)\n"
        "print(f(990), f.cache_info().misses, len(seen))\nf(2100)"
    )
    expect(code.find(f"{OUTPUT} .text")).to_have_text("990 991 900")
    expect(code.find(".advice")).to_contain_text("limit of 1,000")


@pytest.mark.full
def test_a_picture_runs_no_script_and_is_not_saved(lesson):
    reader = lesson(cell("", "python run id=c")).open()
    hostile = (
        "<svg width='9' height='9' onload='console.error(1)'><script>console.error(2)</script>"
    )
    code = reader.widget().run(f'show("{hostile}" + "<g/>" * 50_000 + "</svg>")')
    reader.page.wait_for_function("i => i.naturalWidth == 9", arg=code.find("img").element_handle())
    assert reader.page.evaluate("JSON.stringify(localStorage).length") < 30_000
    expect(reader.open().widget().find(OUTPUT)).to_have_text(
        "Run the code again to see this picture."
    )
