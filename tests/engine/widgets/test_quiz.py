import pytest

from ninefold.options import BadOption
from ninefold.widgets.quiz.choices import named_choice, read_choices
from support.widgets import Driver


def quiz(question="Is the sky blue?", answer="Yes", choices="- Yes\n- No", **more):
    return Driver("quiz", question=question, answer=answer, choices=choices, **more)


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("[1, 23]", ["[1,23]", "[ 1 , 23 ]", "［１，２３］"], ["[12, 3]", "[123]", "1, 23"]),
        ("[1, 234]", ["[1,234]"], ["[1234]"]),
        (
            "1,440",
            [
                "1440",
                "1 440",
                "1，440",
                "1440.",
                "1440 games",
                "1,440 such games",
                "1440局",
                "1440 局",
            ],
            ["14,40", "144,0", "1.440", "-1440", "1440k", "not 1440", "1440 or 1441"],
        ),
        (
            "2",
            ["2 cells", "2个"],
            ["2 pairs", "2多", "2 million", "2 or more", "2x", "2%", "2万", "2个以上", "2 2", "22"],
        ),
        ("5 cm", ["5cm", "5 CM"], ["5", "5 km", "50 cm"]),
        ("−1", ["-1"], ["1"]),
        ("about 255,168", ["About 255168"], ["about 25,5168"]),
        ("1, 5, 9", ["1 5 9", "1、5、9"], ["159", "15, 9"]),
        ("`a, bc`", ["A BC", "abc"], ["ab, c"]),
    ],
)
def test_a_prediction_is_right_however_it_is_spaced_but_never_with_other_numbers(
    answer, right, wrong
):
    driver = quiz("How many such games or cells? 有多少局？", answer, choices="")
    verdicts = {text: driver.press("predict", text).status == "Right!" for text in right + wrong}
    assert [text for text, is_right in verdicts.items() if is_right] == right


@pytest.mark.parametrize("unclear", ["two", "两个", "2 pairs", "there are 2", "3 swaps"])
def test_words_that_might_mean_the_number_are_not_marked(unclear):
    view = quiz("How few cells?", "2", choices="", why="Because.").press("predict", unclear)
    assert (view.refusal, view.texts(".why")) == ("Type just a number, in digits.", [""])


@pytest.mark.parametrize(
    ("edit", "shown"),
    [
        ({"why": "Scattering."}, ["✗No"]),
        ({"question": "Is the sky blue ?"}, ["✗No"]),
        ({"choices": "- No\n- Maybe\n- Yes"}, ["✗No"]),
        ({"choices": "- Yes\n- No."}, ["✗No."]),
        ({"answer": "No"}, ["✓No"]),
        ({"choices": "- Yes\n- At night"}, []),
        ({"question": "Can pigs swim?"}, []),
        ({"choices": ""}, []),
    ],
)
def test_an_answer_outlasts_only_edits_that_leave_it_an_answer_to_that_question(edit, shown):
    answered = quiz()
    answered.press("choose", 2)
    view = quiz(**edit).restore(answered)
    assert view.texts("[aria-pressed=true]") == shown
    assert view.frame.get("set_aside", False) == (not shown)


def test_a_question_about_another_number_is_another_question():
    answered = quiz("Is 7 a prime number?")
    answered.press("choose", 1)
    assert not quiz("Is 11 a prime number?").restore(answered).select(".right")


def test_an_answer_holds_in_a_translation():
    english, chinese = quiz(), quiz("天是蓝的吗？", "是", "- 是\n- 否")
    english.press("choose", 1)
    assert chinese.restore(english, english).texts("[aria-pressed=true]") == ["✓是"]


def test_a_quiz_says_why_once_it_is_answered():
    driver = Driver("quiz", question="?", answer="1,440", why="Because.")
    assert driver.view.texts(".why") == [""]
    assert driver.press("predict", "１４４０ ").status == "Right!"
    view = driver.press("predict", "1441")
    assert (view.status, view.texts(".why")) == ("Not quite. The answer is: 1,440", ["Because."])


def test_a_quizs_answer_must_be_among_its_choices():
    with pytest.raises(BadOption, match="not_a_choice"):
        Driver("quiz", question="?", choices="- yes\n- no", answer="maybe")


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("  a\n    b\n\n  c", ["a", "b", "c"]),
        ("  - a\n\n    - b\n  c", ["a", "b", "c"]),
        ("  - a\n    runs on\n\n  - b", ["a\nruns on", "b"]),
        ("- ```\n  if x:\n\n      - y\n  ```\n- b", ["```\nif x:\n\n    - y\n```", "b"]),
    ],
)
def test_a_choice_runs_on_under_its_dash(text, choices):
    assert read_choices(text) == choices


