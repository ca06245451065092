"""The two kinds of x axis: numbers to scale, and labels evenly spaced."""

import math
from dataclasses import dataclass
from itertools import count
from typing import Any

from ninefold.drawing.charts.data import read_number
from ninefold.drawing.charts.lettering import (
    FONT_SIZE,
    LINE_HEIGHT,
    label,
    shortened,
    width_of,
    words_of,
    wrapped,
)
from ninefold.drawing.charts.scales import number_scale

INSET = 8  # keeps the first and last points off the edges
SLANT = math.sqrt(0.5)  # the sine and cosine of 45 degrees
LONGEST_SLANTED = 130
MOST_LINES = 3
GAP = 6
OVERHANG = 12  # how far a label may reach into the right margin


@dataclass(frozen=True)
class XAxis:
    left: float
    right: float
    places: list[float]  # one for each key
    ticks: list[tuple[float, str]]
    is_slanted: bool = False

    @property
    def height(self) -> float:
        if self.is_slanted:
            return LINE_HEIGHT + SLANT * max(width_of(text) for _, text in self.ticks)
        return 4 + LINE_HEIGHT * max(1 + text.count("\n") for _, text in self.ticks)

    def labels(self, top: float) -> str:
        if not self.is_slanted:
            return "".join(
                label(line, x, top + LINE_HEIGHT * row, "middle")
                for x, text in self.ticks
                for row, line in enumerate(text.split("\n"), 1)
            )
        y = top + FONT_SIZE
        return "".join(
            label(text, x + 4, y, "end", transform=f"rotate(-45 {x + 4:.1f} {y:.1f})")
            for x, text in self.ticks
        )


def number_axis(keys: list[Any], left: float, right: float) -> XAxis:
    values = [read_number(key, f"x[{index}]") for index, key in enumerate(keys)]
    for gaps in (10, 7, 5, 3, 2, 1):
        scale = number_scale(values, gaps, widen=False)
        widest = max(width_of(text) for _, text in scale.ticks)
        start, end = max(left + INSET, widest / 2 + 4), right - max(INSET, widest / 2 - 8)
        ticks = [(start + scale.share(value) * (end - start), text) for value, text in scale.ticks]
        if ticks[1][0] - ticks[0][0] >= widest + FONT_SIZE:
            break
    else:
        ticks = ticks[:1]
    return XAxis(left, right, [start + scale.share(x) * (end - start) for x in values], ticks)


def label_axis(keys: list[Any], left: float, right: float, are_numbers: bool) -> XAxis:
    """Labels lie flat if they fit. If not, words wrap or slant, and all are thinned out."""
    names = [f"{key:.10g}" if isinstance(key, float) else str(key) for key in keys]
    slot = (right - left) / len(keys)
    # With many keys, few labels are shown, and a sample finds how wide they are.
    widest = max(width_of(name[:100]) for name in [*names[:: 1 + len(names) // 200], names[-1]])
    room = slot - (0 if all(len(name) == 1 for name in names) else GAP)

    if widest <= room or _can_wrap(names, room):
        places = _middles(len(keys), left, right)
        texts = ["\n".join(wrapped(name, room, MOST_LINES)) for name in names]
        return XAxis(left, right, places, list(zip(places, texts, strict=True)))

    if widest <= (LONGEST_SLANTED if are_numbers else FONT_SIZE):
        places = _middles(len(keys), left, right)
        ticks = [(places[i], names[i]) for i in _thinned(keys, (widest + 2 * GAP) / slot)]
        inside = [(x, name) for x, name in ticks if x + width_of(name) / 2 <= right + OVERHANG]
        return XAxis(left, right, places, inside or ticks)

    left = max(left, SLANT * min(widest, LONGEST_SLANTED) + GAP - slot / 2)
    places = _middles(len(keys), left, right)
    shown = _thinned(keys, (FONT_SIZE + 4) * len(keys) / (right - left))
    ticks = [(places[i], shortened(names[i], LONGEST_SLANTED)) for i in shown]
    return XAxis(left, right, places, ticks, is_slanted=True)


def _middles(slots: int, left: float, right: float) -> list[float]:
    return [left + (right - left) * (index + 0.5) / slots for index in range(slots)]


def _can_wrap(names: list[str], room: float) -> bool:
    words = (word.strip() for name in names for word in words_of(name))
    return room >= 3 * FONT_SIZE and all(width_of(word) <= room for word in words)


def _thinned(keys: list[Any], slots_per_label: float) -> range:
    """The indexes of every second key, or fifth, or tenth, and so on."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    every, first = next(step for step in steps if step >= slots_per_label), 0
    if all(type(key) is int for key in keys):  # 5, 10, 15 reads better than 1, 6, 11
        first = next((index for index, key in enumerate(keys[:every]) if key % every == 0), 0)
    return range(first, len(keys), every)
