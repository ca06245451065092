"""Properties of what every widget reads from outside: options, links and saved states."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ninefold.locales import LANGUAGES, Catalogue
from ninefold.options import Options
from ninefold.phrases import Refusal
from ninefold.widgets import widget_class
from support.courses import use_code
from support.widgets import CASES, COURSE, HOSTILE, TYPED, Driver, View, answer_in_full

WORDS = [*TYPED, "9" * 5000, "1..3", "0.77", "1-1", "X", "O", "yes", "none", "\0", "\ud800", "²"]
texts = st.sampled_from(WORDS) | st.text("0123456789,.- ", max_size=6) | st.text(max_size=4)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 90) | st.integers() | st.just(0.5) | texts,
    lambda part: st.lists(part, max_size=3) | st.dictionaries(texts, part, max_size=2),
    max_leaves=4,
)
each_case = pytest.mark.parametrize("case", range(len(CASES)), ids=lambda n: f"{CASES[n][0]}{n}")
briefly = settings(max_examples=12)
pytestmark = pytest.mark.full


@pytest.fixture(autouse=True)
def _course():
    use_code(COURSE)


def assert_drawn(view):
    assert view.frame["html"].count('role="status"') == 1
    assert HOSTILE not in view.frame["html"]


@each_case
@briefly
@given(data=st.data())
def test_any_option_is_read_or_refused_in_words(case, data):
    kind, written = CASES[case]
    options = Options(written)
    widget_class(kind)(options)
    # The build writes a cell's `setup` itself.
    name = data.draw(st.sampled_from(sorted(options.asked.keys() - {"setup"})))
    try:
        widget = widget_class(kind)(Options(written | {name: data.draw(texts)}))
    except Refusal as refusal:
        reason = refusal.reason
        assert all(Catalogue(language)(reason) for language in LANGUAGES)
    else:
        widget.check(widget.start())


@each_case
@briefly
@given(data=st.data())
def test_any_link_opens_or_changes_nothing_and_asks_for_nothing(case, data):
    kind, options = CASES[case]
    widget, driver = widget_class(kind)(Options(options)), Driver(kind, **options)
    known, before = widget.share(widget.start()), driver.state
    names = st.sampled_from([*known, "game"])
    fields = data.draw(st.dictionaries(names, texts, min_size=1, max_size=2))
    action = {"name": "open", "fields": {"v": "1", **fields}}
    view = driver.send(driver.base | {"state": before, "action": action})
    assert_drawn(view)
    assert len(driver.log) == 1
    assert not view.frame.keys() & {"run", "download"}
    assert view.refused or "game" not in fields
    assert not view.refused or driver.state == before


@cache
def used_state(case):
    kind, options = CASES[case]
    driver, random = Driver(kind, **options), Random(case)
    for _ in range(6):
        driver.press_at_random(random)
    return driver.base, driver.state


def places(data):
    """Each list or object in this JSON, with each of its keys."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


@each_case
@briefly
@given(data=st.data())
def test_a_saved_state_damaged_anywhere_is_still_drawn(case, data):
    base, state = deepcopy(used_state(case))
    spots = list(places(state))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    alike = {str: texts, int: st.integers(-2, 90)}.get(type(holder[key]), junk)
    holder[key] = data.draw(alike | junk)
    for name in "restore", "undo":
        assert_drawn(View(answer_in_full(base | {"state": state, "action": {"name": name}})))
