"""Reading the numbers that a chart is given, and saying what is wrong with them."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

MAX_VALUES = 100_000
MAX_SERIES = 8
LARGEST = 1e300  # an axis needs room beyond its values
TOO_MANY = f"a chart can show at most {MAX_VALUES:,} values"


@dataclass(frozen=True)
class DataSeries:
    name: str | None
    values: dict[int, float]  # by the index of their key


@dataclass(frozen=True)
class ChartData:
    keys: list[Any]  # the x values or labels, which all series share
    series: list[DataSeries]

    @property
    def values(self) -> list[float]:
        return [value for series in self.series for value in series.values.values()]

    @property
    def has_number_keys(self) -> bool:
        return all(map(_is_number_key, self.keys))


def read_data(data: object, x: object) -> ChartData:
    named: dict[Any, Any] = {None: data}
    has_names = isinstance(data, Mapping) and any(map(_is_collection, data.values()))
    if isinstance(data, Mapping) and has_names:
        named = dict(data)
    if len(named) > MAX_SERIES:
        raise ValueError(f"a chart can show at most {MAX_SERIES} series, not {len(named)}")
    given = {f"data[{name!r:.40}]" if has_names else "data": named[name] for name in named}

    if not any(isinstance(values, Mapping) for values in given.values()):
        keys, columns = _from_lists(given, x)
    elif x is None:
        keys, columns = _from_dicts(given)
    else:
        raise ValueError("leave out x when the data is in a dict: its keys are the x values")
    if sum(map(len, columns)) > MAX_VALUES:
        raise ValueError(TOO_MANY)
    names = [str(name) if has_names else None for name in named]
    return ChartData(keys, list(map(DataSeries, names, columns)))


def read_number(value: Any, where: str) -> float:
    if not _is_number(value):
        advice = ""
        if isinstance(value, str):
            advice = ". Use float() to turn text into a number"
        elif isinstance(value, tuple) and len(value) == 2:
            advice = ". Use dict() to turn pairs into labels and numbers"
        raise TypeError(f"{where} is {value!r:.40}, which is not a number{advice}")
    try:
        number = float(value)
    except OverflowError:
        number = math.inf
    if math.isnan(number):
        raise ValueError(f"{where} is NaN, which cannot be drawn")
    if abs(number) > LARGEST:
        raise ValueError(f"{where} is too large to draw: the most is {LARGEST}")
    return number


def _from_lists(given: dict[str, Any], x: object) -> tuple[list[Any], list[dict[int, float]]]:
    columns = {
        where: [
            read_number(value, f"{where}[{index}]")
            for index, value in enumerate(_as_list(values, where))
        ]
        for where, values in given.items()
    }
    first = next(iter(columns))
    keys = list(range(len(columns[first]))) if x is None else _as_list(x, "x")
    for where, column in columns.items():
        if len(column) != len(keys):
            other = first if x is None else "x"
            raise ValueError(
                f"the lengths must be equal, but {other} has {len(keys)} "
                f"and {where} has {len(column)}"
            )
    return keys, [dict(enumerate(column)) for column in columns.values()]


def _from_dicts(given: dict[str, Any]) -> tuple[list[Any], list[dict[int, float]]]:
    for where, values in given.items():
        if not isinstance(values, Mapping):
            raise TypeError(f"{where} must be a dict, as another series is")
        if not values:
            raise ValueError(f"{where} is empty, so there is nothing to draw")
    keys = list(dict.fromkeys(key for values in given.values() for key in values))
    if all(map(_is_number_key, keys)):  # a Counter's keys come in the order that they were met
        keys.sort(key=lambda key: read_number(key, "a key"))
    return keys, [
        {
            index: read_number(values[key], f"{where}[{key!r:.40}]")
            for index, key in enumerate(keys)
            if key in values
        }
        for where, values in given.items()
    ]


def _as_list(values: Any, where: str) -> list[Any]:
    if isinstance(values, set | frozenset):
        raise TypeError(f"{where} is a set, which has no order. Use sorted() to make it a list")
    if not _is_collection(values) and not (where == "x" and isinstance(values, str)):
        raise TypeError(f"{where} must be a list or a dict, not {values!r:.40}")
    items = list(islice(values, MAX_VALUES + 1))  # a generator may never end
    if not items:
        raise ValueError(f"{where} is empty, so there is nothing to draw")
    if len(items) > MAX_VALUES:
        raise ValueError(TOO_MANY)
    return items


def _is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def _is_number(value: object) -> bool:
    return hasattr(value, "__float__") and not isinstance(value, Iterable | complex)


def _is_number_key(key: object) -> bool:
    return _is_number(key) and not isinstance(key, bool)
