"""A reader's values as text or as parts. None of their code runs: not even a `__repr__`."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from itertools import chain, islice
from math import log10
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
)
from typing import Any, NamedTuple

MAX_TEXT = 200  # characters
MAX_ITEMS = 90  # of one container, which is enough for a flat Sudoku grid
PLAIN = (bool, type(None), float, complex)
DEFINITIONS = (FunctionType, BuiltinFunctionType, ModuleType, type)
# Their objects write themselves without calling a reader's.
LIBRARIES = ("fractions", "decimal", "datetime", "pathlib", "numpy")
SHAPES: dict[Any, str] = {list: "list", tuple: "tuple", deque: "list", set: "set", frozenset: "set"}


class ValueParts(NamedTuple):
    shape: str  # list, tuple, set, dict or object
    length: int
    values: list[object]  # a dict's keys and values alternate
    names: list[str] | None = None  # an object's


def fixed_text(value: Any) -> str | None:
    """That of a value which cannot change."""
    kind = type(value)
    if kind is int or (kind is not bool and issubclass(kind, int) and not issubclass(kind, Enum)):
        if int.bit_length(value) < 3 * MAX_TEXT:
            return int.__repr__(value)
        return f"≈ {'-' * int.__lt__(value, 0)}10**{round(log10(int.__abs__(value)))}"
    if kind in PLAIN:
        return repr(value)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if issubclass(kind, str):
        return repr(str.__getitem__(value, slice(MAX_TEXT))) + "…" * (str.__len__(value) > MAX_TEXT)
    if kind is bytes:
        return repr(value[:MAX_TEXT]) + "…" * (len(value) > MAX_TEXT)
    if kind is range:
        numbers = value.start, value.stop, *[value.step] * (value.step != 1)
        return f"range({', '.join(map(text_of, numbers))})"
    if issubclass(kind, DEFINITIONS):
        noun = "class" if issubclass(kind, type) else "module" if kind is ModuleType else "function"
        return f"<{noun} {getattr(value, '__name__', '')}>"
    return None


def passing_text(value: Any) -> str | None:
    """That of a value which may change, but has no parts to draw."""
    kind = type(value)
    if issubclass(kind, BaseException):
        arguments = vars(BaseException)["args"].__get__(value)
        return f"{kind.__name__}({', '.join(map(text_of, arguments[:3]))})"
    if kind is bytearray:
        return f"bytearray({fixed_text(bytes(value[: MAX_TEXT + 1]))})"
    if str(kind.__module__).partition(".")[0] in LIBRARIES:
        with suppress(Exception):
            return repr(value)[:MAX_TEXT]
    return None


def text_of(value: object) -> str:
    return fixed_text(value) or f"<{type(value).__name__}>"


def parts_of(value: Any) -> ValueParts:
    """Through the methods of the built-in class, which a reader's own class may have replaced."""
    if type(value) is list:  # most are, and each is read at every step
        return ValueParts("list", len(value), value[:MAX_ITEMS])
    for base in type(value).__mro__:
        if base in SHAPES:
            items = list(islice(base.__iter__(value), MAX_ITEMS))  # type: ignore[attr-defined]
            return ValueParts(SHAPES[base], base.__len__(value), items)  # type: ignore[attr-defined]
        if base is dict:
            pairs = islice(dict.items(value), MAX_ITEMS // 2)
            return ValueParts("dict", dict.__len__(value), list(chain.from_iterable(pairs)))
    named = {name: part for name, part in _attributes(value) if type(name) is str and name}
    shown = dict(islice(named.items(), MAX_ITEMS))
    return ValueParts("object", len(named), list(shown.values()), list(shown))


def _attributes(value: object) -> Iterable[tuple[str, object]]:
    for base in type(value).__mro__[:-1]:
        members = vars(base)
        if type(members.get("__dict__")) is GetSetDescriptorType and base.__module__ != "_io":
            yield from members["__dict__"].__get__(value).items()
        for name, member in members.items() if "__slots__" in members else ():
            if type(member) is MemberDescriptorType:
                with suppress(AttributeError):  # it is not set yet
                    yield name, member.__get__(value)