@pytest.mark.parametrize(
    ("answer", "number"),
    [
        ("`a  b`", 0),
        ("`a b`", 1),
        ("```\n  if x:\n      y\n  ```", 2),
        ("  ```\n  if x:\n  y\n  ```", 3),
        ("z", 4),
        ("``` z ```", 4),
        ("if x:", None),
    ],
)
def test_an_answer_names_one_choice_or_none(answer, number):
    choices = ["`a  b`", "`a b`", "```\nif x:\n    y\n```", "```\nif x:\ny\n```", "```\nz\n```"]
    assert named_choice(answer, choices) == (None if number is None else choices[number])


def test_a_long_right_choice_is_named_by_its_number():
    driver = quiz(answer="Yes", choices="- No\n- Yes\n  it is")
    assert driver.press("choose", "1").status == "Not quite. The answer is: choice 2, marked ✓"


THREE = "- 1\n  why: Too few.\n- 2\n  why: Just so.\n- 3\n  why: Too\n    many."


def test_a_wrong_choice_gets_its_reason_and_another_try():
    driver = quiz("?", "2", THREE, tries=2, why="Because.")
    for _ in range(2):  # the same answer again uses no try
        view = driver.press("choose", 1)
        assert (view.status, view.texts(".why")) == ("Not quite. Try again.", ["Too few."])
        assert (view.select(".right"), view.frame["done"]) == ([], False)
    view = driver.press("choose", 3)
    assert (view.status, view.texts(".why")) == (
        "Not quite. The answer is: 2",
        ["Too many.Because."],
    )
    assert not view.frame["done"]
    assert driver.press("choose", 2).frame["done"]
    assert driver.press("reset").frame["done"]


def test_a_reader_can_give_up_without_it_counting():
    driver = quiz("?", "7", "", tries=3)
    assert "7" not in driver.press("predict", "8").frame["html"]
    view = driver.press("reveal")
    assert (view.status, view.frame["done"]) == ("Not quite. The answer is: 7", False)


@pytest.mark.parametrize("ticks", ["", "1", "2", "12", "123", "23", "13", "3221"])
def test_several_right_choices_must_be_ticked_and_no_others(ticks):
    driver = quiz("?", "", THREE, answers="- 1\n- 3", tries=2)
    for number in ticks:
        assert not driver.press("tick", number).frame["done"]
    view, is_right = driver.press("submit"), ticks in ("13", "3221")
    assert view.frame["done"] == is_right == bool(view.select(".sign"))
    assert driver.press("choose", 1).refused


@pytest.mark.parametrize(("reworded", "is_kept"), [("占一个边格", True), ("放弃", False)])
def test_an_answer_follows_a_choice_that_is_reworded_in_its_place(reworded, is_kept):
    def quiz(choice):
        return Driver("quiz", question="怎么应？", choices=f"- 占角\n- {choice}", answer=choice)

    before = quiz("占一条边")
    before.press("choose", 2)
    assert bool(quiz(reworded).restore(before).frame["state"]["now"].get("chosen")) is is_kept


def test_ticks_follow_their_choices():
    before = quiz("?", "", "- a\n- b\n- c", answers="a\nb")
    before.press("tick", 1)
    after = quiz("?", "", "- c\n- b\n- a", answers="a\nb")
    assert after.restore(before).values("[aria-pressed=true]") == ["3"]


def test_an_exact_answer_and_printed_lines_must_be_as_they_are():
    driver = quiz("?", "True, 1.0", "", exact="true")
    tries = ["True, 1.0 ", " True, 1.0", "true, 1.0", "True,1.0", "True, 1"]
    assert [text for text in tries if driver.press("predict", text).status == "Right!"] == tries[:1]
    driver = Driver("quiz", code="…", printed="a \n  b\n")
    tries = ["a\r\n  b", "a\nb", "a b", "a\n\n  b"]
    assert [text for text in tries if driver.press("predict", text).status == "Right!"] == tries[:1]
    assert driver.view.texts(".why pre") == ["a \n  b"]


def test_the_first_lines_indentation_counts():
    driver = Driver("quiz", code="…", printed="  *\n***\n")
    assert not driver.press("predict", "*\n***").frame["done"]
    assert driver.press("predict", "\n  *\n***\n").frame["done"]


def test_a_reason_may_stand_level_with_the_dashes():
    driver = quiz(choices="- No\nwhy: Look up.\n- Yes")
    assert driver.press("choose", 1).texts(".reason") == ["Look up."]
    assert len(driver.view.select(".choice")) == 2


def test_checking_no_ticks_uses_no_try():
    driver = Driver("quiz", question="?", choices="a\nb", answers="a")
    assert "at least one" in driver.press("submit").status
    assert not driver.view.select(".right")


def test_what_is_printed_picks_the_right_choice():
    choices = "- `1 2`\n- ```\n  1\n  2\n  why: code\n  ```\n- ```text\n  1\n  2\n  ```"
    assert (
        Driver("quiz", code="…", printed="1\n2\n", choices=choices).press("choose", 3).frame["done"]
    )
    with pytest.raises(BadOption, match="not_printed"):
        Driver("quiz", code="…", printed="12", choices=choices)
    with pytest.raises(BadOption, match="one_answer"):
        Driver("quiz", code="…", printed="12", answer="12")
