"""What the Sudoku lessons say of their figures, held against the figures."""

import pytest

from ninefold_site.lessons.fences import lift_fences, read_options
from support.courses import ROOT
from support.widgets import Driver


def figure(lesson, name):
    file = ROOT / "content" / "en" / f"{lesson}.md"
    for fence in lift_fences(file.read_text("utf-8"), ["sudoku", "backtracking"])[1]:
        options = {key: text for key, (text, _) in read_options(fence, file, None).items()}
        if options.pop("id") == name:
            return Driver(fence.kind, **options)
    raise LookupError(name)


def test_a_wrong_digit_that_clashes_with_nothing():
    driver = figure("checking-sudoku", "grid")
    driver.press("cell", "r1c3")
    assert "no clash" in driver.press("key", "4").status
    assert "r1c3 is wrong" in driver.press("hint").status


def test_the_figures_of_the_search():
    assert (
        figure("solving-sudoku", "small")
        .press("step", 26)
        .status.startswith("Take back the 2 in r1c2")
    )
    large = figure("solving-sudoku", "propagated").view
    assert large.texts(".comparison .count") == ["7,289", "5"]
    assert len(large.texts(".cell:not(.given)")) == 52
    two_ways = figure("solving-sudoku", "two-ways")
    assert len(two_ways.view.texts(".given")) == 77
    assert "several solutions" in two_ways.view.status


@pytest.mark.parametrize(
    ("name", "technique", "conclusion"),
    [
        ("six", "Hidden single. In box 1", "the only place left for 3 is r1c2."),
        ("box-seven", "Pointing. Every place for 7 in box 7", "remove 7 from r1c1, r2c1."),
        ("pair", "Naked pair. The cells r4c5, r4c9", "remove 4 from r4c1, r4c7."),
        ("x-wing", "X-wing. In row 2, row 8", "remove 1 from r3c6, r4c2, r7c2."),
    ],
)
def test_each_first_hint_is_the_technique_being_taught(name, technique, conclusion):
    driver = figure("sudoku-techniques", name)
    *_, drawn = (driver.press("hint").status for _ in range(3))
    assert drawn.startswith(technique)
    assert drawn.endswith(conclusion)


def test_one_step_of_56_needs_more_than_a_single():
    *steps, _ = figure("sudoku-techniques", "rated").press("path").texts(".sheet option")
    assert (len(steps), [step for step in steps if "single" not in step]) == (56, ["40. XY-wing"])
