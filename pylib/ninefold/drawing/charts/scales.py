"""An axis of numbers, with round ticks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

SMALLEST_SPAN = 1e-300
NOISE = 1e-12  # values that differ by less than this share of their size count as equal


@dataclass(frozen=True)
class NumberScale:
    low: float
    high: float
    ticks: list[tuple[float, str]]

    def share(self, value: float) -> float:
        """How far along the axis a value is, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def number_scale(values: Sequence[float], gaps: int, *, widen: bool = True) -> NumberScale:
    """About `gaps` gaps between ticks, or fewer. With `widen`, the axis ends at ticks."""
    low, high = min(values), max(values)
    is_whole = all(value.is_integer() for value in values)
    if high - low <= max(SMALLEST_SPAN, NOISE * abs(high)):
        room = abs(high) / 10 if abs(high) > SMALLEST_SPAN else 1
        room = max(room, 1) if is_whole else room
        low, high = low - room if low else 0, high + room
    digit, power = _round_step(max((high - low) / gaps, 1 if is_whole else 0))
    step = float(f"{digit}e{power}")
    start, end = round(low / step, 9), round(high / step, 9)
    first, last = math.ceil(start), math.floor(end)
    if widen or last <= first:
        first, last = math.floor(start), math.ceil(end)
    # A tick is a whole number times a power of ten, so its label has no rounding error.
    wholes = [digit * index for index in range(first, last + 1)]
    places = [float(f"{whole}e{power}") for whole in wholes]
    ticks = list(zip(places, _labels(wholes, power), strict=True))
    return NumberScale(min(low, places[0]), max(high, places[-1]), ticks)


def _round_step(least: float) -> tuple[int, int]:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough, as a digit and a power."""
    digits, power = f"{least:.6e}".split("e")
    for digit in (1, 2, 5):
        if float(digits) <= digit:
            return digit, int(power)
    return 1, int(power) + 1


def _labels(wholes: list[int], power: int) -> list[str]:
    size = len(str(max(map(abs, wholes)))) + power  # the digits before the point
    if (size > 7 and power > 3) or size < -3:
        labels = [_scientific(whole, power) for whole in wholes]
    else:
        comma = "," if size > 4 else ""  # a year has none
        labels = [f"{float(f'{whole}e{power}'):{comma}.{max(0, -power)}f}" for whole in wholes]
    return [label.replace("-", "−") for label in labels]


def _scientific(whole: int, power: int) -> str:
    if not whole:
        return "0"
    sign, digits = "-" if whole < 0 else "", str(abs(whole))
    mantissa = f"{digits[0]}.{digits[1:]}".rstrip("0").rstrip(".")
    return f"{sign}{mantissa}e{len(digits) - 1 + power}"
