"""Two strong links on one digit, joined by a weak one: the skyscraper and its relatives."""

from collections.abc import Iterator
from itertools import combinations, product

from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Geometry, Unit, mask_of
from ninefold.sudoku.techniques.links import Node, alternating, pattern_of, strong_links
from ninefold.sudoku.techniques.marked_grid import MarkedGrid, Step

RATINGS = {"skyscraper": 4.0, "two-string-kite": 4.1, "turbot-fish": 4.2, "empty-rectangle": 4.3}


def turbots(marked: MarkedGrid, technique: str) -> Iterator[Step]:
    shape = marked.shape
    for digit in shape.digits:
        links = list(strong_links(marked, digit))
        seen = {node: shape.seen_by_all(node.cells) for _, *ends in links for node in ends}
        for (first, *one), (second, *other) in combinations(links, 2):
            for (a, b), (c, d) in product((one, one[::-1]), (other, other[::-1])):
                targets = marked.places[digit] & seen[a] & seen[d]
                if not targets or mask_of(c.cells) & ~seen[b]:
                    continue
                nodes = (a, b, c, d)
                if _kind(shape, first, second, nodes) == technique:
                    remove = marked.among(targets, [digit])
                    reason = Phrase(
                        "reasons.turbot",
                        digit=digit,
                        first=first.phrase,
                        second=second.phrase,
                        **{key: node.label(shape) for key, node in zip("abcd", nodes, strict=True)},
                        removal=marked.removal(remove),
                    )
                    rating, units = RATINGS[technique], (first, second)
                    pattern, chain = pattern_of(nodes), alternating(nodes)
                    yield Step(technique, rating, reason, units, pattern, chain, remove=remove)


def _kind(shape: Geometry, first: Unit, second: Unit, nodes: tuple[Node, ...]) -> str:
    if any(len(node.cells) > 1 for node in nodes):
        for unit, ends in ((first, nodes[:2]), (second, nodes[2:])):
            if unit.kind == "box" and any(len(node.cells) > 1 for node in ends):
                return "empty-rectangle"
        return "turbot-fish"
    if {first.kind, second.kind} == {"row", "column"}:
        return "two-string-kite"
    (b,), (c,) = nodes[1].cells, nodes[2].cells
    level = shape.row_of[b] == shape.row_of[c] or shape.column_of[b] == shape.column_of[c]
    return "skyscraper" if first.kind == second.kind != "box" and level else "turbot-fish"
