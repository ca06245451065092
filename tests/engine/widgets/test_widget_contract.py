"""What must hold of every widget, whatever is pressed."""

import copy
import re
from random import Random

import pytest

from ninefold.options import BadOption
from ninefold.widgets import WIDGETS
from support.courses import use_code
from support.widgets import CASES, COURSE, EXAMPLES, HOSTILE, Driver, answer_in_full

PRESSES = 60
JUNK = [None, True, -1, 10**30, 1.5, "", HOSTILE, "9" * 100_000, [], [[]], {}, {"a": 1}]
# Notation that stays the same in Chinese.
NOTATION = {
    "MOVES",
    "BOARD",
    "WINNER",
    "CSV",
    "Python",
    "SQL",
    "ZeroJudge",
    "Ctrl",
    "Enter",
    "Esc",
    "Tab",
    "None",
    "return",
}

each_case = pytest.mark.parametrize(("kind", "options"), CASES, ids=str)


@pytest.fixture(autouse=True)
def _course():
    use_code(COURSE)


def walk(kind, options, language="en", presses=PRESSES):
    driver, random = Driver(kind, language, **options), Random(f"{kind}{options}")
    yield driver
    for _ in range(presses):
        driver.press_at_random(random)
        yield driver


SOUND = set()  # most views recur, and parsing is most of the cost of these tests


def assert_sound(view):
    if view.frame["html"] in SOUND:
        return
    page = view.page
    assert len(page.select("[role=status]")) == 1
    assert view.status
    assert not page.select("img, script, [onerror]")
    ids = view.values("[id]", "id")
    assert len(ids) == len(set(ids))
    moves = view.values("[data-move]", "data-move")
    assert len(moves) == len(set(moves))
    for button in page.select("button"):
        assert button.get("aria-label") or re.search(r"\w", button.text), button
    for field in page.select("input, select, textarea"):
        assert field.get("aria-label") or field.find_parent("label").text.strip(), field
    SOUND.add(view.frame["html"])


def test_every_widget_has_examples():
    assert EXAMPLES.keys() == WIDGETS.keys()


@each_case
def test_any_presses_give_sound_and_repeatable_views(kind, options):
    views = set()
    for driver in walk(kind, options):
        assert_sound(driver.view)
        views.add(driver.view.frame["html"])
    assert len(views) > 2
    for request, frame in reversed(list(driver.log)):
        if frame["state"] != request["state"]:
            assert "status refused" not in frame["html"], "a refusal must change nothing"
        assert answer_in_full(request) == frame


@each_case
def test_no_english_is_baked_in(kind, options):
    for driver in walk(kind, options, "zh-Hant", presses=30):
        if driver.view.refused:  # it may quote what was typed
            continue
        for code in driver.view.page.select("pre, textarea, [data-output], style"):
            code.decompose()
        labels = driver.view.values("[aria-label]", "aria-label")
        words = re.findall(r"[A-Za-z]{3,}", " ".join([driver.view.page.get_text(" "), *labels]))
        assert {word for word in words if set(word) - set("XO")} <= NOTATION


@each_case
def test_a_hostile_value_for_any_action_stays_text(kind, options):
    driver = Driver(kind, **options)
    for name in {*driver.view.values("[data-action]", "data-action"), "key", "open", HOSTILE}:
        assert_sound(driver.press(name, HOSTILE))


@each_case
def test_a_damaged_state_never_breaks_the_view(kind, options):
    driver = Driver(kind, **options)
    request = driver.request("resume")
    for junk in JUNK:
        assert "started afresh" in driver.send(request | {"state": junk}).status
        undo = driver.request("undo") | {"state": request["state"] | {"past": [junk]}}
        assert_sound(driver.send(undo))
        for field in request["state"]["now"]:
            damaged = copy.deepcopy(request)
            damaged["state"]["now"][field] = junk
            assert_sound(driver.send(damaged))


@each_case
def test_a_link_opens_what_it_was_made_from(kind, options):
    last_with = {}  # each field is spoilt once, in the last link that has it
    for driver in walk(kind, options, presses=12):
        if driver.view.page.select("[data-action=link]"):
            link = driver.press("link").frame["link"]
            other = Driver(kind, **options)
            assert not other.press("open", **link).refused
            assert other.press("link").frame["link"] == link
            last_with |= dict.fromkeys(link, link)
    for field, link in last_with.items():
        fresh = Driver(kind, **options)
        before = fresh.state
        view = fresh.press("open", **link | {field: HOSTILE})
        assert_sound(view)
        assert view.refused
        assert fresh.state == before


@pytest.mark.parametrize("kind", WIDGETS)
def test_an_unknown_option_is_named(kind):
    with pytest.raises(BadOption) as refused:
        Driver(kind, **EXAMPLES[kind][0], colour="red")
    assert refused.value.option == "colour"
