"""What every widget owes to a worksheet, and every task to the class view."""

from random import Random

import pytest

from ninefold import host
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.sudoku.checking import fools_boxes_only
from ninefold.sudoku.grid import Grid
from ninefold.ui.controls import Ui
from ninefold.ui.history import History
from ninefold.ui.markup import join
from ninefold.widgets import widget_class
from support.courses import soup, use_code
from support.sudoku import PUZZLE, SOLUTION
from support.widgets import CASES, COURSE, Driver


@pytest.fixture(autouse=True)
def _course():
    use_code(COURSE)


def papers(kind, **options):
    return [soup(html) for html in host.draw_papers(kind, "it", "en", options)]


def digits(page):
    return "".join(cell.text or "." for cell in page.select(".cell"))


@pytest.mark.parametrize(("kind", "options"), CASES, ids=str)
def test_paper_has_no_field_and_a_task_can_be_shown_to_a_teacher(kind, options):
    for paper in papers(kind, **options):
        assert not paper.select(
            "textarea, select, b:not([class], button *, .chips *), [role=status]"
        )
    driver, chance = Driver(kind, **options), Random(0)
    if driver.view.frame["done"] is None:
        return
    widget, ui = widget_class(kind)(Options(options)), Ui(Catalogue(), "it")
    assert widget.task_title(ui)
    for _ in range(12):
        frame = driver.press_at_random(chance).frame
        state = History.from_json(widget, frame["state"]).now
        work = soup(widget.work(state, finish(widget.study(state)), 0, ui))
        actions = {one["data-action"] for one in work.select("[data-action]:not([inert] *)")}
        assert work.text
        assert actions <= {"rewind"}
        assert all(join(widget.wrong_answer(one, ui)) for one in frame["difficulties"]["wrong"])


def test_a_quiz_has_its_choices_and_only_the_answer_sheet_has_the_answer():
    blank, filled = papers("quiz", question="?", choices="- a\n- b\n- c", answers="a\nc", why="So.")
    assert [item.text for item in blank.select("li")] == ["a", "b", "c"]
    assert [item.text for item in filled.select("li")] == ["✓a", "b", "✓c"]
    assert ("So." in blank.text, "So." in filled.text) == (False, True)


def test_an_exercise_has_room_to_write_and_a_withheld_solution_stays_withheld():
    blank, filled = papers("exercise", name="f")
    assert blank.select(".writing-room")
    assert ("[::-1]" in blank.text, "[::-1]" in filled.text) == (False, True)
    use_code({"exercises/f.py": COURSE["exercises/f.py"] + "\nFORMAT = 2\nSHOW_SOLUTION = False"})
    assert "[::-1]" not in papers("exercise", name="f")[1].text


def test_boards_trees_and_grids_are_blank_and_then_filled_in():
    blank, filled = papers("play", moves="1", challenge="safe-moves")
    assert (blank.select(".flag"), filled.select_one(".model-answer").text) == (
        [],
        "There is one: 5.",
    )
    blank, filled = papers("search", game="tree", leaves="[[3,12,8],[2,4,6]]", method="minimax")
    assert [[one.text for one in page.select(".shape .worth")] for page in (blank, filled)] == [
        ["", "", ""],
        ["3", "3", "2"],
    ]
    blank, filled = papers("game-tree", moves="1528")
    assert (len(blank.select(".node")), blank.select(".node .value")) == (
        1 + 5,
        [],
    )  # X wins at once
    assert [filled.text, *(one.text for one in papers("game-tree"))] == [""] * 3  # the first view
    assert list(map(digits, papers("sudoku", grid=PUZZLE))) == [PUZZLE, SOLUTION]
    _, example = papers("sudoku", grid=SOLUTION, challenge="boxes-only")
    assert fools_boxes_only(Grid.from_text(digits(example)))


def test_a_sheet_of_puzzles_has_its_answers_on_their_own_pages_and_leaves_the_grid():
    sudoku = Driver("sudoku", grid=PUZZLE)
    for press in [("printing",), ("size", 4), ("sheet-count", 6), ("per-page", 4)]:
        sudoku.press(*press)
    pages = soup(sudoku.press("sheet", "easy").frame["printout"]).select("section")
    grids = [list(map(digits, page.select("figure"))) for page in pages]
    assert list(map(len, grids)) == [4, 2, 6]
    assert pages[2].h2.text == "Answers: Sudoku, 4 × 4, easy"
    for puzzle, answer in zip(grids[0] + grids[1], grids[2], strict=True):
        assert all(given in (".", digit) for given, digit in zip(puzzle, answer, strict=True))
        assert all(
            sorted(answer[at : at + 4]) == sorted(answer[at // 4 :: 4]) == [*"1234"]
            for at in (0, 4, 8, 12)
        )
    assert sudoku.state["now"]["grid"] == PUZZLE
