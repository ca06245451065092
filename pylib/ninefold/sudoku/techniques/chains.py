"""Alternating chains: strong and weak links in turn, so that one end or the other is true."""

from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Candidate, mask_of, members
from ninefold.sudoku.techniques.links import Node, alternating, pattern_of, strong_links
from ninefold.sudoku.techniques.marked_grid import MarkedGrid, Step

SHORTEST_RATING = 6.5
HIGHEST_RATING = 8.0
NODES_PER_PAUSE = 10


class Web:
    """A marked grid's nodes, by index. Candidates are bits in a mask: see `_bit`."""

    def __init__(self, marked: MarkedGrid) -> None:
        self.marked = marked
        pairs = [
            (Node(low, (cell,)), Node(high, (cell,)))
            for cell in marked.with_count(2)
            for low, high in [marked.candidates(cell)]
        ]
        pairs += [(a, b) for d in marked.shape.digits for _, a, b in strong_links(marked, d)]
        # Single cells come first, so that of two chains equally long the plainer is found.
        self.nodes = sorted({n for pair in pairs for n in pair}, key=lambda n: (len(n.cells), n))
        index_of = {node: index for index, node in enumerate(self.nodes)}
        self.strong = [0] * len(self.nodes)
        for a, b in pairs:
            self.strong[index_of[a]] |= 1 << index_of[b]
            self.strong[index_of[b]] |= 1 << index_of[a]
        self.own = [mask_of(map(self._bit, node.candidates)) for node in self.nodes]
        self.excludes = [self._excluded_by(node) for node in self.nodes]
        self.weak: list[int] = []

    def find_weak_links(self) -> Job[None]:
        for excluded in self.excludes:
            self.weak.append(mask_of(i for i, own in enumerate(self.own) if own & excluded == own))
            if len(self.weak) % NODES_PER_PAUSE == 0:
                yield NODES_PER_PAUSE

    def _bit(self, candidate: Candidate) -> int:
        cell, digit = candidate
        return digit * len(self.marked.marks) + cell

    def _excluded_by(self, node: Node) -> int:
        """The candidates that are false if the node is true."""
        marked = self.marked
        seen = marked.places[node.digit] & marked.shape.seen_by_all(node.cells)
        excluded = seen << self._bit((0, node.digit))
        if len(node.cells) == 1:
            (cell,) = node.cells
            others = (digit for digit in marked.candidates(cell) if digit != node.digit)
            excluded |= mask_of(self._bit((cell, digit)) for digit in others)
        return excluded

    def chain_from(self, start: int, most_strong_links: int) -> list[int]:
        """Supposes a node false, and follows that breadth first to a true one that is of use."""
        paths = [[start]]
        false, true = 1 << start, 0
        while paths and len(paths[0]) < 2 * most_strong_links:
            longer = []
            for path in paths:
                for end in members(self.strong[path[-1]] & ~true):
                    true |= 1 << end
                    if self.excludes[start] & self.excludes[end]:
                        return [*path, end]
                    longer += [[*path, end, after] for after in members(self.weak[end] & ~false)]
                    false |= self.weak[end]
            paths = longer
        return []

    def removed_by(self, chain: list[int]) -> tuple[Candidate, ...]:
        bits = members(self.excludes[chain[0]] & self.excludes[chain[-1]])
        count = len(self.marked.marks)
        return tuple(sorted((bit % count, bit // count) for bit in bits))


def shortest_chain(marked: MarkedGrid) -> Job[Step | None]:
    web = Web(marked)
    yield from web.find_weak_links()
    best: list[int] = []
    for start in range(len(web.nodes)):
        best = web.chain_from(start, len(best) // 2 - 1 if best else len(web.nodes)) or best
        if start % NODES_PER_PAUSE == 0:
            yield NODES_PER_PAUSE
    return _step(marked, [web.nodes[i] for i in best], web.removed_by(best)) if best else None


def _step(marked: MarkedGrid, nodes: list[Node], remove: tuple[Candidate, ...]) -> Step:
    shape = marked.shape
    strong = list(zip(nodes[::2], nodes[1::2], strict=True))
    if all(node.digit == nodes[0].digit for node in nodes):
        technique = "x-chain"
    elif all(start.cells == end.cells for start, end in strong):
        technique = "xy-chain"
    else:
        technique = "alternating-chain"
    rating = round(min(SHORTEST_RATING + 0.2 * max(len(strong) - 3, 0), HIGHEST_RATING), 1)

    def claim(key: str, node: Node) -> Phrase:
        return Phrase(f"reasons.{key}", cell=node.label(shape), digit=node.digit)

    reason = Phrase(
        "reasons.chain",
        supposed=claim("is_not", nodes[0]),
        consequences=tuple(
            claim("is_not" if index % 2 else "is", node) for index, node in enumerate(nodes[1:])
        ),
        first=claim("is", nodes[0]),
        last=claim("is", nodes[-1]),
        removal=marked.removal(remove),
    )
    boxes = dict.fromkeys(shape.units_of[node.cells[0]][2] for node in (nodes[0], nodes[-1]))
    pattern, links = pattern_of(nodes), alternating(nodes)
    return Step(technique, rating, reason, tuple(boxes), pattern, links, remove=remove)
