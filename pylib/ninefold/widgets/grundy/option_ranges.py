"""A table over a game's options. Each range in them, such as `n: 1..8`, is one of its axes."""

import re
from dataclasses import dataclass
from itertools import product
from typing import Self, TypeAlias

from ninefold.authored.games import read_opening
from ninefold.games import Line
from ninefold.options import BadOption, Options, plain
from ninefold.phrases import CodeFault, Phrase, Refusal

RANGE = re.compile(r"(?<![0-9])([0-9]{1,6}) *\.\. *([0-9]{1,6})(?![0-9])")
LONGEST = {1: 60, 2: 16}  # an axis, by how many there are
WORDS = ("rows", "cols", "heaps")  # the standard options that are not letters, as n and x are

Name: TypeAlias = str | Phrase | tuple[Phrase, ...]


def option_name(option: str) -> str | Phrase:
    return Phrase(f"grundy.option_{option}") if option in WORDS else option


@dataclass(frozen=True)
class Axis:
    option: str
    values: range


@dataclass(frozen=True)
class OptionRanges:
    options: Options
    axes: list[Axis]  # down and then across, or only across
    cells: list[tuple[int, ...]]

    @classmethod
    def read(cls, options: Options) -> Self:
        axes = [
            Axis(option, range(int(low), int(high) + 1))
            for option, text in options.given.items()
            for low, high in RANGE.findall(plain(text))
        ]
        if len(axes) not in LONGEST:
            raise BadOption(axes[-1].option if axes else "game", Phrase("grundy.ranges"))
        for axis in axes:
            if not 1 <= len(axis.values) <= LONGEST[len(axes)]:
                raise BadOption(axis.option, Phrase("grundy.range_size", limit=LONGEST[len(axes)]))
        ranges = cls(options, axes, list(product(*(axis.values for axis in axes))))
        if not any(map(ranges.line, range(len(ranges.cells)))):
            ranges._open(0)  # to say why
        return ranges

    def line(self, index: int) -> Line | None:
        """None where the game refuses that mixture of options, as with an x larger than n."""
        try:
            return self._open(index)
        except CodeFault:
            raise
        except Refusal:
            return None

    def name(self, index: int) -> Name:
        varied = self._varied(index)
        if len(varied) < len(self.axes):
            return "({})".format(*varied.values())
        return tuple(
            Phrase("grundy.setting", option=option_name(option), value=text)
            for option, text in varied.items()
        )

    def _varied(self, index: int) -> dict[str, str]:
        values = iter(self.cells[index])
        names = dict.fromkeys(axis.option for axis in self.axes)
        return {
            n: RANGE.sub(lambda _: str(next(values)), plain(self.options.given[n])) for n in names
        }

    def _open(self, index: int) -> Line:
        own = Options({**self.options.given, **self._varied(index)})
        line = read_opening(own)
        self.options.asked |= own.asked
        return line
