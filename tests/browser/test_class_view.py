"""From a pupil's presses, through their file, to the teacher's table."""

import json

import pytest
from playwright.sync_api import expect

from support.access import violations
from support.class_course import DOUBLE, FIRST, ILLEGAL, LAST, LOOPING, SQUARE
from support.pupils import drop_files, progress_file, record
from support.widgets import HOSTILE


def hand_in(page, name, button):
    page.get_by_text("Hand in your work").click()
    page.get_by_label("Your name").fill(name)
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    return download.value


def test_a_pupil_hands_in_and_clears_and_the_teacher_sees_how_they_got_there(visit, class_site):
    reader = visit(class_site).open("one/")
    page, exercise = reader.page, reader.widget("#double")
    reader.widget("#sum").press("choose", 3).press("reset").press("choose", 2)
    exercise.press("hint").press("hide-help").run(SQUARE, "check").run(DOUBLE, "check")
    exercise.press("hint").press("hint")  # the solution, but only after solving it
    reader.widget("#safe").play("2")
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_event("load"):
        file = hand_in(page, " 王/小明 ", "Hand in and clear")
    assert file.suggested_filename == "王_小明.ninefold.json"
    assert page.evaluate("Object.keys(localStorage)") == []
    expect(page.get_by_label("Your name")).to_have_value("")

    page.get_by_role("link", name="Class view").click()
    drop_files(page, {"a.json": file.path().read_text("utf-8")})
    drop_files(page, {"cut.json": "{"})  # while the first still waits for Python
    expect(page.locator(".file-news")).to_contain_text("cut.json This is not a whole progress file")
    expect(page.locator(".marks tbody th")).to_have_text(["王/小明"])
    marks = ["Solved, saw the solution", "Solved, opened hints", "Tried"]
    expect(page.locator(".marks .unseen")).to_have_text(marks)
    wrong = ["5", "Known mistake: That squares it.", "The move 2"]
    expect(page.locator(".mistakes li > div")).to_contain_text(wrong)
    page.locator(".table-frame").focus()
    for key in "ArrowDown", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator(".pupil-work pre").first).to_have_text(DOUBLE)
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    row = '"王/小明","solved (solution)","solved (hints)","tried","untouched"'
    assert download.value.path().read_bytes().endswith(f"\r\n{row}\r\n".encode())
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbfname,")
    assert page.evaluate("Object.keys(localStorage)") == []

    page.locator(".saved-work input").set_input_files(file.path())  # it is still a progress file
    expect(page.locator(".saved-work [aria-live]")).to_contain_text("Items in the file: 3.")


@pytest.mark.full
def test_checking_again_and_a_round_robin(visit, class_site, tasks):
    page = visit(class_site).open("class-view/", until=None).page
    reading = "def double(n):\n    return n * int(open('factor.txt').read())"
    codes = {
        "ada": (reading, FIRST),
        "bo": (SQUARE, LAST),
        "cy": (SQUARE, LOOPING),
        HOSTILE: (SQUARE, ILLEGAL),
    }
    files = {
        f"{number}.json": progress_file(
            {
                "one#double": record(tasks["double"], code=double, done=True),
                "two#player": record(tasks["player"], code=player),
            },
            name,
        )
        for number, (name, (double, player)) in enumerate(codes.items())
    }
    drop_files(page, files)
    checking = page.locator("[data-job=checking]")
    page.get_by_label("Lessons").select_option(label="Lesson one")
    page.get_by_role("button", name="Check the code again").click()
    checking.get_by_role("button", name="Stop").click()
    expect(checking).to_contain_text("Stopped.")
    page.get_by_role("button", name="Check the code again").click()
    expect(checking).to_contain_text("checked: 4. Differing from their file, and marked ≠: 3.")
    expect(page.locator("tr:has(.differs) th")).to_have_text([HOSTILE, "bo", "cy"])

    page.locator("[data-action=round-robin]").click()
    expect(page.locator(".league tbody th")).to_have_text(["1 ada", "1 bo", f"3 {HOSTILE}", "3 cy"])
    expect(page.locator(".league td.forfeits")).to_have_text(["0", "0", "6", "6"])
    expect(page.locator("iframe")).to_have_count(0)
    assert violations(page, [("phone", "dark"), ("desktop", "light")]) == []
    page.locator(".league button").first.click()
    expect(page.locator(".pupil-work .still")).to_have_attribute("aria-label", "XXX----OO")
    page.locator(".pupil-work [data-action=rewind]").nth(1).click()
    expect(page.locator(".pupil-work .still")).to_have_attribute("aria-label", "XX-----OO")
    assert violations(page, [("phone", "light")]) == []


def test_a_renamed_lesson_keeps_its_links_and_its_work(visit, class_site, tasks):
    reader = visit(class_site).open("", until=None)
    page, saved = reader.page, json.dumps(record(tasks["sum"], ("choose", "2")))
    key = f"ninefold|{reader.server.prefix}|work|"
    page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [f"{key}first#sum", saved])
    page.goto(reader.server.url + "first/#widget=free&v=1&moves=15")
    expect(page.locator("#free [data-position]")).to_have_attribute("data-position", "X---O----")
    expect(page.locator("#sum [role=status]")).to_have_text("Right!")
    assert f"{key}first#sum" not in page.evaluate("Object.keys(localStorage)")
