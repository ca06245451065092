"""The figures that a lesson may ask the engine for, so that it need never type a number."""

from collections import Counter
from functools import cache, cached_property

from ninefold.analysis.counting import Layer, census
from ninefold.analysis.review import keeping_moves
from ninefold.analysis.solving import solver
from ninefold.games import Line, read_opening
from ninefold.jobs import finish
from ninefold.options import Options
from ninefold.phrases import Phrase


class Figures:
    """Of one position, and the tree below it. Each is worked out when first asked for."""

    def __init__(self, line: Line, merged: bool) -> None:
        self._line, self._merged = line, merged

    @cached_property
    def _layers(self) -> list[Layer]:
        return finish(census(self._line, merged=self._merged))

    @property
    def wins(self) -> Counter[str]:
        """Games by winner: X, O or D."""
        return sum((layer.winners for layer in self._layers), Counter[str]())

    @property
    def games(self) -> int:
        return self.wins.total()

    @property
    def endings(self) -> dict[int, int]:
        """Games by length."""
        return {layer.ply: layer.winners.total() for layer in self._layers if layer.winners}

    @property
    def nodes(self) -> int:
        return sum(layer.nodes for layer in self._layers)

    @property
    def positions(self) -> int:
        return sum(layer.positions for layer in self._layers)

    @property
    def value(self) -> Phrase:
        return Phrase(f"games.{finish(solver(self._line.game).value(self._line.position)).word}")

    @property
    def safe_moves(self) -> tuple[str, ...]:
        return finish(keeping_moves(self._line))


def game(name: str, **given: object) -> Figures:
    """Takes a game's fence options, and `symmetry=True` to count symmetric things once."""
    options = Options({"game": name} | {key: str(value) for key, value in given.items()})
    line, merged = read_opening(options), options.flag("symmetry")
    options.refuse_unknown()
    return _figures(line, merged)


_figures = cache(Figures)
