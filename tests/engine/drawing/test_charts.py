"""Charts, read back as a person reads them: each value against the axis's own labels."""

import math
import random
import re
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import count, pairwise
from xml.etree.ElementTree import fromstring

import pytest

from ninefold.drawing.charts import bar_chart, line_chart


def elements(chart, name):
    return fromstring(chart._repr_svg_().encode()).findall(f".//{{*}}{name}")


def texts(chart, anchor):
    return [each.text for each in elements(chart, "text") if each.get("text-anchor") == anchor]


def series(chart):
    return fromstring(chart._repr_svg_()).findall("{*}path")


def numbers(path):
    return [float(number) for number in re.findall(r"-?[\d.]+", path.get("d"))]


def y_ticks(chart):
    """Each label's value, and the height of its grid line."""
    grid = [numbers(path)[1] for path in elements(chart, "path") if "H" in path.get("d")]
    values = [float(text.replace("−", "-").replace(",", "")) for text in texts(chart, "end")]
    return list(zip(values, grid, strict=True))


def assert_reads_as(chart, heights, values):
    (low, bottom), *_, (high, top) = y_ticks(chart)
    expected = [bottom + (top - bottom) * ((float(v) - low) / (high - low)) for v in values]
    assert heights == pytest.approx(expected, abs=0.2)
    assert all(top <= height <= bottom for height in heights)


RNG = random.Random(1)
DATA = [
    *([5], [0, 0], [-2.5, -2.5], [0.1 + 0.2, 0.3], [3, -1, 4], [1e300, -1e300], [5e-324, 0]),
    *([10**9 + 1, 10**9 + 4], [Fraction(1, 3), Decimal("2.5"), True], [math.factorial(100), 1]),
    *([RNG.uniform(-1, 3) * 10.0**power for _ in range(5)] for power in range(-20, 21, 3)),
]


@pytest.mark.parametrize("values", DATA)
def test_each_value_is_drawn_where_the_axis_says(values):
    lines, bars = line_chart(values), bar_chart(iter(values))
    assert_reads_as(lines, numbers(series(lines)[0])[1::2], values)
    assert_reads_as(bars, numbers(series(bars)[0])[2::3], values)
    assert_reads_as(bars, numbers(series(bars)[0])[1::3], [0] * len(values))


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([3, 97], "0 20 40 60 80 100"),
        ([0, 2], "0 1 2"),
        ([-0.1, 0.3], "−0.1 0.0 0.1 0.2 0.3"),
        ([0, 140_000], "0 50,000 100,000 150,000"),
        ([0, 1.4e12], "0 5e11 1e12 1.5e12"),
    ],
)
def test_ticks_are_round(values, labels):
    assert texts(line_chart(values), "end") == labels.split()


def test_numbers_as_keys_are_sorted_and_words_keep_their_order():
    assert texts(bar_chart(Counter([6, 2, 6, 4])), "middle") == ["2", "4", "6"]
    assert texts(bar_chart(Counter("banana")), "middle") == ["b", "a", "n"]
    assert texts(bar_chart([1, 2], x=[9, 3]), "middle") == ["9", "3"]


def test_a_lines_numbers_are_spaced_to_scale():
    first, second, third = numbers(series(line_chart({2010: 1, 2000: 2, 2001: 3}))[0])[::2]
    assert (second - first) / (third - first) == pytest.approx(0.1, abs=0.001)


def test_series_are_named_and_differ_in_more_than_colour():
    data = {f"run {n}": range(n, n + 40) for n in range(8)}
    lines, bars = line_chart(data), bar_chart(data)
    assert texts(lines, None) == texts(bars, None) == list(data)
    assert len({path.get("stroke-dasharray") for path in series(lines)}) == 8
    assert len({path.get("stroke") for path in series(bars)}) == 8
    assert len({pattern[1].get("d") for pattern in elements(bars, "pattern")}) == 7


def test_a_series_has_no_bar_for_a_key_that_it_lacks():
    chart = bar_chart({"one": {"a": 1, "b": 2}, "two": {"c": 3}})
    assert texts(chart, "middle") == ["a", "b", "c"]
    (a, b), (c,) = (numbers(path)[::3] for path in series(chart))
    assert c - b > b - a > 0


def test_many_labels_are_thinned_and_stay_under_their_own_bars():
    chart = bar_chart({n: n % 7 for n in range(1, 10_001)})
    bars = numbers(series(chart)[0])[::3]
    labels = [each for each in elements(chart, "text") if each.get("text-anchor") == "middle"]
    assert [each.text for each in labels][:3] == ["2000", "4000", "6000"]
    assert all(float(each.get("x")) == bars[int(each.text) - 1] for each in labels)
    assert len(chart._repr_svg_()) < 200_000


def test_long_labels_wrap_if_few_and_slant_if_many():
    assert texts(bar_chart([1] * 4, ["Bosnia and Serbia"] * 4), "middle")[:2] == [
        "Bosnia and",
        "Serbia",
    ]
    chart = bar_chart({f"一個非常非常長的中文標籤{n:02}": n for n in range(60)})
    slanted = [each for each in elements(chart, "text") if each.get("transform")]
    assert len({each.text for each in slanted}) == len(slanted) > 5
    assert all(float(b.get("x")) - float(a.get("x")) >= 19 for a, b in pairwise(slanted))


def test_text_stays_text():
    text = '<b>&"圖'
    chart = bar_chart({text: {text: 1}}, title=text, x_label=text, y_label=text)
    assert [each.text for each in elements(chart, "text")].count(text) == 5
    assert elements(chart, "title")[0].text == text
    assert elements(line_chart([1]), "title")[0].text == "Line chart"


@pytest.mark.parametrize("chart", [line_chart, bar_chart])
@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        (([],), ValueError, "data is empty"),
        (({},), ValueError, "data is empty"),
        (({"a": [1], "b": []},), ValueError, r"data\['b'\] is empty"),
        ((5,), TypeError, "a list or a dict, not 5"),
        (("123",), TypeError, "a list or a dict, not '123'"),
        (({1, 2},), TypeError, "no order"),
        (([1, "2"],), TypeError, r"data\[1\] is '2'.*float\(\)"),
        (({"a": None},), TypeError, r"data\['a'\] is None"),
        (([1j],), TypeError, "not a number"),
        (([("a", 1)],), TypeError, r"dict\(\)"),
        (([1, math.nan],), ValueError, r"data\[1\] is NaN"),
        (([math.inf],), ValueError, "too large"),
        (([10**400],), ValueError, "too large"),
        (([1, 2], [1]), ValueError, "x has 1 and data has 2"),
        (({"a": [1], "b": [1, 2]},), ValueError, r"data\['a'\] has 1 and data\['b'\] has 2"),
        (({"a": 1}, ["b"]), ValueError, "leave out x"),
        (({"a": {1: 1}, "b": [1]},), TypeError, "must be a dict"),
        (({n: [1] for n in range(9)},), ValueError, "8 series"),
        ((count(),), ValueError, "100,000 values"),
    ],
)
def test_bad_data_is_refused_with_its_cause(chart, arguments, error, cause):
    with pytest.raises(error, match=cause):
        chart(*arguments)
