import pytest

from ninefold.host import judge
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal
from ninefold.practice.judges import a016
from ninefold.sudoku.checking import boxes_only_verdict

DIGITS = "123456789"


def written(rows):
    return "".join(" ".join(row) + "\n" for row in rows)


def shifted(shifts):
    return written(DIGITS[shift:] + DIGITS[:shift] for shift in shifts)


GOOD = shifted([0, 3, 6, 1, 4, 7, 2, 5, 8])
BAD_BOXES = shifted(range(9))
BAD_LINES = written(["123" * 3, "456" * 3, "789" * 3] * 3)


def test_one_answer_a_line():
    assert judge("a016", f"{BAD_BOXES}\n{GOOD}\n{BAD_LINES}") == "no\nyes\nno\n"
    assert judge("a016", "") == ""


@pytest.mark.parametrize(
    "source",
    [
        GOOD + GOOD,
        f"\n\n{GOOD}\n\n\n{GOOD}".rstrip(),
        (GOOD + GOOD).replace("\n", " "),
        (GOOD + GOOD).replace("\n", "\n\n"),
        f"\ufeff{GOOD}\n{GOOD}".replace("\n", " \r\n"),
    ],
    ids=["no gap", "wide gaps", "one line", "double spacing", "windows"],
)
def test_spacing_does_not_matter(source):
    assert judge("a016", source) == "yes\nyes\n"


def test_the_boxes_only_checker_can_stand_in():
    assert finish(a016.answering(BAD_BOXES + BAD_LINES, boxes_only_verdict)) == "no\nyes\n"


REFUSALS = {
    "Line 1 holds “10”": "10" + GOOD[1:],
    "Line 10 holds “0”": GOOD + "0" + GOOD[1:],
    "Line 1 has 8 numbers, not 9": GOOD[2:],
    "starts on line 11 has 8 rows, not 9": f"{GOOD}\n{GOOD[18:]}\n{GOOD}",
    "starts on line 10 has 1 row, not 9": GOOD + GOOD[:18],
}


@pytest.mark.parametrize("message", REFUSALS)
def test_bad_input_is_refused_at_its_line(message):
    with pytest.raises(Refusal) as refusal:
        judge("a016", REFUSALS[message])
    assert message in Catalogue()(refusal.value.reason)
