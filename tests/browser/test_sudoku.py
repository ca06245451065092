import pytest
from playwright.sync_api import expect

from support.courses import fence
from support.reader import PHONE
from support.sudoku import POINTING, PUZZLE, SHIFTED, SMALL, SOLUTION, TWO_WAYS, for_the_judge

DIGITS = "cells => cells.map(cell => cell.querySelector('.digit')?.textContent ?? '.').join('')"
FITS = "document.documentElement.scrollWidth <= innerWidth"
PAGE = fence("sudoku", id="open") + fence("sudoku", id="files")


def cell(widget, name):
    return widget.find(f'[data-cell="{name}"]')


def open_file(widget, data):
    file = {"name": "grids.txt", "mimeType": "text/plain", "buffer": data}
    widget.control("file").set_input_files(file)


def expect_grid(widget, text, verdict):
    assert widget.settle().find("[data-cell]").evaluate_all(DIGITS) == text
    expect(widget.find("[data-verdict]")).to_have_attribute("data-verdict", verdict)


@pytest.mark.full
def test_typing_before_python_is_ready_loses_no_digit(lesson):
    reader = lesson(fence("sudoku", grid=PUZZLE[:27] + SOLUTION[27:])).open(until=None)
    sudoku, keyboard = reader.widget(), reader.page.keyboard
    cell(sudoku, "r1c1").click()
    for row in range(3):  # to and fro, without waiting for any answer
        for column in range(9)[:: -1 if row % 2 else 1]:
            if PUZZLE[9 * row + column] == ".":
                keyboard.press(SOLUTION[9 * row + column])
            keyboard.press("ArrowLeft" if row % 2 else "ArrowRight")
        keyboard.press("ArrowDown")
    expect_grid(sudoku, SOLUTION, "solved")
    expect(cell(sudoku, "r4c9")).to_be_focused()

    expect_grid(sudoku.press("reset"), PUZZLE[:27] + SOLUTION[27:], "unfinished")
    for at in (at for at in range(27) if PUZZLE[at] == "."):  # and as fast once it is ready
        cell(sudoku, f"r{at // 9 + 1}c{at % 9 + 1}").dispatch_event("click")
        keyboard.press(SOLUTION[at])
    expect_grid(sudoku, SOLUTION, "solved")


def test_clashes_marks_and_hints_on_a_phone(lesson):
    reader = lesson(fence("sudoku", grid=POINTING), **PHONE).open()
    sudoku = reader.widget()
    cell(sudoku, "r1c1").tap()
    sudoku.press("digit", 4)
    expect_grid(sudoku, "4" + POINTING[1:], "conflict")
    expect(sudoku.status).to_contain_text("4 is repeated in column 1: r1c1, r6c1.")
    sudoku.press("digit", 7).press("hint")
    expect(sudoku.status).to_have_text("The digit in r1c1 is wrong. Clear it first.")
    sudoku.press("digit", 0).press("pencil").keys("1", "7", "9")
    expect(cell(sudoku, "r1c1")).to_have_accessible_name(
        "Row 1, column 1, empty, pencil marks 1, 7, 9"
    )

    sudoku.control("hint").focus()
    for words in "Look at box 7", "Technique: Pointing", "remove 7 from r1c1, r2c1", "Step taken":
        expect(sudoku.keys("Enter").status).to_contain_text(words)
        expect(sudoku.control("hint")).to_be_focused()
    expect(sudoku.keys("h", "h", "h").status).to_contain_text("the only place left for 7 is r1c9")

    expect(sudoku.press("hide").control("hint")).to_be_focused()
    sudoku.press("path")
    sudoku.control("step", "on").focus()
    expect(sudoku.keys("Enter").status).to_contain_text("Hidden single")
    expect(sudoku.control("step", "on")).to_be_focused()
    for summary in sudoku.find("summary").all():
        summary.click()
    assert reader.page.evaluate(FITS)


def test_pasting_and_opening_files(shared_page):
    sudoku = shared_page.widget("#open")
    box = sudoku.find("textarea")
    shared_page.page.evaluate("text => navigator.clipboard.writeText(text)", for_the_judge(SHIFTED))
    cell(sudoku, "r5c5").click()
    sudoku.keys("ControlOrMeta+v")
    expect_grid(sudoku, SHIFTED, "conflict")
    expect(cell(sudoku, "r5c5")).to_be_focused()

    box.fill(PUZZLE[1:])
    sudoku.find("[data-action=paste] [type=submit]").click()
    expect(sudoku.find(".refusal")).to_have_text("Line 1 has 80 cells, not 81.")
    expect(box).to_have_value(PUZZLE[1:])
    expect_grid(sudoku, SHIFTED, "conflict")
    box.fill(f"{PUZZLE},{SOLUTION}")
    sudoku.find("[data-action=paste] [type=submit]").click()
    expect(sudoku.status).to_contain_text("The solution on line 1 was set aside.")
    expect_grid(sudoku, PUZZLE, "unfinished")

    open_file(sudoku, f"数独\r\n{SMALL}\r\n{TWO_WAYS}\r\n{SOLUTION}".encode("gbk"))
    expect(sudoku.status).to_contain_text("3 grids were read")
    expect_grid(sudoku, SMALL, "unfinished")
    sudoku.press("choose", "on").press("solutions")
    expect(sudoku.status).to_contain_text("differ in r4c6, r4c9, r5c6, r5c9")
    expect(sudoku.find(".solutions .sudoku-grid")).to_have_count(2)
    expect_grid(sudoku.enter("choose", "3"), SOLUTION, "solved")
    open_file(sudoku, b" " * 2_000_001)
    expect(sudoku.root).to_contain_text("2,000,000")
    expect_grid(sudoku, SOLUTION, "solved")


