"""Maximum matching in a bipartite graph: laying as many dominoes as will fit."""

from collections.abc import Iterable, Mapping, Sequence

Graph = Mapping[int, Sequence[int]]
Matching = dict[int, int]  # each matched vertex to its partner, both ways


def maximum_matching(graph: Graph, preferred: Iterable[tuple[int, int]]) -> Matching:
    """Starts from those of the preferred pairs that are in the graph, and changes few of them."""
    partner: Matching = {}
    for one, other in preferred:
        if one in graph and other in graph:
            partner[one], partner[other] = other, one
    for vertex in graph:
        if vertex not in partner:
            _augment(graph, partner, vertex)
    return partner


def avoidable(graph: Graph, partner: Matching) -> set[int]:
    """The vertices that some maximum matching leaves out, given any one such matching."""
    queue = [vertex for vertex in graph if vertex not in partner]
    found = set(queue)
    for vertex in queue:
        for neighbour in graph[vertex]:
            if partner[neighbour] not in found:
                found.add(partner[neighbour])
                queue.append(partner[neighbour])
    return found


def _augment(graph: Graph, partner: Matching, root: int) -> None:
    """Matches the root, if shifting the pairs along some path frees a partner for it."""
    came_from: dict[int, int] = {}
    queue = [root]
    for vertex in queue:
        for neighbour in graph[vertex]:
            if neighbour in came_from:
                continue
            came_from[neighbour] = vertex
            if neighbour in partner:
                queue.append(partner[neighbour])
                continue
            loose: int | None = neighbour
            while loose is not None:
                before = came_from[loose]
                freed = partner.get(before)
                partner[before], partner[loose] = loose, before
                loose = freed
            return
