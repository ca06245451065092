"""Whatever a search draws or says of a value, at any step, holds against plain minimax."""

import operator
import re
from functools import cache
from itertools import dropwhile, takewhile

import pytest

from support.textbook import Textbook
from support.widgets import Driver

HOLDS = {"": operator.eq, "≥": operator.ge, "≤": operator.le}
WORDS = {"": "", "at least ": "≥", "at most ": "≤"}
SCORE = "([+−]1|0)"
LOOKS = {1: ("win", "▲"), 0: ("draw", "="), -1: ("loss", "▼")}


class Noughts:
    """Values are for the player to move, in the position that the engine writes as this text."""

    def __init__(self, first="X", **rules):
        self.book = Textbook(**rules)
        self.swap = str.maketrans("XO", "XO" if first == "X" else "OX")

    def value(self, text):
        return self.book.solve(text.translate(self.swap))[0]


class Nim:
    def __init__(self, misere=False):
        self.at_the_end = 1 if misere else -1
        self.of = cache(self.of)

    def value(self, text):
        return self.of(tuple(map(int, text.split(","))))

    def of(self, heaps):
        after = [(*heaps[:i], n, *heaps[i + 1 :]) for i, h in enumerate(heaps) for n in range(h)]
        return max((-self.of(position) for position in after), default=self.at_the_end)


def number(text):
    return int(text.replace("−", "-"))


def check(view, book, first_to_move):
    """Gives the relations that were drawn. The search is shallow, so the top row is its root."""
    drawn, rows = set(), []
    for depth in range(6):
        rows.append([])
        for node in view.select(f".twig[data-depth='{depth}'] .node"):
            parts = node.attrs["aria-label"].split(", ")
            move = parts.pop(0).removeprefix("Move ") if depth else None
            value = book.value(parts[0]) * (1 if first_to_move == (depth % 2 == 0) else -1)
            rows[-1].append((move, value, node.attrs["class"].split()[1]))
            assert [name.text() for name in node.css(".name")] == [move] * bool(depth)
            shown = [(e.attrs["class"], e.text()) for e in node.css(".value, .bound")]
            if len(parts) == 2:
                assert not shown
                continue
            sign, score = re.fullmatch(f"([≤≥]?) ?{SCORE}", parts[2]).groups()
            assert HOLDS[sign](value, number(score))
            word, glyph = LOOKS[value]
            assert shown == [("bound", parts[2]) if sign else (f"value {word}", glyph + score)]
            drawn.add(sign)
    depth, here = next((d, n[1]) for d, row in enumerate(rows) for n in row if n[2] == "current")
    is_first = first_to_move == (depth % 2 == 0)
    after_here = dropwhile(lambda twig: not twig.css(".current"), view.select(".twig"))
    next(after_here)
    below = takewhile(lambda twig: int(twig.attrs["data-depth"]) > depth, after_here)
    tried = {
        parts[0].removeprefix("Move "): book.value(parts[1]) * (-1 if is_first else 1)
        for twig in below
        if twig.attrs["data-depth"] == str(depth + 1) and twig.css(".done")
        for parts in [twig.css_first(".node").attrs["aria-label"].split(", ")]
    }
    best = max if is_first else min
    claims = re.findall(f"([^.]*?)(at least |at most |){SCORE}[.,]", view.status)
    assert claims or "is to move here" in view.status
    for subject, words, score in claims:
        if move := re.match(r"Move (\S+) comes back", subject):
            value = tried[move[1]]
        else:
            value = best(tried.values()) if "so far" in subject else here
        assert HOLDS[WORDS[words]](value, number(score)), view.status
    return drawn


@pytest.mark.parametrize("method", ["minimax", "alpha-beta"])
@pytest.mark.parametrize(
    ("options", "book", "first_to_move"),
    [
        ({"moves": "15973"}, Noughts(), False),
        ({"moves": "51928"}, Noughts(), False),
        ({"moves": "159287"}, Noughts(), True),
        ({"moves": "12597", "first": "O"}, Noughts("O"), False),
        ({"moves": "52914", "misere": True}, Noughts(misere=True), False),
        ({"rows": 2, "cols": 3, "moves": "12"}, Noughts(rows=2, cols=3), True),
        ({"game": "nim", "heaps": "1,3"}, Nim(), True),
        ({"game": "nim", "heaps": "3,2", "moves": "1-1", "misere": True}, Nim(True), False),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_every_step_is_true(options, book, first_to_move, method):
    driver = Driver("search", method=method, compare=False, **options)
    drawn = check(driver.view, book, first_to_move)
    while "The search is over" not in driver.view.status:
        drawn |= check(driver.press("step", "on"), book, first_to_move)
    assert drawn == {""} if isinstance(book, Nim) else drawn > {""}  # a bound needs draws


def test_moves_searched_after_a_win_are_only_bounded(monkeypatch):
    monkeypatch.setattr("ninefold.ui.tree_diagram.TreeDiagram.levels", 6)
    driver = Driver("search", moves="1597", compare=False)
    while "The search is over" not in driver.view.status:
        check(driver.press("step", "on"), Noughts(), first_to_move=True)
    assert driver.view.texts("[data-depth='1'] .under") == [
        "2 ▼−1",
        "3 ▲+1",
        "4 ≤ 0",
        "6 ≤ +1",
        "8 ≤ +1",
    ]


def test_a_row_that_cannot_hold_every_move_says_so():
    view = Driver("search", game="nim", heaps="11").view
    assert view.values("[data-depth='0'] .more", "aria-label") == ["and 2 more"]
