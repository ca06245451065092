"""Strong links, which two-link patterns, wings and chains are all built from."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ninefold.sudoku.grid import Candidate, Geometry, Unit, members
from ninefold.sudoku.techniques.marked_grid import Link, MarkedGrid


class Node(NamedTuple):
    """The claim that a digit goes in a cell, or in a group that shares a box and a line."""

    digit: int
    cells: tuple[int, ...]

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        return tuple((cell, self.digit) for cell in self.cells)

    def label(self, shape: Geometry) -> str:
        """Such as `r1c2`, or `r1c2/r1c3` for a group."""
        return "/".join(shape.named(self.cells))


def strong_links(marked: MarkedGrid, digit: int) -> Iterator[tuple[Unit, Node, Node]]:
    """Each way in which a unit's places for the digit fall into just two nodes."""
    shape = marked.shape
    for unit in shape.units:
        places = marked.places[digit] & unit.mask
        cells = members(places)
        if len(cells) == 2:
            yield unit, Node(digit, cells[:1]), Node(digit, cells[1:])
        elif 2 < len(cells) <= 2 * shape.box_width:
            parts = [
                places & other.mask
                for cell in cells
                for other in shape.units_of[cell]
                if other is not unit
            ]
            splits = {
                min(part, places ^ part)
                for part in parts
                if part != places and any(not places & ~part & ~other for other in parts)
            }
            for part in sorted(splits):
                yield unit, Node(digit, members(part)), Node(digit, members(places ^ part))


def alternating(nodes: Sequence[Node]) -> tuple[Link, ...]:
    """The links along a chain that begins and ends with a strong one."""
    return tuple(
        Link(start.candidates, end.candidates, strong=index % 2 == 0)
        for index, (start, end) in enumerate(pairwise(nodes))
    )


def pattern_of(nodes: Sequence[Node]) -> tuple[Candidate, ...]:
    return tuple(dict.fromkeys(candidate for node in nodes for candidate in node.candidates))
