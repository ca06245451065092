"""Line charts and bar charts, each in one call."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ninefold.drawing.charts.data import read_data
from ninefold.drawing.charts.layout import Captions
from ninefold.drawing.charts.plotting import plot_bars, plot_lines

__all__ = ["Chart", "bar_chart", "line_chart"]


@dataclass(frozen=True)
class Chart:
    title: str
    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def line_chart(
    data: Iterable[object],
    x: Iterable[object] | None = None,
    *,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
) -> Chart:
    """Join up a list of numbers or a dict of them. For several lines, give a dict of those."""
    captions = _captions("Line chart", title, x_label, y_label)
    return Chart(captions.name, plot_lines(read_data(data, x), captions))


def bar_chart(
    data: Iterable[object],
    x: Iterable[object] | None = None,
    *,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
) -> Chart:
    """Draw a bar for each number in a list or a dict. For several sets, give a dict of those."""
    captions = _captions("Bar chart", title, x_label, y_label)
    return Chart(captions.name, plot_bars(read_data(data, x), captions))


def _captions(kind: str, *given: object) -> Captions:
    title, x_label, y_label = ("" if text is None else str(text).strip() for text in given)
    return Captions(title or kind, title, x_label, y_label)
