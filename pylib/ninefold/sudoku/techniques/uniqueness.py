"""Patterns that would give a grid two solutions. They hold only where it is known to have one.

Four cells on two rows, two columns and two boxes cannot end up holding only two digits, because
the two could then be swapped. The floor is the corners that have no other candidate; the roof is
the rest.
"""

from collections.abc import Iterator
from itertools import combinations, permutations

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Candidate, mask_of, members
from ninefold.sudoku.techniques.marked_grid import MarkedGrid, Step

Escape = tuple[float, Phrase, tuple[Candidate, ...]]  # a rating, an argument, what it removes


def unique_rectangles(marked: MarkedGrid) -> Iterator[Step]:
    return iter(sorted(_rectangle_steps(marked), key=lambda step: step.rating))


def _rectangle_steps(marked: MarkedGrid) -> Iterator[Step]:
    shape = marked.shape
    for corners, pair in _rectangles(marked):
        roof = tuple(cell for cell in corners if marked.marks[cell] != pair)
        for rating, escape, remove in _escapes(marked, roof, pair):
            if remove:
                reason = Phrase(
                    "reasons.rectangle",
                    cells=shape.named(corners),
                    digits=members(pair),
                    escape=escape,
                    removal=marked.removal(remove),
                )
                rows = (shape.units_of[corners[0]][0], shape.units_of[corners[-1]][0])
                pattern = marked.among(mask_of(corners), members(pair))
                yield Step("unique-rectangle", rating, reason, rows, pattern, remove=remove)


def _rectangles(marked: MarkedGrid) -> Iterator[tuple[tuple[int, ...], int]]:
    """Rectangles in two boxes whose corners all allow the pair that a floor of two cells has."""
    shape, marks, size = marked.shape, marked.marks, marked.shape.size
    for a, b in combinations(marked.with_count(2), 2):
        if marks[a] != marks[b]:
            continue
        if shape.row_of[a] == shape.row_of[b]:
            shifts = [(row - shape.row_of[a]) * size for row in range(size)]
        elif shape.column_of[a] == shape.column_of[b]:
            shifts = [column - shape.column_of[a] for column in range(size)]
        else:
            continue
        for shift in filter(None, shifts):
            corners = tuple(sorted((a, b, a + shift, b + shift)))
            allowed = marks[a + shift] & marks[b + shift] & marks[a] == marks[a]
            if allowed and len({shape.box_of[cell] for cell in corners}) == 2:
                yield corners, marks[a]


def _escapes(marked: MarkedGrid, roof: tuple[int, ...], pair: int) -> Iterator[Escape]:
    """What follows from the roof having to hold another digit: the types 1, 2, 4 and 3."""
    shape, cells, names = marked.shape, mask_of(roof), marked.shape.named(roof)
    if len(roof) == 1:
        yield 4.5, Phrase("reasons.one_roof", cell=names[0]), marked.among(cells, members(pair))
    if len(roof) != 2:
        return
    extras = (marked.marks[roof[0]] | marked.marks[roof[1]]) & ~pair
    if extras.bit_count() == 1:
        escape = Phrase("reasons.one_extra", cells=names, digit=members(extras)[0])
        yield 4.5, escape, marked.among(shape.seen_by_all(roof), members(extras))
    for unit in [unit for unit in shape.units_of[roof[0]] if roof[1] in unit.cells]:
        for kept, other in permutations(members(pair)):
            if marked.places[kept] & unit.mask == cells:
                escape = Phrase(
                    "reasons.locked_roof", cells=names, unit=unit.phrase, digit=kept, other=other
                )
                yield 4.5, escape, marked.among(cells, [other])
        others = [cell for cell in unit.cells if marked.marks[cell] and cell not in roof]
        for count in (1, 2):
            for helpers in combinations(others, count):
                digits = members(extras | marked.marks[helpers[0]] | marked.marks[helpers[-1]])
                if len(digits) == count + 1:
                    escape = Phrase(
                        "reasons.roof_subset",
                        cells=names,
                        others=shape.named(helpers),
                        digits=digits,
                        unit=unit.phrase,
                    )
                    yield 4.6, escape, marked.among(mask_of(others) & ~mask_of(helpers), digits)


def last_triples(marked: MarkedGrid) -> Iterator[Step]:
    """BUG+1: with two candidates in each cell and two places for each digit, solutions pair up."""
    shape, triples = marked.shape, marked.with_count(3)
    if len(triples) != 1 or len(marked.with_count(2)) + 1 != marked.grid.cells.count(0):
        return
    (cell,) = triples
    for digit in marked.candidates(cell):
        rest = marked.without([(cell, digit)])
        counts = {
            (places & unit.mask).bit_count() for places in rest.places for unit in shape.units
        }
        if counts <= {0, 2}:
            reason = Phrase("reasons.bug", cell=shape.names[cell], digit=digit)
            pattern = marked.among(1 << cell, shape.digits)
            box = shape.units_of[cell][2:]
            yield Step("bug", 5.6, reason, box, pattern, place=((cell, digit),))
