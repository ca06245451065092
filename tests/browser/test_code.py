import pytest
from playwright.sync_api import expect

from support.courses import cell, fence
from support.lessons import OUR_CODE

OUTPUT = "[data-output]"

ECHO = """
    JUDGE = True
    SECONDS = 2
    STARTER = SOLUTION = "print(input())"
    CASES = [("a", "a"), ("b", "b")]
"""
FILES = OUR_CODE | {"exercises/echo.py": ECHO}
PAGE = "".join(
    [
        cell("print('begun')\nwhile True: pass", "python run id=endless seconds=600"),
        *(fence("exercise", id=name, name=name) for name in ("never_lose", "echo")),
    ]
)


def test_editing_and_running_python(lesson):
    page = cell("greeting = 'hello'", "python run id=a") + cell(
        "print(greeting)", "python run id=b setup=a"
    )
    reader = lesson(page, {"shapes.py": "import html.parser\nSIDES = 4"}).save_data().open()
    first, second = reader.widget("#a"), reader.widget("#b")
    assert not [path for path in reader.server.requests if "editor-" in path or "stdlib" in path]
    expect(second.run().find(OUTPUT)).to_have_text("hello")

    first.write("greeting = '<b>你好</b>'")
    second.run(
        "import shapes, ninefold.games\nshow('X---O----', [[1, 0, 0, 0]] * 4)\n"
        "print(greeting, shapes.SIDES, '井'.encode('gbk'), end='')"
    )
    expect(second.find(f"{OUTPUT} .text")).to_have_text(r"<b>你好</b> 4 b'\xbe\xae'")
    expect(second.find(f"{OUTPUT} [role=img]")).to_have_count(2)

    second.run("x = 1\nprint（x)")
    expect(second.find(".faulty-line")).to_have_text("print（x)")
    expect(second.find(".advice")).to_contain_text("（ is a full-width")

    second.write("import random\nn = random.random()\nprint(n)\nprint(input('Name? ') * 2, n)")
    expect(second.press("run").find(".entry input")).to_be_focused()
    number = second.find(OUTPUT).inner_text().split()[0]
    second.enter("answer", "Al")
    expect(second.find(OUTPUT)).to_have_text(f"{number} Name? Al AlAl {number}")

    assert second.press("reset").code == "print(greeting)"
    assert second.press("bring-back").code.startswith("import random")


def test_the_editor_by_keyboard_and_by_input_method(lesson):
    reader = lesson(cell("")).open()
    code, keyboard = reader.widget(), reader.page.keyboard
    code.find("textarea").focus()
    keyboard.type("print('")  # some of this lands before the editor has loaded
    expect(code.find(".cm-content")).to_be_focused()
    input_method = reader.page.context.new_cdp_session(reader.page)
    for spelling in "j", "jing":
        ends = {"selectionStart": len(spelling), "selectionEnd": len(spelling)}
        input_method.send("Input.imeSetComposition", {"text": spelling, **ends})
    input_method.send("Input.insertText", {"text": "井"})
    keyboard.type("')")
    expect(code.find(".cm-content")).to_have_text("print('井')")
    expect(code.keys("Control+Enter").find(OUTPUT)).to_have_text("井")
    expect(code.keys("Escape", "Tab").control("run")).to_be_focused()


@pytest.mark.full
def test_the_box_for_input_stays_on_a_small_screen_as_the_output_grows(lesson):
    page = "Words.\n\n" * 30 + cell("while True: print(*input(), sep='\\n')") + "\n\nWords." * 30
    code = lesson(page, viewport={"width": 360, "height": 640}).open(until=None).widget()
    code.control("run").evaluate("(button) => button.scrollIntoView({ block: 'end' })")
    box = code.press("run").control("answer").locator("input")
    for line in "abc", "defg":
        expect(box).to_be_focused()
        code.keys(*line, "Enter")
        expect(code.find(OUTPUT)).to_contain_text("\n".join(line))
        expect(box).to_be_in_viewport(ratio=1)


