"""The lines and the bars. Series differ in dash or pattern too, for readers who mix up colours."""

from functools import partial

from ninefold.drawing.charts.data import ChartData
from ninefold.drawing.charts.layout import SAMPLE_WIDTH, Captions, ChartLayout
from ninefold.drawing.charts.x_axes import label_axis, number_axis
from ninefold.drawing.svg import element, pixels

COLOURS = ("#0072b2", "#d55e00", "#00875f", "#b5508f", "#a67c00", "#333333", "#6a4fc4", "#2a9bb5")
DASHES = (None, "8 4", "2 3", "10 3 2 3", "4 4", "16 4", "8 3 2 3 2 3", "2 7")
HATCHES = (  # white lines on a tile of 8 by 8
    None,
    "M-2 2l4-4M0 8l8-8M6 10l4-4",
    "M3.2 4h1.6",
    "M0 4h8",
    "M-2 6l4 4M0 0l8 8M6-2l4 4",
    "M0 4h8M4 0v8",
    "M0 0l8 8M0 8l8-8",
    "M4 0v8",
)
MAX_DOTTED = 30  # a line with more points than this has no dots on them
BAR_SHARE, WIDEST_BAR = 0.76, 64


def plot_lines(data: ChartData, captions: Captions) -> str:
    legend = [
        (series.name, _line(f"M0 0h{SAMPLE_WIDTH}", index, 2.5))
        for index, series in enumerate(data.series)
        if series.name is not None
    ]
    if data.has_number_keys and len(data.keys) > 1:
        layout = ChartLayout(captions, legend, data.values, partial(number_axis, data.keys))
    else:
        x_axis = partial(label_axis, data.keys, are_numbers=False)
        layout = ChartLayout(captions, legend, data.values, x_axis)

    parts = []
    for index, series in enumerate(data.series):
        points = [
            f"{pixels(layout.x_axis.places[key])} {pixels(layout.y(value))}"
            for key, value in series.values.items()
        ]
        parts.append(_line("M" + " ".join(points), index, 2.5 if len(points) <= 200 else 1.5))
        if len(set(points)) <= MAX_DOTTED:
            dots = "".join(f"M{point}h0" for point in dict.fromkeys(points))
            parts.append(
                element(
                    "path", d=dots, stroke=COLOURS[index], stroke_width=7, stroke_linecap="round"
                )
            )
    return layout.around("".join(parts))


def plot_bars(data: ChartData, captions: Captions) -> str:
    legend = [
        (series.name, _bars(f"M10 0H{SAMPLE_WIDTH}", index, 16))
        for index, series in enumerate(data.series)
        if series.name is not None
    ]
    x_axis = partial(label_axis, data.keys, are_numbers=data.has_number_keys)
    layout = ChartLayout(captions, legend, [0.0, *data.values], x_axis)
    axis, count = layout.x_axis, len(data.series)
    slot = (axis.right - axis.left) / len(data.keys)
    width = min(WIDEST_BAR, slot * BAR_SHARE / count)
    # Gaps under a pixel wide would only make stripes, and a bar that thin would fade away.
    drawn_width = width if slot > 4 else max(1, slot / count + 0.2)

    parts, base = [_pattern(index) for index in range(1, count)], pixels(layout.y(0))
    for index, series in enumerate(data.series):
        shift = (index - (count - 1) / 2) * width
        path = "".join(
            f"M{pixels(axis.places[key] + shift)} {base}V{pixels(layout.y(value))}"
            for key, value in series.values.items()
        )
        parts.append(_bars(path, index, drawn_width))
    return layout.around("".join(parts))


def _line(path: str, index: int, width: float) -> str:
    return element(
        "path",
        d=path,
        fill="none",
        stroke=COLOURS[index],
        stroke_width=width,
        stroke_dasharray=DASHES[index],
        stroke_linejoin="round",
    )


def _bars(path: str, index: int, width: float) -> str:
    """A bar is a wide line, which takes half the markup of a rectangle."""
    paint = f"url(#hatch{index})" if index else COLOURS[0]
    return element("path", d=path, stroke=paint, stroke_width=width)


def _pattern(index: int) -> str:
    ground = element("rect", width=8, height=8, fill=COLOURS[index])
    hatch = element("path", d=HATCHES[index], stroke="#fff", stroke_width=1.4)
    return element(
        "pattern",
        ground + hatch,
        id=f"hatch{index}",
        width=8,
        height=8,
        patternUnits="userSpaceOnUse",
    )
