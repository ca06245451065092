"""Whether a reader's result is the expected one, given rounding, and their own class's `==`."""

import cmath
import gc
import re
import reprlib
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from itertools import zip_longest
from types import FrameType, FunctionType, ModuleType
from typing import Any

from ninefold.phrases import excerpt

TOLERANCE = 1e-9  # as a share of the value
NEAR_ZERO = 1e-12
PRINTED_TOLERANCE = 1e-12  # tighter, so that an exercise can still ask for nine decimal places
WHOLE_LIMIT = 10**6  # past this, a float that is near a whole number has probably lost digits
DECIMAL = re.compile(r"(-?(?<![\d.])\d+(?:\.\d+(?:e[-+]\d+)?|e[-+]\d+))")

SCALARS = frozenset({bool, int, float, str, bytes, type(None)})
CONTAINERS = frozenset({list, tuple, set, frozenset, dict})
CODE = (type, ModuleType, FunctionType, FrameType)  # these lead on to the whole program

# No value equals both of a pair. There is a pair of each type, as `==` may look at the type first.
OPPOSITES = (
    (object(), object()),
    (False, True),
    (0.5, 1e9),
    ("a", "no such text"),
    (b"a", b"no such text"),
    ([0], [1, 2]),
    ((0,), (1, 2)),
    ({0}, {1, 2}),
    (frozenset({0}), frozenset({1, 2})),
    ({0: 0}, {1: 1, 2: 2}),
)


_short = reprlib.Repr()
_short.maxlist = _short.maxtuple = _short.maxset = _short.maxdict = 12
_short.maxstring = _short.maxother = 100
short_repr = _short.repr
_long = reprlib.Repr()
_long.maxlist = _long.maxtuple = _long.maxset = _long.maxdict = 300
_long.maxstring, _long.maxlevel = 10_000, 2


def contrasted(got: object, expected: object) -> dict[str, str]:
    """Both in short. If that would hide their difference, the part where they first differ."""
    texts = [short_repr(got), short_repr(expected)]
    if texts[0] == texts[1] and len(set(whole := [_long.repr(got), _long.repr(expected)])) > 1:
        differing = (at for at, (one, two) in enumerate(zip_longest(*whole)) if one != two)
        start = max(next(differing) - 20, 0)
        texts = [excerpt("…" * bool(start) + text[start:], 60) for text in whole]
    return {"got": texts[0], "expected": texts[1]}


def matches(got: object, expected: object, *, computed: bool = False) -> bool:
    """As `==`, but floats need only be close, and a value that equals anything proves nothing.

    An expected value that was `computed` may be a rounding error away from a true zero.
    """
    try:
        same = _close(got, expected, computed)
    except Exception:  # a structure that holds itself, or one that cannot be sorted
        same = False
    return same and (not _holds_wildcard(got) or _holds_wildcard(expected))


def same_output(got: str, expected: str) -> bool:
    """As judges do, this overlooks spaces at the ends of lines and blank lines at the end."""
    got, expected = ("\n".join(map(str.rstrip, t.rstrip().split("\n"))) for t in (got, expected))
    if got == expected:
        return True
    one, other = DECIMAL.split(got), DECIMAL.split(expected)
    return one[::2] == other[::2] and all(map(_same_decimal, one[1::2], other[1::2]))


def _same_decimal(got: str, expected: str) -> bool:
    """Only as `print` writes a float. One that was formatted, such as 2.50, must be exact."""
    one, other = float(got), float(expected)
    as_printed = (repr(one), repr(other)) == (got, expected)
    near = cmath.isclose(one, other, rel_tol=PRINTED_TOLERANCE, abs_tol=0 if other else NEAR_ZERO)
    return got == expected or (as_printed and near)


def _close(got: Any, expected: Any, computed: bool) -> bool:
    if _equal(got, expected):
        return True
    if _is_number(got) and _is_number(expected):
        if isinstance(expected, int) and (isinstance(got, int) or abs(expected) > WHOLE_LIMIT):
            return False
        floor = NEAR_ZERO if computed or not expected else 0
        near = cmath.isclose(got, expected, rel_tol=TOLERANCE, abs_tol=floor)
        return near or (cmath.isnan(got) and cmath.isnan(expected))
    pairs = _paired_parts(got, expected)
    return pairs is not None and all(_close(*pair, computed) for pair in pairs)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | complex) and not isinstance(value, bool)


def _paired_parts(got: Any, expected: Any) -> list[tuple[Any, Any]] | None:
    """None unless they are containers of one kind and size."""

    def both(kind: Any) -> bool:
        return isinstance(got, kind) and isinstance(expected, kind) and len(got) == len(expected)

    if both(list) or both(tuple):
        return list(zip(got, expected, strict=True))
    if both(set | frozenset):
        return list(zip(sorted(got), sorted(expected), strict=True))
    if both(dict) and got.keys() == expected.keys():
        return [(got[key], expected[key]) for key in expected]
    if type(got) is type(expected) and is_dataclass(got):
        names = [field.name for field in fields(got) if field.compare]
        pairs = [(getattr(got, name), getattr(expected, name)) for name in names]
        # If every field is the same, then it is the class's own `==` that tells them apart.
        return None if all(_equal(*pair) for pair in pairs) else pairs
    return None


def _equal(one: object, other: object) -> bool:
    try:
        return bool(one == other)
    except Exception:  # a reader's own class may not know how to compare
        return False


def _holds_wildcard(value: object) -> bool:
    return any(
        _equal(part, one) and _equal(part, other)
        for part in _parts(value)
        if type(part) not in CONTAINERS
        for one, other in OPPOSITES
    )


def _parts(value: object) -> Iterator[object]:
    """The value and all that it holds, in items or attributes, except for plain scalars."""
    seen: dict[int, object] = {}
    level = [value]
    while new := {id(p): p for p in level if type(p) not in SCALARS and id(p) not in seen}:
        seen |= new
        yield from new.values()
        # The collector knows what any object holds, and runs none of the reader's code to say.
        level = gc.get_referents(*(part for part in new.values() if not isinstance(part, CODE)))