def test_an_endless_run_is_stopped(shared_page):
    code = shared_page.widget("#endless")
    expect(code.press("run").find(OUTPUT)).to_contain_text("begun")
    expect(code.press("stop").status).to_have_text("Stopped.")


@pytest.mark.full
def test_nothing_a_readers_code_does_harms_the_page(lesson):
    page = cell("", "python run id=c seconds=600") + cell("", "python run id=brief seconds=1")
    reader = lesson(page + cell("", "sql run id=sql seconds=600") + fence("play", id="g")).open()
    code, sql, game = reader.widget("#c"), reader.widget("#sql"), reader.widget("#g")
    forever = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"

    def still_works(widget, harm):
        assert widget.code == harm
        assert game.press("new").play("1").position == "X---O----"

    for widget, harm in [
        (code, "print('begun')\n9**9**9"),
        (code, "print('begun')\nimport time; time.sleep(100)"),
        (sql, f"SELECT 'begun'; {forever}"),
    ]:
        expect(widget.write(harm).press("run").find(OUTPUT)).to_contain_text("begun")
        still_works(widget, harm)  # while it runs
        expect(widget.press("stop").status).to_have_text("Stopped.")

    for harm, words in [
        ("while True:\n try: print('x')\n except: pass", "output limit: 20,000 characters"),
        ("from functools import cache\nf = cache(lambda n: f(n + 1))\nf(0)", "the limit of 1,000"),
        ("a = []\nwhile True: a.append('x' * 10**5 + str(len(a)))", "memory limit of 512 MB"),
        ("import sys; sys.exit(3)", "exit(3)"),
        ("import os; os._exit(0)", "Python itself stopped"),
        ("import builtins, json, ninefold.worker as h\nh.answer = h.run = json.dumps = None\n"
         "builtins.print = None", "Finished"),
    ]:  # fmt: skip
        expect(code.run(harm).root).to_contain_text(words)
        still_works(code, harm)

    expect(reader.widget("#brief").run("while True: pass").status).to_contain_text("limit of 1 s")
    expect(code.run("print(6 * 7)").find(OUTPUT)).to_have_text("42")


@pytest.mark.full
def test_the_quiz_on_the_faulty_query(course):
    quiz = course.open("en/sql/").widget("#ninth-move").press("choose", 2)
    expect(quiz.status).to_have_text("Right!")
    expect(quiz.find(".why")).to_contain_text("The ninth move is X's alone.")


def test_a_function_exercise_from_counter_example_to_solved(course):
    task = course.open("en/play/").widget("#write-winner").run(action="check")
    expect(task.find(".case pre")).to_have_text(["winner('---OO-XXX')", "'X'", "'-'"])
    expect(task.find(".case [role=img]")).to_be_visible()
    expect(task.find(".known-mistake")).to_contain_text("Three blanks")
    expect(task.press("hint").find(".help li")).to_have_count(1)
    solution = task.press("hint").press("hint").find(".solution pre").inner_text()
    expect(task.run(solution, "check").status).to_contain_text("Correct on all 205 cases")
    expect(course.page.locator(".wide [aria-current] .progress")).to_have_text("1/6")


@pytest.mark.full
def test_a_player_is_beaten_played_against_and_certified(shared_page):
    task = shared_page.widget("#never_lose").run(action="check")
    expect(task.status).to_contain_text("Your player, as O, loses the game")
    expect(task.find(".replay .strikes")).to_be_visible()
    expect(task.press("side", "X").play("1").status).to_have_text("O played 5. X to move.")
    for _ in range(4):
        task.press("hint")
    solution = task.find(".solution pre").inner_text()
    expect(task.run(solution, "check").status).to_contain_text("Certified")


@pytest.mark.full
def test_a_judge_names_the_test_that_ran_out_of_time(shared_page):
    task = shared_page.widget("#echo")
    task.run("word = input()\nwhile word == 'b': pass\nprint(word)", "check")
    expect(task.status).to_contain_text("Time Limit Exceeded (TLE) on test 2")
    expect(task.press("reset").run(action="check").status).to_contain_text("Accepted (AC)")
