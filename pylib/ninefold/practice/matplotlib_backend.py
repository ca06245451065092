"""The backend that makes `plt.show()` draw in a cell's output. Only matplotlib imports it."""

from importlib import import_module

from ninefold.practice import pictures

FigureCanvas = import_module("matplotlib.backends.backend_agg").FigureCanvasAgg


def show(*, block: bool | None = None) -> None:
    """Shows each open figure and closes it, as closing its window would."""
    pyplot = import_module("matplotlib.pyplot")
    for number in pyplot.get_fignums():
        pictures.show(pyplot.figure(number))
    pyplot.close("all")
