"""Trees with a number at each leaf, as nested lists: reading, writing and changing them."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import TypeAlias

from ninefold.options import plain
from ninefold.phrases import Refusal, excerpt

Tree: TypeAlias = int | tuple["Tree", ...]
Route = tuple[int, ...]  # a node, by the index of each child on the way down to it

MAX_TEXT, MAX_LEVELS, MAX_LEAF = 10_000, 12, 1_000_000
AS_JSON = str.maketrans("−–【】()、", "--[][],")
# What people add, and JSON does not allow: a plus sign, a leading zero, a last comma.
EXTRAS = re.compile(r"\+(?=\d)|(?<![\d.-])0(?=\d)|,(?=\s*\])")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")  # the commas in 1,000,000


def read_tree(text: str) -> Tree:
    too_big = Refusal("leaves.too_big", characters=MAX_TEXT, levels=MAX_LEVELS)
    if len(text) > MAX_TEXT:
        raise too_big
    text = plain(text).translate(AS_JSON)
    if max(accumulate((c in "[{") - (c in "]}") for c in text), default=0) > MAX_LEVELS:
        raise too_big
    if not text.startswith("["):
        raise Refusal("leaves.no_list")
    try:
        return _tree(json.loads(EXTRAS.sub(" ", text), parse_int=str, parse_float=str))
    except json.JSONDecodeError as error:
        if error.pos >= len(text):
            raise Refusal("leaves.unclosed") from None
        rest = excerpt(text[error.pos :], 12)
        raise Refusal("leaves.unreadable", text=rest, place=error.pos + 1) from None


def read_leaf(text: str) -> int:
    digits = THOUSANDS.sub("", plain(text).translate(AS_JSON))
    if not digits:
        raise Refusal("options.no_number", low=-MAX_LEAF, high=MAX_LEAF)
    if not re.fullmatch("[+-]?[0-9]{1,9}", digits) or abs(int(digits)) > MAX_LEAF:
        raise Refusal("options.not_a_number", text=excerpt(text), low=-MAX_LEAF, high=MAX_LEAF)
    return int(digits)


def tree_text(tree: Tree) -> str:
    return str(tree) if isinstance(tree, int) else f"[{','.join(map(tree_text, tree))}]"


def branches_of(tree: Tree) -> tuple[Tree, ...]:
    return () if isinstance(tree, int) else tree


def subtree(tree: Tree, route: Route) -> Tree:
    for index in route:
        tree = branches_of(tree)[index]
    return tree


def nodes_of(tree: Tree, route: Route = ()) -> Iterator[tuple[Route, Tree]]:
    yield route, tree
    for index, branch in enumerate(branches_of(tree)):
        yield from nodes_of(branch, (*route, index))


def leaves_of(tree: Tree) -> list[int]:
    return [node for _, node in nodes_of(tree) if isinstance(node, int)]


def with_subtree(tree: Tree, route: Route, new: Tree) -> Tree:
    if not route:
        return new
    branches, at = branches_of(tree), route[0]
    return (*branches[:at], with_subtree(branches[at], route[1:], new), *branches[at + 1 :])


def with_leaves(tree: Tree, leaf: Callable[[], int]) -> Tree:
    """The same shape, with new numbers."""
    return leaf() if isinstance(tree, int) else tuple(with_leaves(one, leaf) for one in tree)


def _tree(data: object) -> Tree:
    if data == []:
        raise Refusal("leaves.empty")
    return tuple(map(_tree, data)) if isinstance(data, list) else read_leaf(str(data))
