"""Reading pupils' files into marks."""

import csv
import io
import json
from copy import deepcopy
from random import Random

import pytest

from ninefold import host
from ninefold.classroom import roll
from ninefold.classroom.class_view import ClassView
from support.class_course import DOUBLE, KEYS, SQUARE
from support.courses import soup
from support.pupils import progress_file, record
from support.widgets import HOSTILE, Driver


def rows(view):
    return list(csv.reader(io.StringIO(view.csv().removeprefix("\ufeff"))))


def recheck(view):
    for number, check in enumerate(view.plan_checks()):
        events = []
        host.run(check["task"], host.Outside(lambda event, last, to=events: to.append(event)))
        view.end_check(number, "done", f"[{','.join(events)}]")


def test_each_mark_and_its_help(view, tasks):
    work = {
        "one#sum": record(tasks["sum"], ("choose", "1")),
        "one#double": record(tasks["double"], ("hint", ""), code=DOUBLE, done=True),
        "one#safe": record(tasks["safe"], ("move", "5")),
    }
    assert view.add("a.json", progress_file(work, "王小明")) == ""
    assert view.add("b.json", progress_file({})) == ""
    assert view.csv().startswith("\ufeffname,one#sum,")
    assert rows(view) == [
        ["name", *KEYS],
        ["b.json", *["untouched"] * 4],
        ["王小明", "tried (solution)", "solved (hints)", "solved", "untouched"],
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1+1", "+A", "-A", "@A", "＝A", "007", "1-2", "1e5")),
        ("\t =A", "'=A"),
        ("20270001", "20270001"),
        ("7B Ada", "7B Ada"),
        ('a;"=b",\n=c', 'a;"=b", =c'),
        ("\u202eAda\ud800", "Ada"),
    ],
    ids=ascii,
)
def test_a_name_stays_text_in_a_spreadsheet(view, name, cell):
    view.add("a.json", progress_file({}, name))
    assert rows(view)[1][0] == cell
    assert view.csv().splitlines()[1].startswith('"')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a whole progress file"),
        (progress_file({})[:-1], "not a whole progress file"),
        ("[" * 100_000, "not a whole progress file"),
        ('{"format": "other", "version": 1, "work": {}}', "not a whole progress file"),
        ('{"format": "ninefold-progress", "version": 2}', "newer version"),
        (progress_file({"one#sum": {"v": 1}}), "“one#sum” is damaged"),
        (progress_file({"one#sum": {"v": 1, "state": 1, "draft": {"code": 1}}}), "is damaged"),
        (progress_file({"other#sum": {"v": 1, "state": 1}}), "None of its work is from this"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_used_is_left_out(view, text, cause):
    assert cause in view.add("a.json", text)
    assert rows(view)[1:] == []


def test_work_in_a_figure_that_sets_no_task_is_not_foreign(view):
    assert view.add("a.json", progress_file({"one#free": {"v": 1, "state": 1}})) == ""


def test_repeats_and_namesakes(view, tasks):
    work = {"one#sum": record(tasks["sum"], ("choose", "2"))}
    view.add("ada.json", progress_file(work, "Ada"))
    assert "repeats ada.json" in view.add("again.json", progress_file(work, "ada"))
    assert view.add("bo.json", progress_file(work, "Bo")) == ""
    assert "shown as “Ada (2)”" in view.add("other.json", progress_file({}, "Ada"))
    view.add("p1.json", progress_file(work))
    assert "repeats p1.json" in view.add("p1 (1).json", progress_file(work))
    assert "Both are shown" in view.add("p10.json", progress_file(work))
    view.add("p2.json", progress_file({}))
    names = [row[0] for row in rows(view)[1:]]
    assert names == ["Ada", "Ada (2)", "Bo", "p1.json", "p2.json", "p10.json"]


def test_the_limit_on_pupils(view, monkeypatch):
    monkeypatch.setattr(roll, "MAX_PUPILS", 2)
    news = [view.add("a.json", progress_file({}, name)) for name in "abc"]
    assert news == ["", "", "The limit of 2 pupils has been reached, so this was left out."]


def test_work_follows_a_renamed_lesson_and_a_renumbered_quiz_but_not_another_question(view, tasks):
    solved = record(tasks["sum"], ("choose", "2"))
    other = tasks["sum"] | {"fingerprints": ["quiz:0"]}
    other["options"] = other["options"] | {"question": "What is 7 less 3?"}
    view.add("a", progress_file({"first#sum": solved}))
    view.add("b", progress_file({"one#quiz-3": solved}))
    view.add("c", progress_file({"one#sum": record(other, ("choose", "2"))}))
    view.add("d", progress_file({"one#sum~1": solved, "one#free": {"v": 1, "state": 1}}))
    assert [row[1] for row in rows(view)[1:]] == ["solved", "solved", "untouched", "untouched"]


@pytest.mark.parametrize("page", ["one", "first"])
def test_work_follows_a_widget_that_has_moved_to_another_lesson(view, tasks, page):
    view.add("a", progress_file({f"{page}#player": record(tasks["player"], done=True)}))
    assert rows(view)[1][1:] == ["untouched"] * 3 + ["solved"]


def test_a_tilde_in_a_lessons_name_does_not_set_its_work_aside(tasks):
    view = ClassView({"tasks": [tasks["sum"] | {"page": "a~"}], "others": [], "aliases": {}})
    view.add("a", progress_file({"a~#sum": record(tasks["sum"], ("choose", "2"))}))
    assert rows(view)[1] == ["a", "solved"]


def test_wrong_answers_are_counted_in_pupils_with_the_commonest_first(view, tasks):
    for name, choice in zip("abcd", "3132", strict=True):
        work = {"one#sum": record(tasks["sum"], ("choose", choice))}
        work["one#safe"] = record(tasks["safe"], ("move", "2"), ("move", "5"), done=False)
        view.add(name, progress_file(work, name.upper()))
    items = [li.get_text(" ", strip=True) for li in soup(view.draw("")["mistakes"]).select("li")]
    # After a corner, only the centre is safe.
    assert items == ["2 pupils 5 A, C", "1 pupil 3 B", "4 pupils The move 2 A, B, C, D"]


def test_a_check_marks_where_the_claim_differs_and_finds_known_mistakes(view, tasks):
    claims = [(DOUBLE, True), (DOUBLE, False), (SQUARE, True), (SQUARE, False)]
    for name, (code, done) in zip("abcd", claims, strict=True):
        saved = record(tasks["double"], code=code, done=done)
        saved["state"]["now"]["solved"] = done
        view.add(name, progress_file({"one#double": saved}))
    assert len(view.plan_checks()) == 2  # the same code is run once
    recheck(view)
    marks = [row[2] for row in rows(view)[1:]]
    assert marks == ["solved", "tried (check passed)", "solved (check failed)", "tried"]
    assert view.plan_checks() == []
    assert "2 pupilsKnown mistake: That squares it." in soup(view.draw("")["mistakes"]).text
    assert "does not pass" in view.open("2 1", 0)["html"]


def test_code_that_was_reset_after_solving_still_passes(view, tasks):
    driver = Driver("exercise", name="double")
    driver.press("check", code=DOUBLE)
    driver.press("reset", code=DOUBLE)
    saved = record(tasks["double"], code=driver.state["now"]["code"], state=driver.state, done=True)
    assert saved["draft"]["code"] != DOUBLE
    view.add("a", progress_file({"one#double": saved}))
    recheck(view)
    assert rows(view)[1][2] == "solved"


def test_a_wrong_answer_is_shown_as_wrong_whatever_the_file_claims(view, tasks):
    claim = record(tasks["sum"], ("choose", "1"), done=True)
    assert "garbled" in view.add("a", progress_file({"one#sum": claim}, "\ufffd"))
    shown = soup(view.open("0 0", 0)["html"])
    assert "✓" not in shown.text
    assert shown.select_one(".warning").text.endswith("is wrong. The right one is:4")


def test_a_lesson_can_be_shown_alone(view, tasks):
    view.add("a", progress_file({"one#sum": record(tasks["sum"], ("choose", "1"))}))

    def lessons(choice):
        return [th.text for th in soup(view.draw(choice)["marks"]).select("th.lesson")]

    assert lessons("") == ["Lesson one"]
    assert lessons("#all") == ["Lesson one", "Lesson two"]
    assert lessons("two/") == ["Lesson two"]


def places(data):
    for key, part in enumerate(data) if isinstance(data, list) else data.items():
        yield data, key
        if isinstance(part, list | dict):
            yield from places(part)


def test_whatever_is_written_into_a_file_stays_text_and_breaks_nothing(view, tasks):
    wrong = [HOSTILE, json.dumps({"verdict": "wrong", "number": HOSTILE, "got": HOSTILE})]
    noted = {"help": 1, "wrong": wrong}
    work = {
        "one#sum": record(tasks["sum"], ("choose", "1"), difficulties=noted),
        "one#double": record(tasks["double"], ("hint", ""), code=HOSTILE, difficulties=noted),
        "one#safe": record(tasks["safe"], ("move", "2"), difficulties=noted),
    }
    chance, junk = Random(0), [None, True, -1, 2**70, 1.5, "", HOSTILE, "\ud800", [], [[]], {}]
    for number in range(300):
        edited = deepcopy(work)
        for saved in edited.values() if number % 2 else ():
            del saved["difficulties"]
        holder, key = chance.choice(list(places(edited)))
        holder[key] = chance.choice(junk)
        view.add(HOSTILE, progress_file(edited, f"{number}{HOSTILE}"))
    drawn = view.draw("")
    cells = [button["data-value"] for button in soup(drawn["marks"]).select("button")]
    assert len(cells) > 600
    html = "".join([*drawn.values(), *(view.open(cell, 0)["html"] for cell in cells)])
    assert "<img" not in html
    assert "&lt;img" in html
    assert view.plan_checks()