def test_the_browser_decodes_a_file_and_asks_for_the_encoding_when_it_cannot(shared_page):
    sudoku = shared_page.widget("#files")
    choice = sudoku.find("[data-encoding]")
    for grid, encoding in (SMALL, "utf-8-sig"), (PUZZLE, "utf-16"), (POINTING, "utf-32"):
        open_file(sudoku, f"數獨\n{grid}".encode(encoding))
        expect(sudoku.find(".given")).to_have_count(len(grid.replace(".", "")))
        expect_grid(sudoku, grid, "unfinished")
        expect(choice).to_have_count(0)
    open_file(sudoku, SMALL.replace("4", "４").encode("big5"))
    expect(sudoku.find(".refused")).to_be_visible()
    choice.focus()
    choice.select_option("big5")
    expect(sudoku.find("[data-cell]")).to_have_count(16)
    expect_grid(sudoku, SMALL, "unfinished")
    expect(choice).to_be_focused()


@pytest.mark.full
def test_a_new_puzzle_its_link_and_its_printed_page(lesson):
    reader = lesson(fence("sudoku", grid=PUZZLE)).open()
    sudoku = reader.widget()
    sudoku.find("summary", has_text="New puzzle").click()
    sudoku.choose("size", "6").press("new", "medium")
    expect(sudoku.status).to_contain_text("A new puzzle: medium")
    expect(sudoku.status).to_contain_text("exactly one solution")
    sudoku.keys("h", "h", "h", "h").press("link")
    text = sudoku.find("[data-cell]").evaluate_all(DIGITS)
    givens, link = sudoku.find(".given").count(), sudoku.find("[data-link]").input_value()
    assert len(text) == 36

    reader.page.goto("about:blank")
    reader.page.goto(link)
    expect(sudoku.find("[data-cell]")).to_have_count(36)
    expect_grid(sudoku, text, "unfinished")
    expect(sudoku.find(".given")).to_have_count(givens)

    reader.page.emulate_media(media="print")
    expect(sudoku.find("[data-cell]:visible")).to_have_count(36)
    expect(sudoku.find(":is(.control, summary, select, p):visible")).to_have_count(0)
    for aid in ".peer", "[aria-current]":
        expect(sudoku.find(aid).first).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_the_lesson_on_checking(course):
    course.open("en/checking-sudoku/")
    judge, fool = course.widget("#judge"), course.widget("#fool")
    box, sample = judge.find("textarea"), judge.find("textarea").input_value()
    judge.find("[type=submit]").click()
    expect(judge.find("[data-output]")).to_have_text("yes no")
    box.fill("1 2 3")
    judge.find("[type=submit]").click()
    expect(judge.find(".refusal")).to_have_text("Line 1 has 3 numbers, not 9.")
    expect(box).to_have_value("1 2 3")
    judge.press("reset")
    expect(box).to_have_value(sample)
    file = {"name": "in", "mimeType": "text/plain", "buffer": for_the_judge(SOLUTION).encode()}
    with course.page.expect_download() as download:
        judge.control("file").set_input_files(file)
    assert download.value.path().read_text() == "yes\n"

    first, second = cell(fool, "r1c1").inner_text(), cell(fool, "r1c2").inner_text()
    cell(fool, "r1c1").click()
    fool.keys(second)
    expect(fool.find("[data-challenge]")).to_have_attribute("data-challenge", "open")
    fool.keys("ArrowRight", first)
    expect(fool.find("[data-challenge]")).to_have_attribute("data-challenge", "met")


@pytest.mark.full
def test_the_lesson_on_search(course):
    course.open("en/solving-sudoku/")
    small, large = course.widget("#small"), course.widget("#propagated")
    expect(small.press("step", "on").status).to_have_text("Guess 2 in r1c2.")
    expect(small.keys("ArrowRight").status).to_have_text("Guess 3 in r1c4.")
    small.find("[type=range]").fill("35")
    small.settle().press("auto")
    expect(small.status).to_have_text("Every cell is filled: this is a solution.")
    expect(large.press("step", "last").find(".guesses b")).to_have_text("5")
    expect(large.press("propagate").press("step", "last").find(".guesses b")).to_have_text("7,289")
