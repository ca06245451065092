"""Naked subsets, hidden subsets and fish. Each is n things that fill n places between them."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import mask_of, members
from ninefold.sudoku.techniques.marked_grid import MarkedGrid, Step, unit_names

NAKED = {2: ("naked-pair", 3.0), 3: ("naked-triple", 3.6), 4: ("naked-quad", 5.0)}
HIDDEN = {2: ("hidden-pair", 3.4), 3: ("hidden-triple", 4.0), 4: ("hidden-quad", 5.4)}
FISH = {2: ("x-wing", 3.2), 3: ("swordfish", 3.8), 4: ("jellyfish", 5.2)}


def _locked(options: Mapping[int, int], count: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each `count` keys whose masks of options hold just `count` between them, with that mask."""
    narrow = [key for key, mask in options.items() if 2 <= mask.bit_count() <= count]
    for keys in combinations(narrow, count):
        together = 0
        for key in keys:
            together |= options[key]
        if together.bit_count() == count:
            yield keys, together


def naked_subsets(marked: MarkedGrid, count: int) -> Iterator[Step]:
    for unit in marked.shape.units:
        for cells, marks in _locked({cell: marked.marks[cell] for cell in unit.cells}, count):
            digits = members(marks)
            if remove := marked.among(unit.mask & ~mask_of(cells), digits):
                reason = Phrase(
                    "reasons.naked_subset",
                    unit=unit.phrase,
                    cells=marked.shape.named(cells),
                    digits=digits,
                    removal=marked.removal(remove),
                )
                pattern = marked.among(mask_of(cells), digits)
                yield Step(*NAKED[count], reason, (unit,), pattern, remove=remove)


def hidden_subsets(marked: MarkedGrid, count: int) -> Iterator[Step]:
    all_digits = marked.shape.digits
    for unit in marked.shape.units:
        for digits, cells in _locked({d: marked.places[d] & unit.mask for d in all_digits}, count):
            if remove := marked.among(cells, [d for d in all_digits if d not in digits]):
                reason = Phrase(
                    "reasons.hidden_subset",
                    unit=unit.phrase,
                    cells=marked.shape.named(members(cells)),
                    digits=digits,
                    removal=marked.removal(remove),
                )
                pattern = marked.among(cells, digits)
                yield Step(*HIDDEN[count], reason, (unit,), pattern, remove=remove)


def fish(marked: MarkedGrid, count: int) -> Iterator[Step]:
    shape = marked.shape
    for digit in shape.digits:
        cells = members(marked.places[digit])
        for lines, crossing, line_of, crossing_of in (
            (shape.rows, shape.columns, shape.row_of, shape.column_of),
            (shape.columns, shape.rows, shape.column_of, shape.row_of),
        ):
            crossed = dict.fromkeys(range(shape.size), 0)
            for cell in cells:
                crossed[line_of[cell]] |= 1 << crossing_of[cell]
            for indexes, cover_indexes in _locked(crossed, count):
                bases = tuple(lines[index] for index in indexes)
                covers = tuple(crossing[index] for index in members(cover_indexes))
                body = sum(unit.mask for unit in bases)
                if remove := marked.among(sum(unit.mask for unit in covers) & ~body, [digit]):
                    reason = Phrase(
                        "reasons.fish",
                        digit=digit,
                        bases=unit_names(bases),
                        covers=unit_names(covers),
                        removal=marked.removal(remove),
                    )
                    pattern = marked.among(body, [digit])
                    yield Step(*FISH[count], reason, bases, pattern, remove=remove)
