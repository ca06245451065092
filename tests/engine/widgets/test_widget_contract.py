"""What must hold of every widget, whatever is pressed."""

import copy
import re
from itertools import filterfalse, permutations
from random import Random

import pytest

from ninefold import worker
from ninefold.locales import Catalogue
from ninefold.options import BadOption, Options
from ninefold.ui.controls import Ui
from ninefold.ui.history import History
from ninefold.ui.turn import Turn
from ninefold.widgets import FENCE_OPTIONS, WIDGETS, widget_class
from support.courses import use_code
from support.widgets import CASES, COURSE, EXAMPLES, HOSTILE, Driver, View, answer, answer_in_full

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
    "lambda",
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
    assert not re.search(r"“”|(?<![\d,.])\b1 (cases|tests|steps|rows|games|nodes)", view.status)
    goals = view.values("[data-challenge]", "data-challenge")
    if view.select(".question"):  # a quiz has only a tick
        assert bool(view.select(".goal.met")) == view.frame["done"]
    else:
        assert goals == {None: [], False: ["open"], True: ["met"]}[view.frame["done"]]


def test_every_widget_has_examples():
    assert EXAMPLES.keys() == WIDGETS.keys()


@each_case
def test_any_presses_give_sound_and_repeatable_views(kind, options):
    views = set()
    done = False
    for driver in walk(kind, options):
        assert_sound(driver.view)
        assert driver.view.frame["done"] or not done, "a task once done stays done"
        done = driver.view.frame["done"]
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
        for code in driver.view.select("pre, textarea, [data-output], style, .stepper code"):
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


@each_case
def test_every_control_on_offer_works_and_the_rest_give_a_reason(kind, options):
    tried = set()
    for driver in walk(kind, options, presses=12):
        for enabled in True, False:
            for name, value in driver.offered(enabled):
                if (name, enabled) in tried or name in ("download", "stop"):
                    continue
                tried.add((name, enabled))
                refusal = View(answer_in_full(driver.request(name, value))).refusal
                assert "does nothing now" not in refusal, name
                assert not (enabled and refusal) or name in ("digit", "move"), (name, refusal)


@each_case
def test_there_is_always_a_way_back_to_what_the_lesson_describes(kind, options):
    first = Driver(kind, **options).view.picture
    for driver in walk(kind, options, presses=12):
        back = copy.copy(driver)
        for name in "original", "reset", "new", "hide-help":
            if (name, "") in back.offered():
                back.press(name)
        assert back.view.picture == first


@each_case
def test_a_refusal_erases_nothing_that_was_said(kind, options):
    for driver in walk(kind, options, presses=8):
        said = driver.press("resume").status
        refused = driver.press("no-such-press")
        # The judge's box may by then hold other input than its output belongs to.
        assert refused.status == f"{refused.refusal} {said}" or kind == "judge"


@each_case
def test_an_empty_box_is_asked_for_in_words(kind, options):
    driver = Driver(kind, **options)
    for form in driver.view.select("form[data-action]"):
        fields = {box.attrs["name"]: "" for box in form.css("input[name]")}
        assert_sound(driver.press(form.attrs["data-action"], **fields))


@each_case
def test_saved_work_comes_back_as_it_was_but_at_rest(kind, options):
    for driver in walk(kind, options, presses=8):
        view = Driver(kind, **options).restore(driver)
        if ("stop", "") in driver.offered():  # a program that waits for input went with its page
            driver.press("heard", "stopped")
        if ("piece", "") in driver.offered():  # half a move is not saved
            driver.press("piece")
        assert (view.picture, view.frame["done"]) == (
            driver.view.picture,
            driver.view.frame["done"],
        )
        assert not view.select("[data-after]")
        assert view.frame.keys().isdisjoint(["set_aside", "run", "download"])


@pytest.mark.parametrize("kind", [kind for kind in WIDGETS if len(EXAMPLES[kind]) > 1])
def test_work_from_another_figure_is_set_aside_and_never_called_damaged(kind):
    for before, after in list(permutations(EXAMPLES[kind], 2))[::5]:
        *_, saved = walk(kind, before, presses=6)
        edited = Driver(kind, **after)
        first, view = edited.view, edited.restore(saved)
        assert_sound(view)
        assert "damaged" not in view.status
        if view.frame.get("set_aside"):
            assert "This figure has changed" in view.status
            assert (view.picture, view.frame["done"]) == (first.picture, first.frame["done"])
        elif view.picture != first.picture:
            assert view.select("[data-action=original]"), "only the reader's own puzzle may stay"


@pytest.mark.parametrize("kind", sorted(WIDGETS.keys() - {"game-list"}))
def test_work_from_another_kind_of_widget_is_set_aside_too(kind):
    view = Driver(kind, **EXAMPLES[kind][0]).restore(Driver("game-list", moves="5193"))
    assert (view.frame["set_aside"], "has changed" in view.status) == (True, True)


