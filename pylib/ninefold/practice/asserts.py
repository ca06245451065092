"""An author's asserts, made to allow for rounding and to keep both sides for the reader."""

import ast
from typing import Any

from ninefold.practice.comparing import matches, short_repr

unequal: dict[str, str] = {}  # `got` and `expected`, of the last `==` that failed its assert


def with_comparing_asserts(tree: ast.Module) -> ast.Module:
    """The module needs the names in HOOKS."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert):
            node.test = _Comparing(_required(node.test)).visit(node.test)
    return ast.fix_missing_locations(tree)


def _must_equal(got: object, expected: object) -> bool:
    if matches(got, expected):
        return True
    unequal.update(got=short_repr(got), expected=short_repr(expected))
    return False


def _is_among(item: object, items: Any) -> bool:
    is_listed = type(items) in (list, tuple, set, frozenset)
    return item in items or (is_listed and any(matches(item, other) for other in items))


HOOKS = {"__must_equal__": _must_equal, "__may_equal__": matches, "__is_among__": _is_among}


class _Comparing(ast.NodeTransformer):
    def __init__(self, required: list[ast.expr]) -> None:
        self.required = required

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        match node:
            case ast.Compare(left, [ast.Eq()], [right]):
                hook = "__must_equal__" if node in self.required else "__may_equal__"
                sides = [right, left] if _is_literal(left) else [left, right]
            case ast.Compare(left, [ast.In()], [right]):
                hook, sides = "__is_among__", [left, right]
            case _:
                return node
        return ast.copy_location(ast.Call(ast.Name(hook, ast.Load()), sides, []), node)


def _required(test: ast.expr) -> list[ast.expr]:
    """The parts of which any one, if false, explains why the whole is."""
    match test:
        case ast.BoolOp(ast.And(), parts):
            return [each for part in parts for each in _required(part)]
        case ast.Call(ast.Name("all"), [ast.GeneratorExp(part) | ast.ListComp(part)]):
            return _required(part)
    return [test]


def _is_literal(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))
