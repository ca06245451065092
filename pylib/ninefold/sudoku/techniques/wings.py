"""Wings: a few cells with few candidates, one of which must take a certain digit."""

from collections.abc import Iterator
from itertools import combinations, permutations

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import mask_of, members
from ninefold.sudoku.techniques.links import Node, alternating, pattern_of, strong_links
from ninefold.sudoku.techniques.marked_grid import Link, MarkedGrid, Step

PIVOTED = {2: ("xy-wing", 4.2), 3: ("xyz-wing", 4.4)}


def pivoted_wings(marked: MarkedGrid, count: int) -> Iterator[Step]:
    """Pincers xz and yz on a pivot with `count` candidates: xy, or xyz."""
    shape, marks = marked.shape, marked.marks
    pairs = mask_of(marked.with_count(2))
    for pivot in marked.with_count(count):
        for left, right in combinations(members(pairs & shape.peer_masks[pivot]), 2):
            shared = marks[left] & marks[right]
            if shared.bit_count() != 1 or marks[pivot] & ~shared != marks[left] ^ marks[right]:
                continue
            (z,), (x,), (y,) = map(members, (shared, marks[left] ^ shared, marks[right] ^ shared))
            holders = [cell for cell in (left, pivot, right) if marks[cell] & shared]
            if remove := marked.among(shape.seen_by_all(holders), [z]):
                technique, rating = PIVOTED[count]
                reason = Phrase(
                    "reasons.xy_wing" if count == 2 else "reasons.xyz_wing",
                    pivot=shape.names[pivot],
                    left=shape.names[left],
                    right=shape.names[right],
                    x=x,
                    y=y,
                    z=z,
                    removal=marked.removal(remove),
                )
                path = [(left, z), (left, x), (pivot, x), (pivot, y), (right, y), (right, z)]
                links: tuple[Link, ...] = alternating([Node(d, (cell,)) for cell, d in path])
                if count == 3:  # the pivot's third candidate breaks the middle link
                    links = links[:2] + links[3:]
                pattern = marked.among(mask_of((pivot, left, right)), (x, y, z))
                units = shape.units_of[pivot][2:]
                yield Step(technique, rating, reason, units, pattern, links, remove=remove)


def w_wings(marked: MarkedGrid) -> Iterator[Step]:
    """Two cells with the same pair, which a strong link keeps from both taking the same digit."""
    shape = marked.shape
    bridges = {digit: list(strong_links(marked, digit)) for digit in shape.digits}
    for left, right in permutations(marked.with_count(2), 2):
        if marked.marks[left] != marked.marks[right]:
            continue
        for x, z in permutations(marked.candidates(left)):
            remove = marked.among(shape.seen_by_all((left, right)), [z])
            for unit, near, far in bridges[x] if remove else ():
                sees_near = left in members(shape.seen_by_all(near.cells))
                if sees_near and right in members(shape.seen_by_all(far.cells)):
                    reason = Phrase(
                        "reasons.w_wing",
                        left=shape.names[left],
                        right=shape.names[right],
                        x=x,
                        z=z,
                        unit=unit.phrase,
                        removal=marked.removal(remove),
                    )
                    nodes = [Node(z, (left,)), Node(x, (left,)), near]
                    nodes += [far, Node(x, (right,)), Node(z, (right,))]
                    pattern, links = pattern_of(nodes), alternating(nodes)
                    yield Step("w-wing", 4.4, reason, (unit,), pattern, links, remove=remove)
