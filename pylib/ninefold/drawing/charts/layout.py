"""All that is around a chart's data: the title, the legend, the axes and the grid."""

from collections.abc import Callable
from dataclasses import dataclass

from ninefold.drawing.charts.lettering import (
    FONT_SIZE,
    LINE_HEIGHT,
    label,
    shortened,
    width_of,
    wrapped,
)
from ninefold.drawing.charts.scales import number_scale
from ninefold.drawing.charts.x_axes import XAxis
from ninefold.drawing.svg import FONTS, document, element, pixels

WIDTH, PLOT_HEIGHT, MARGIN = 440, 210, 14
TEXT_ROOM = WIDTH - 2 * MARGIN
TITLE_SIZE = 18
TITLE_ROOM = TEXT_ROOM * FONT_SIZE / TITLE_SIZE / 1.1  # it is larger, and bold
SAMPLE_WIDTH = 34
INK, SOFT_INK, AXIS, GRID = "#1f2328", "#484f58", "#6e7781", "#e2e5e9"


@dataclass(frozen=True)
class Captions:
    name: str  # for those who cannot see the chart
    title: str
    x_label: str
    y_label: str


class ChartLayout:
    """It is filled from the top down, and grows so that the plot is always the same height."""

    def __init__(
        self,
        captions: Captions,
        legend: list[tuple[str, str]],
        values: list[float],
        make_x_axis: Callable[[float, float], XAxis],
    ) -> None:
        """The legend has each series' name and a sample of it, drawn rightwards from (0, 0)."""
        self._name = captions.name[:200]
        self._scale = number_scale(values, 6)
        left = MARGIN + 8 + max(width_of(text) for _, text in self._scale.ticks)
        self.x_axis = make_x_axis(left, WIDTH - MARGIN)
        self._parts: list[str] = []
        self._filled: float = MARGIN - 6

        for line in wrapped(captions.title, TITLE_ROOM, 3):
            self._filled += 2
            self._add_line(line, WIDTH / 2, "middle", font_size=TITLE_SIZE, font_weight="bold")
        self._add_legend(legend)
        self._filled += 4
        # Above its axis and level, it is easier to read than on its side, most of all in Chinese.
        for line in wrapped(captions.y_label, TEXT_ROOM, 2):
            self._add_line(line, MARGIN)
        self._bottom = self._filled + 18 + PLOT_HEIGHT
        self._add_axes()
        for line in wrapped(captions.x_label, self.x_axis.right - self.x_axis.left, 2):
            self._add_line(line, (self.x_axis.left + self.x_axis.right) / 2, "middle")

    def y(self, value: float) -> float:
        return self._bottom - PLOT_HEIGHT * self._scale.share(value)

    def around(self, plot: str) -> str:
        """The whole SVG."""
        parts = "".join(self._parts)
        frame = element("g", parts, font_family=FONTS, font_size=FONT_SIZE, fill=INK)
        return document(WIDTH, round(self._filled + MARGIN), self._name, "#fff", frame + plot)

    def _add_line(self, text: str, x: float, anchor: str | None = None, **font: str | int) -> None:
        self._filled += LINE_HEIGHT
        self._parts.append(label(text, x, self._filled, anchor, **font))

    def _add_legend(self, legend: list[tuple[str, str]]) -> None:
        rows: list[list[tuple[float, str, str]]] = []
        widths: list[float] = []
        for name, sample in legend:
            name = shortened(name, TEXT_ROOM - SAMPLE_WIDTH - 6)
            width = SAMPLE_WIDTH + 6 + width_of(name)
            if rows and widths[-1] + 18 + width <= TEXT_ROOM:
                rows[-1].append((widths[-1] + 18, name, sample))
                widths[-1] += 18 + width
            else:
                rows.append([(0, name, sample)])
                widths.append(width)
        for row in rows:
            self._filled += LINE_HEIGHT + 3
            for offset, name, sample in row:
                x = (WIDTH - max(widths)) / 2 + offset
                place = f"translate({pixels(x)} {pixels(self._filled - 5.5)})"
                self._parts.append(element("g", sample, transform=place))
                self._parts.append(label(name, x + SAMPLE_WIDTH + 6, self._filled))

    def _add_axes(self) -> None:
        axis, labels = self.x_axis, []
        for value, text in self._scale.ticks:
            y = self.y(value)
            across = f"M{pixels(axis.left)} {pixels(y)}H{pixels(axis.right)}"
            is_base = value in (0, self._scale.low)
            self._parts.append(element("path", d=across, stroke=AXIS if is_base else GRID))
            labels.append(label(text, axis.left - 8, y + 5.5, "end"))
        notches = "".join(f"M{pixels(x)} {pixels(self._bottom)}v5" for x, _ in axis.ticks)
        self._parts.append(element("path", d=notches, stroke=AXIS))
        self._parts.append(element("g", "".join(labels) + axis.labels(self._bottom), fill=SOFT_INK))
        self._filled = self._bottom + axis.height
