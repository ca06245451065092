"""Human techniques, tried cheapest first. Ratings follow the scale of Sudoku Explainer."""

from collections.abc import Callable, Iterator
from functools import partial

from ninefold.jobs import Job
from ninefold.sudoku.techniques.chains import shortest_chain
from ninefold.sudoku.techniques.intersections import claiming, pointing
from ninefold.sudoku.techniques.marked_grid import Link, MarkedGrid, Step
from ninefold.sudoku.techniques.singles import hidden_singles, naked_singles
from ninefold.sudoku.techniques.subsets import fish, hidden_subsets, naked_subsets
from ninefold.sudoku.techniques.turbots import turbots
from ninefold.sudoku.techniques.uniqueness import last_triples, unique_rectangles
from ninefold.sudoku.techniques.wings import pivoted_wings, w_wings

__all__ = ["TECHNIQUES", "Link", "MarkedGrid", "Step", "next_step"]

# Each yields every step of its kind that a marked grid allows. Chains come after them all.
TECHNIQUES: dict[str, Callable[[MarkedGrid], Iterator[Step]]] = {
    "hidden-single": hidden_singles,
    "naked-single": naked_singles,
    "pointing": pointing,
    "claiming": claiming,
    "naked-pair": partial(naked_subsets, count=2),
    "x-wing": partial(fish, count=2),
    "hidden-pair": partial(hidden_subsets, count=2),
    "naked-triple": partial(naked_subsets, count=3),
    "swordfish": partial(fish, count=3),
    "hidden-triple": partial(hidden_subsets, count=3),
    "skyscraper": partial(turbots, technique="skyscraper"),
    "two-string-kite": partial(turbots, technique="two-string-kite"),
    "turbot-fish": partial(turbots, technique="turbot-fish"),
    "xy-wing": partial(pivoted_wings, count=2),
    "empty-rectangle": partial(turbots, technique="empty-rectangle"),
    "xyz-wing": partial(pivoted_wings, count=3),
    "w-wing": w_wings,
    "unique-rectangle": unique_rectangles,
    "naked-quad": partial(naked_subsets, count=4),
    "jellyfish": partial(fish, count=4),
    "hidden-quad": partial(hidden_subsets, count=4),
    "bug": last_triples,
}
NEED_ONE_SOLUTION = ("unique-rectangle", "bug")


def next_step(marked: MarkedGrid, one_solution: bool) -> Job[Step | None]:
    """The cheapest step, or None when the techniques run out."""
    for technique, find in TECHNIQUES.items():
        if one_solution or technique not in NEED_ONE_SOLUTION:
            step = next(find(marked), None)
            yield 1
            if step:
                return step
    return (yield from shortest_chain(marked))
