"""Patterns that would give a grid two solutions. They hold only where it is known to have one.

Four cells on two rows, two columns and two boxes cannot end up holding only two digits, because
the two could then be swapped. The floor is the corners that have no other candidate; the roof is
the rest.
"""

from collections.abc import Iterator
from itertools import combinations, permutations

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Candidate, mask_of, members
from ninefold.sudoku.techniques.board import Board, Step

Escape = tuple[float, Phrase, tuple[Candidate, ...]]  # a rating, an argument, what it removes


def unique_rectangles(board: Board) -> Iterator[Step]:
    return iter(sorted(_rectangle_steps(board), key=lambda step: step.rating))


def _rectangle_steps(board: Board) -> Iterator[Step]:
    shape = board.shape
    for corners, pair in _rectangles(board):
        roof = tuple(cell for cell in corners if board.marks[cell] != pair)
        for rating, escape, remove in _escapes(board, roof, pair):
            if remove:
                reason = Phrase(
                    "reasons.rectangle",
                    cells=shape.named(corners),
                    digits=members(pair),
                    escape=escape,
                    removal=board.removal(remove),
                )
                rows = (shape.units_of[corners[0]][0], shape.units_of[corners[-1]][0])
                pattern = board.among(mask_of(corners), members(pair))
                yield Step("unique-rectangle", rating, reason, rows, pattern, remove=remove)


def _rectangles(board: Board) -> Iterator[tuple[tuple[int, ...], int]]:
    """Rectangles in two boxes whose corners all allow the pair that a floor of two cells has."""
    shape, marks, size = board.shape, board.marks, board.shape.size
    for a, b in combinations(board.with_count(2), 2):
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


def _escapes(board: Board, roof: tuple[int, ...], pair: int) -> Iterator[Escape]:
    """What follows from the roof having to hold another digit: the types 1, 2, 4 and 3."""
    shape, cells, names = board.shape, mask_of(roof), board.shape.named(roof)
    if len(roof) == 1:
        yield 4.5, Phrase("reasons.one_roof", cell=names[0]), board.among(cells, members(pair))
    if len(roof) != 2:
        return
    extras = (board.marks[roof[0]] | board.marks[roof[1]]) & ~pair
    if extras.bit_count() == 1:
        escape = Phrase("reasons.one_extra", cells=names, digit=members(extras)[0])
        yield 4.5, escape, board.among(shape.seen_by_all(roof), members(extras))
    for unit in [unit for unit in shape.units_of[roof[0]] if roof[1] in unit.cells]:
        for kept, other in permutations(members(pair)):
            if board.places[kept] & unit.mask == cells:
                escape = Phrase(
                    "reasons.locked_roof", cells=names, unit=unit.phrase, digit=kept, other=other
                )
                yield 4.5, escape, board.among(cells, [other])
        others = [cell for cell in unit.cells if board.marks[cell] and cell not in roof]
        for count in (1, 2):
            for helpers in combinations(others, count):
                digits = members(extras | board.marks[helpers[0]] | board.marks[helpers[-1]])
                if len(digits) == count + 1:
                    escape = Phrase(
                        "reasons.roof_subset",
                        cells=names,
                        others=shape.named(helpers),
                        digits=digits,
                        unit=unit.phrase,
                    )
                    yield 4.6, escape, board.among(mask_of(others) & ~mask_of(helpers), digits)


def last_triples(board: Board) -> Iterator[Step]:
    """BUG+1: with two candidates in each cell and two places for each digit, solutions pair up."""
    shape, triples = board.shape, board.with_count(3)
    if len(triples) != 1 or len(board.with_count(2)) + 1 != board.grid.cells.count(0):
        return
    (cell,) = triples
    for digit in board.candidates(cell):
        rest = board.without([(cell, digit)])
        counts = {
            (places & unit.mask).bit_count() for places in rest.places for unit in shape.units
        }
        if counts <= {0, 2}:
            reason = Phrase("reasons.bug", cell=shape.names[cell], digit=digit)
            pattern = board.among(1 << cell, shape.digits)
            yield Step(
                "bug", 5.6, reason, shape.units_of[cell][2:], pattern, place=((cell, digit),)
            )
