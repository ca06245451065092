"""An author's asserts, made to allow for rounding and to keep both sides for the reader."""

import ast
from typing import Any

from ninefold.practice.comparing import contrasted, matches

unequal: dict[str, str] = {}  # `got` and `expected`, of the last `==` that failed its assert


def with_comparing_asserts(tree: ast.Module) -> ast.Module:
    """The module needs the names in HOOKS."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert):
            node.test = _comparing(node.test, required=True)
    return ast.fix_missing_locations(tree)


def _must_equal(got: object, expected: object) -> bool:
    if matches(got, expected):
        return True
    unequal.update(contrasted(got, expected))
    return False


def _is_among(item: object, items: Any) -> bool:
    is_listed = type(items) in (list, tuple, set, frozenset)
    return item in items or (is_listed and any(matches(item, other) for other in items))


HOOKS = {"__must_equal__": _must_equal, "__may_equal__": matches, "__is_among__": _is_among}


def _comparing(test: ast.expr, required: bool) -> ast.expr:
    """Only where truth alone is wanted, since `(array == 3).all()` needs the array's own `==`.

    A part is `required` if its being false explains why the whole assert fails.
    """

    def call(hook: str, *sides: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name(hook, ast.Load()), list(sides), []), test)

    match test:
        case ast.BoolOp(joiner, parts):
            test.values = [_comparing(p, required and isinstance(joiner, ast.And)) for p in parts]
        case ast.Call(
            ast.Name("all" | "any" as name), [ast.GeneratorExp() | ast.ListComp() as each]
        ):
            each.elt = _comparing(each.elt, required and name == "all")
        case ast.Compare(left, [ast.Eq()], [right]):
            sides = (right, left) if _is_literal(left) else (left, right)
            return call("__must_equal__" if required else "__may_equal__", *sides)
        case ast.Compare(left, [ast.In()], [right]):
            return call("__is_among__", left, right)
    return test


def _is_literal(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))
