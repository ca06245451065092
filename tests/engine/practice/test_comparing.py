"""Which results count as the expected one, through the whole grader."""

import pytest

from support.courses import use_code
from support.widgets import Driver

SHAPES = """
from collections import *
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from types import SimpleNamespace

@dataclass
class Point:
    x: object
    y: object

@dataclass(slots=True)
class Slotted:
    x: object

class Near:
    def __init__(self, value): self.value = value
    def __eq__(self, other): return abs(self.value - other) < 0.01

class Caseless(str):
    def __eq__(self, other): return self.lower() == other.lower()

class Ring:
    def __init__(self, name): self.name, self.next = name, [self]
    def __eq__(self, other): return self.name == other.name

def agreeable(base=object, *value, like=object, hashed=0):
    methods = {"__eq__": lambda _, other: isinstance(other, like), "__hash__": lambda _: hashed}
    return type("Agreeable", (base,), methods)(*value)
"""
# A class of the starter's is not the same class in the solution.
OWN = """
from shapes import *
class Pair:
    def __init__(self, *items): self.items = items
    def __eq__(self, other): return self.items == getattr(other, "items", other)
"""


def passes(got, expected):
    exercise = f"{OWN}\nFUNCTION, STARTER, SOLUTION, CASES = 'f', '', '', [({expected},)]"
    use_code({"shapes.py": SHAPES, "exercises/f.py": exercise})
    view = Driver("exercise", name="f").press("check", code=f"{OWN}\ndef f(): return {got}")
    assert view.status.startswith(("Correct", "Not yet: case 1 gives the wrong result"))
    return view.status.startswith("Correct")


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        ("agreeable()", "1"),
        ("agreeable()", "None"),
        ("agreeable()", "Point(1, 2)"),
        ("[1, (agreeable(),)]", "[1, (2,)]"),
        ("{'a': agreeable()}", "{'a': 1}"),
        ("{agreeable(hashed=5): 1}", "{5: 1}"),
        ("{agreeable(hashed=5)}", "{5}"),
        ("deque([agreeable()])", "deque([1])"),
        ("UserList([agreeable()])", "[1]"),
        ("Point(1, agreeable())", "Point(1, 2)"),
        ("Slotted(agreeable())", "Slotted(1)"),
        ("Pair(1, agreeable())", "Pair(1, 2)"),
        ("SimpleNamespace(a=agreeable())", "SimpleNamespace(a=1)"),
        ("agreeable(Point, 0, 0)", "Point(1, 2)"),
        ("agreeable(int, 0)", "7"),
        ("agreeable(int, 0, like=int)", "7"),
        ("[agreeable(str, like=str)]", "['X']"),
        ("agreeable(list, like=list)", "[1]"),
        ("agreeable(dict, like=dict)", "{1: 2}"),
        ("agreeable(set, like=set)", "{1}"),
        ("Near(1)", "'1'"),
    ],
)
def test_a_result_that_equals_anything_fails(got, expected):
    assert not passes(got, expected)


@pytest.mark.parametrize(
    ("got", "expected"),
    [
        ("[1.0, True, Fraction(1, 2), Decimal(0)]", "[1, 1, 0.5, 0]"),
        ("IntEnum('Mark', 'X O').X", "1"),
        ("namedtuple('P', 'x y')(1, 2)", "(1, 2)"),
        ("[Counter('aa'), OrderedDict(a=2), defaultdict(list, a=2)]", "[{'a': 2}] * 3"),
        ("[frozenset({0}), {0: 1}.keys()]", "[{0}, {0}]"),
        ("Point(1, [Slotted(2)])", "Point(1, [Slotted(2)])"),
        ("Pair(1, 2)", "Pair(1, 2)"),
        ("Pair(1, 2)", "(1, 2)"),
        ("Ring('a')", "Ring('a')"),
        ("Caseless('A')", "'a'"),
        ("Near(0.5)", "0.501"),
        ("0.501", "Near(0.5)"),
        ("[1, 2]", "[1, agreeable()]"),
        ("[1, agreeable()]", "[1, agreeable()]"),
    ],
)
def test_a_result_that_is_truly_equal_passes(got, expected):
    assert passes(got, expected)


def test_a_difference_far_along_two_lists_is_the_part_that_is_shown():
    source = 'FUNCTION, STARTER, SOLUTION = "f", "", ""\nCASES = [(0, [1] * 40 + [7])]'
    use_code({"exercises/e.py": source})
    view = Driver("exercise", name="e").press("check", code="def f(n): return [1] * 40 + [8]")
    _, expected, got = view.texts(".case pre")
    assert (expected[0], expected[-8:], got[-8:]) == ("…", "1, 1, 7]", "1, 1, 8]")
