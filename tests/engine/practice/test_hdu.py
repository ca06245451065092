"""The two game judges, against searches that share nothing with the engine."""

from functools import cache

import pytest

from ninefold.host import judge
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal


@cache
def guesser_wins(low, high, x):
    ranges = [(n + 1, high) if n < x else (low, n - 1) for n in range(low, high + 1) if n != x]
    return any(not guesser_wins(*left, x) for left in ranges)


def walker_wins(n, path):
    row, col = path[-1]
    steps = (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)
    free = [s for s in steps if s not in path and min(s) >= 0 and max(s) < n]
    return any(not walker_wins(n, [*path, step]) for step in free)


def test_hdu5591_equals_brute_force():
    counts = [sum(not guesser_wins(1, n, x) for x in range(1, n + 1)) for n in range(1, 21)]
    text = "20\n" + "".join(f"{n}\n" for n in range(1, 21))
    assert judge("hdu5591", text) == "".join(f"{count}\n" for count in counts)


def test_hdu1564_equals_brute_force():
    names = ["8600" if walker_wins(n, [(0, 0)]) else "ailyanlu" for n in range(1, 6)]
    assert judge("hdu1564", "1\n2\n3\n4\n5\n0\n") == "".join(f"{name}\n" for name in names)


def test_the_full_limits():
    assert judge("hdu5591", "100000\n" + "10000000\n9999999\n" * 50_000) == "0\n1\n" * 50_000
    assert judge("hdu1564", "10000\r\n9999\r\n0\r\n7\r\n") == "8600\nailyanlu\n"


def test_the_closing_zero_may_be_missing():
    assert judge("hdu1564", "2") == "8600\n"


@pytest.mark.parametrize(
    ("problem", "text", "message"),
    [
        ("hdu5591", "", "The input is empty"),
        ("hdu5591", "3\n1\n2\n", "ends after 2"),
        ("hdu5591", "1\n1\n2\n", "line 3 holds one more"),
        ("hdu5591", "1\n10000001\n", "Line 2: “10000001” is not a whole number from 1 to"),
        ("hdu5591", "100001\n", "Line 1: “100001”"),
        ("hdu1564", "2\n\nfour\n0\n", "Line 3: “four”"),
        ("hdu1564", "10001\n0\n", "from 0 to 10,000"),
    ],
)
def test_bad_input_is_refused_with_its_place(problem, text, message):
    with pytest.raises(Refusal) as refused:
        judge(problem, text)
    assert message in Catalogue()(refused.value.reason)