@pytest.mark.parametrize(("kind", "options"), [c for c in CASES if widget_class(c[0]).has_editor])
def test_no_press_loses_typed_code(kind, options):
    driver, random, typed = Driver(kind, **options), Random(1), []
    for number in range(9):
        typed.append(f"x = {number}")
        driver.press("edit", code=typed[-1])
        replacing = [p for p in driver.offered() if p[0] in ("reset", "bring-back", "version")]
        driver.press(*random.choice(replacing))
        assert set(typed) <= {code.strip() for code in driver.view.texts("pre")}


@each_case
def test_work_that_is_cut_short_goes_on_or_is_owned_up_to(kind, options, monkeypatch):
    driver = Driver(kind, **options)
    for name, value in dict(driver.offered()).items():
        if name == "download" and "moves" not in options:
            continue
        request = driver.request(name, value)
        whole = answer_in_full(request)
        with monkeypatch.context() as slow:
            slow.setattr(worker, "FIRST_SLICE_SECONDS", 0)
            part = answer(request)
            if not part["busy"]:
                continue
            then = driver.request("stop") | {"state": part["state"]}
            assert View(answer(then)).select("[data-action=resume]")
            assert (
                answer_in_full(then | driver.request("resume") | {"state": part["state"]}) == whole
            )
            part = answer(request)
        other = View(answer_in_full(driver.request("no-such-press") | {"state": part["state"]}))
        if part["busy"] and (other.frame["state"] != whole["state"] or "download" in whole):
            assert "stopped" in other.refusal


def ancestors_of_status(view):
    element, tags = view.select("[role=status]")[0], []
    while element := element.parent:
        tags.append(element.tag)
    return tuple(tags)


@each_case
def test_the_status_keeps_its_place_while_work_goes_on(kind, options):
    """A screen reader speaks only for a live region that stays in the page."""
    widget, places = widget_class(kind)(Options(options)), set()
    for driver in walk(kind, options, presses=8):
        turn = Turn(History.from_json(widget, driver.state), options, Ui(Catalogue("en"), "it"))
        places |= {ancestors_of_status(view) for view in (driver.view, View(turn.frame(steps=0)))}
    assert len(places) == 1


def takes_links(case):
    kind, options = case
    return (
        kind in ("play", "game-tree", "game-map", "game-list", "search", "sudoku")
        or "rule" in options
    )


each_with_links = pytest.mark.parametrize(
    ("kind", "options"), list(filter(takes_links, CASES)), ids=str
)


@each_with_links
def test_a_link_opens_what_its_sender_saw_or_does_not_say_so(kind, options):
    other, last_with = Driver(kind, **options), {}
    for driver in walk(kind, options, presses=12):
        sent = driver.press("link")
        link = sent.frame["link"]
        last_with |= dict.fromkeys(link, link)
        opened = other.press("open", **link)
        assert not opened.refused
        assert not opened.frame["done"], "a link does nobody's task"
        if "opens what you see here" in sent.status:
            assert opened.picture == sent.picture
        else:
            assert "not all that you have done" in sent.status
            assert "challenge" in options, "only a challenge's link may leave work out"
    before = other.state
    for field, link in last_with.items():
        view = other.press("open", **link | {field: HOSTILE})
        assert_sound(view)
        assert view.refused
        assert other.state == before


@each_with_links
def test_a_link_says_when_it_replaces_work_and_can_be_taken_back(kind, options):
    fresh = Driver(kind, **options)
    link = fresh.press("link").frame["link"]
    assert "replaced" not in fresh.press("open", **link).status
    replacements = 0
    for driver in walk(kind, options, presses=12):
        before, mine = driver.view.picture, driver.state["now"]
        if driver.press("open", **link).picture != before:
            replacements += 1
            assert "has replaced what you had" in driver.view.status
            assert ("take-back", "") in driver.offered()
            driver.press("take-back")
            assert driver.state["now"] == mine
    assert replacements


@pytest.mark.parametrize(("kind", "options"), list(filterfalse(takes_links, CASES)), ids=str)
def test_a_widget_without_links_offers_none_and_takes_none(kind, options):
    driver = Driver(kind, **options)
    assert not driver.view.select("[data-action=link]")
    assert "takes no links" in driver.press("open", v="1").status


def test_a_game_cannot_take_the_name_of_an_option_that_a_fence_reads():
    use_code({"games/own.py": "from support.games import Countdown\nclass Own(Countdown): pass"})
    asked = set()
    for kind in "play", "game-tree", "game-map", "game-list", "search", "grundy":
        options = Options({"game": "own", "counters": "1..4" if kind == "grundy" else "4"})
        widget_class(kind)(options)
        asked |= options.asked.keys()
    # A game's options are Python names, so one with a hyphen cannot clash. The build reads `id`.
    # These came after the first release, so a game that has one of them keeps it.
    yielding = {"strength", "effort", "depth", "seed", "colour"}
    assert set(filter(str.isidentifier, asked)) - {"counters", *yielding} == set(FENCE_OPTIONS) - {
        "id"
    }


@pytest.mark.parametrize("kind", WIDGETS)
def test_an_unknown_option_is_named(kind):
    with pytest.raises(BadOption) as refused:
        Driver(kind, **EXAMPLES[kind][0], flavour="red")
    assert refused.value.option == "flavour"
