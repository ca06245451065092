"""What must hold of every widget, whatever is pressed."""

import copy
import re
from itertools import filterfalse
from random import Random

import pytest

from ninefold.options import BadOption, Options
from ninefold.widgets import FENCE_OPTIONS, WIDGETS, widget_class
from support.courses import use_code
from support.widgets import CASES, COURSE, EXAMPLES, HOSTILE, Driver, answer_in_full

PRESSES = 30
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


def assert_sound(view):
    assert len(view.select("[role=status]")) == 1
    assert view.status
    assert not view.select("img, script, [onerror]")
    ids = view.values("[id]", "id")
    assert len(ids) == len(set(ids))
    moves = view.values("[data-move]", "data-move")
    assert len(moves) == len(set(moves))
    for button in view.select("button"):
        assert button.attrs.get("aria-label") or re.search(r"\w", button.text()), button.html
    for field in view.select(":is(input, select, textarea):not(label *)"):
        assert field.attrs.get("aria-label"), field.html
    assert all(map(str.strip, view.texts("label")))
    goals = view.values("[data-challenge]", "data-challenge")
    assert goals == {None: [], False: ["open"], True: ["met"]}[view.frame["done"]]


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
    for driver in walk(kind, options, "zh-Hant", presses=15):
        if driver.view.refused:  # it may quote what was typed
            continue
        for code in driver.view.select("pre, textarea, [data-output], style"):
            code.decompose()
        labels = driver.view.values("[aria-label]", "aria-label")
        text = " ".join([driver.view.page.text(separator=" "), *labels])
        words = re.findall(r"[A-Za-z]{3,}", text)
        assert {word for word in words if set(word) - set("XO")} <= NOTATION


@each_case
def test_a_hostile_value_for_any_action_stays_text(kind, options):
    driver = Driver(kind, **options)
    for name in {*driver.view.values("[data-action]", "data-action"), "key", "open", HOSTILE}:
        assert_sound(driver.press(name, HOSTILE))


@pytest.mark.parametrize("kind", WIDGETS)
def test_a_damaged_state_never_breaks_the_view(kind):
    driver = Driver(kind, **EXAMPLES[kind][-1])
    request = driver.request("resume")
    for junk in JUNK:
        assert "started afresh" in driver.send(request | {"state": junk}).status
        undo = driver.request("undo") | {"state": request["state"] | {"past": [junk]}}
        assert_sound(driver.send(undo))
        for field in request["state"]["now"]:
            damaged = copy.deepcopy(request)
            damaged["state"]["now"][field] = junk
            assert_sound(driver.send(damaged))


def takes_links(case):
    kind, options = case
    return kind in ("play", "game-tree", "game-list", "search", "sudoku") or "rule" in options


@pytest.mark.parametrize(("kind", "options"), list(filter(takes_links, CASES)), ids=str)
def test_a_link_opens_what_it_was_made_from(kind, options):
    links = [driver.press("link").frame["link"] for driver in walk(kind, options, presses=8)]
    other = Driver(kind, **options)
    for link in links:
        assert not other.press("open", **link).refused
        # A game's challenge opens at its start.
        start = {"moves": links[0]["moves"]} if kind == "play" and "challenge" in options else {}
        assert other.press("link").frame["link"] == link | start
    before, last_with = other.state, {field: link for link in links for field in link}
    for field, link in last_with.items():
        view = other.press("open", **link | {field: HOSTILE})
        assert_sound(view)
        assert view.refused
        assert other.state == before


@pytest.mark.parametrize(("kind", "options"), list(filterfalse(takes_links, CASES)), ids=str)
def test_a_widget_without_links_offers_none_and_takes_none(kind, options):
    driver = Driver(kind, **options)
    assert not driver.view.select("[data-action=link]")
    assert "takes no links" in driver.press("open", v="1").status


def test_a_game_cannot_take_the_name_of_an_option_that_a_fence_reads():
    use_code({"games/own.py": "from support.games import Countdown\nclass Own(Countdown): pass"})
    asked = set()
    for kind in "play", "game-tree", "game-list", "search", "grundy":
        options = Options({"game": "own", "counters": "1..4" if kind == "grundy" else "4"})
        widget_class(kind)(options)
        asked |= options.asked.keys()
    # A game's options are Python names, so one with a hyphen cannot clash. The build reads `id`.
    assert set(filter(str.isidentifier, asked)) - {"counters"} == set(FENCE_OPTIONS) - {"id"}


@pytest.mark.parametrize("kind", WIDGETS)
def test_an_unknown_option_is_named(kind):
    with pytest.raises(BadOption) as refused:
        Driver(kind, **EXAMPLES[kind][0], colour="red")
    assert refused.value.option == "colour"
