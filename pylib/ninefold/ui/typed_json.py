"""Untrusted JSON into typed values."""

import json
from contextlib import suppress
from dataclasses import is_dataclass
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from ninefold.phrases import Refusal

T = TypeVar("T")

MAX_INTEGER = 2**53 - 1  # past this, JavaScript would round it


def decode(kind: type[T], data: object) -> T:
    """Reads dataclasses, `tuple[X, ...]`, `dict[str, X]`, unions, IntEnums and plain values."""
    value: T = _decode(kind, data)
    return value


def parse(text: str) -> Any:
    """None, if it is not JSON."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


@cache
def _fields(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _decode(kind: Any, data: object) -> Any:
    container = get_origin(kind)
    if container is UnionType:
        for choice in get_args(kind):
            with suppress(Refusal):
                return _decode(choice, data)
    if kind is float and isinstance(data, int | float) and abs(data) <= MAX_INTEGER:
        return data
    if isinstance(kind, EnumType) and type(data) is int and data in list(kind):
        return kind(data)
    if container is tuple and isinstance(data, list | tuple):
        return tuple(_decode(get_args(kind)[0], item) for item in data)
    if container is dict and isinstance(data, dict):
        return {key: _decode(get_args(kind)[1], item) for key, item in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        try:
            return kind(**{name: _decode(_fields(kind)[name], item) for name, item in data.items()})
        except (KeyError, TypeError):  # a field too many or too few
            pass
    elif type(data) is kind and not (isinstance(data, int) and abs(data) > MAX_INTEGER):
        return data
    raise Refusal("common.damaged_state")
