"""Rules, Grundy values and periods, against a plain computation and published sequences."""

import json
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.games.heap_rule import Rule
from ninefold.games.nimbers import Nimbers
from ninefold.games.periods import Period, find_period
from ninefold.jobs import finish
from ninefold.locales import LANGUAGES, Catalogue
from ninefold.phrases import Refusal

octal_codes = st.from_regex(r"[04]\.[0-7]{0,3}[1-7]", fullmatch=True)
subtraction_sets = st.sets(st.integers(1, 12), min_size=1, max_size=4)


def values(rule, last):
    return finish(Nimbers(Rule.read(rule)).upto(last))


def by_definition(code, last):
    found = []
    for heap in range(last + 1):
        reached = set()
        for take, digit in enumerate(map(int, code.replace(".", ""))):
            rest = heap - take
            if digit & 1 and rest == 0:
                reached.add(0)
            if digit & 2 and rest > 0:
                reached.add(found[rest])
            if digit & 4:
                reached |= {found[left] ^ found[rest - left] for left in range(1, rest)}
        found.append(next(value for value in count() if value not in reached))
    return found


@pytest.mark.parametrize(
    ("text", "read_as"),
    {
        "4, 1 3,3": "1,3,4",
        "{1,2}": "1,2",
        "１，３、４": "1,3,4",
        ".770": "0.77",
        "0。137": "0.137",
        "4.": "4.0",
    }.items(),
)
def test_rules_as_people_type_them(text, read_as):
    assert Rule.read(text).text == read_as


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "allows no move"),
        ("0.00", "allows no move"),
        ("0.78", "“0.78” is not an octal code"),
        ("1.3", "“1.3” is not an octal code"),
        ("1,0", "“0” is not a whole number from 1"),
        ("1,-2", "“-2” is not a whole number"),
        ("0." + "7" * 101, "at most 100"),
        (",".join(map(str, range(1, 102))), "at most 100"),
        ("1," * 10**6, "at most 100"),
    ],
    ids=lambda text: text[:12],
)
def test_a_malformed_rule_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        Rule.read(text)
    assert cause in Catalogue()(refused.value.reason)


@given(st.text("0123456789.,{} -，７", max_size=8) | st.text(max_size=5))
def test_any_text_is_read_or_refused(text):
    try:
        rule = Rule.read(text)
    except Refusal as refusal:
        reason = refusal.reason
    else:
        assert Rule.read(rule.text) == rule
        return
    assert all(Catalogue(language)(reason) for language in LANGUAGES)


@given(octal_codes)
def test_octal_values_follow_the_definition_also_past_a_proved_period(code):
    assert values(code, 110) == by_definition(code, 110)


@given(subtraction_sets)
def test_a_subtraction_set_is_an_octal_code_of_threes(takes):
    code = "0." + "".join("3" if take in takes else "0" for take in range(1, 13))
    assert values(",".join(map(str, takes)), 300) == by_definition(code, 300)


@given(octal_codes, st.integers(1, 40))
def test_a_period_called_proved_never_breaks(code, last):
    longer = by_definition(code, 120)
    period = find_period(Rule.read(code), longer[: last + 1])
    if period and period.proved:
        assert longer[period.start + period.length :] == longer[period.start : -period.length]


@pytest.mark.parametrize(
    ("code", "start", "length", "needs"), [("0.77", 71, 12, 167), ("0.137", 52, 34, 174)]
)
def test_published_periods_are_proved_at_the_bound_and_not_before(code, start, length, needs):
    for last, proved in (needs - 1, False), (needs, True):
        found = find_period(Rule.read(code), values(code, last))
        assert found == Period(start, length, needs, proved)


def test_the_pattern_in_the_lesson_breaks_at_the_next_heap():
    found = by_definition("0.37", 109)
    assert found[57:83] == found[83:109]
    assert found[109] != found[83]
    assert find_period(Rule.read("0.37"), found[:109]) == Period(57, 26, 167, proved=False)
    assert find_period(Rule.read("0.37"), found) is None


@pytest.mark.parametrize(
    ("rule", "number"),
    [
        ("0.77", "A002186"),
        ("0.137", "A002187"),
        (",".join(str(side * side) for side in range(1, 20)), "A014586"),
    ],
    ids=["Kayles", "Dawson", "squares"],
)
def test_every_published_term(corpus, rule, number):
    terms = json.loads((corpus / "sequences.json").read_text())[number]["terms"]
    assert values(rule, len(terms) - 1) == terms


def test_only_a_proved_period_lifts_the_limit_on_splitting():
    assert values("0.77", 100_000)[-12:] == by_definition("0.77", 88)[-12:]
    with pytest.raises(Refusal, match=r"limits\.split_heap"):
        values("0.007", 10_001)
