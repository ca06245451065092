"""Lessons and puzzles on paper, as PDFs."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.access import violations
from support.class_course import FILES
from support.courses import cell, fence
from support.sweeps import EVERYTHING

LESSON = FILES["one.md"] + '\n??? question "Why?"\n    Because.\n'
# Writes a tiny mark at the top and the foot of each figure, to be found in the PDF.
MARK = """() => [...document.querySelectorAll("article :is(.widget, .highlight:not(.widget *))")]
  .filter((figure) => !figure.closest("details:not([open])"))
  .map((figure, number) => {
    figure.style.position = "relative";
    for (const edge of ["top", "bottom"]) {
      const mark = figure.appendChild(document.createElement("i"));
      mark.style.cssText = `position: absolute; left: 0; ${edge}: 0; font: 4px sans-serif`;
      mark.textContent = `@${edge}${number}@`;
    }
  }).length"""


def printed(page, size="A4"):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=size))).pages]


def open_sheet(reader, address):
    reader.open(address, until=None).page.wait_for_selector("html[data-sheet=ready]")
    return reader.page


def test_the_worksheet_the_answer_sheet_and_the_lesson_as_it_stands(lesson):
    files = FILES | {"one.md": LESSON, "course.toml": 'url = "https://example.org/c/"'}
    reader = lesson(None, files)
    page = open_sheet(reader, "one/?worksheet")
    blank = " ".join(" ".join(printed(page)).split())
    assert "Name Class and date https://example.org/c/one/" in blank
    assert "Two and two? 3 4 5 Write double . def double(n): return n".replace(
        " ", ""
    ) in blank.replace(" ", "")
    expect(page.locator(".sheet-head svg")).to_be_visible()
    assert not any(words in blank for words in ("Because", "2 * n", "You can edit", "Print"))
    page.get_by_role("link", name="Answer sheet").click()
    page.wait_for_selector("html[data-sheet=ready] .model-answer")
    answers = " ".join(printed(page))
    assert all(words in answers for words in ("Because", "2 * n", "There is one: 5."))
    assert not any("pyodide" in path for path in reader.server.requests)
    plain = " ".join(printed(reader.open("one/", until=None).page))
    assert "345" in "".join(plain.split())
    assert not any(words in plain for words in ("Because", "You can edit", "Choose an answer"))


def test_a_wide_table_and_long_code_are_printed_whole(lesson):
    table = "".join(f"|heading{n}" for n in range(15)) + "|\n" + "|-" * 15 + "|\n\n"
    reader = lesson(table + cell("\n".join(f"line_{n} = 0" for n in range(70))))
    for page in open_sheet(reader, "?worksheet"), reader.another_tab().open(until=None).page:
        sheets = printed(page)
        assert "heading14" in sheets[0]
        assert re.findall(r"line_(\d+)", " ".join(sheets)) == [str(n) for n in range(70)]
        assert all("line_" in sheet for sheet in sheets[1:])


@pytest.mark.full
def test_no_figure_of_our_course_is_cut_by_a_page_break(course, course_site):
    every = [page.parent.name for page in course_site.glob("en/*/index.html")]
    names = set(every) - {"class-view"} if EVERYTHING else ["checking-sudoku", "solving-sudoku"]
    for address in (f"en/{name}/?worksheet{kind}" for name in names for kind in ("", "=answers")):
        page = open_sheet(course, address)
        expect(page.locator(".sheet-head svg")).to_have_count(0)  # its address is not known
        count = page.evaluate(MARK)
        for size in "A4", "Letter":
            sheets = ["".join(text.split()) for text in printed(page, size)]
            for number in range(count):
                [sheet] = [text for text in sheets if f"@top{number}@" in text]
                assert f"@bottom{number}@" in sheet, (address, size, number)
    assert violations(page, [("phone", "dark"), ("desktop", "light")]) == []


@pytest.mark.full
def test_six_puzzles_fit_on_a_page_with_their_answers_on_the_next(lesson):
    reader = lesson(fence("sudoku")).open()
    sudoku, page = reader.widget(), reader.page
    sudoku.find("summary", has_text="New puzzle").click()
    sudoku.press("printing").press("sheet", "easy")
    for size in "A4", "Letter":
        titles = [re.search(".*Sudoku.*", text)[0] for text in printed(page, size)]
        assert titles == ["Sudoku, 9 × 9, easy", "Answers: Sudoku, 9 × 9, easy"]
    page.go_back()
    expect(sudoku.control("sheet", "easy")).to_be_focused()
