"""An author's `assert a == b`, made to allow for rounding and to keep both sides for the reader."""

import ast

from ninefold.practice.comparing import matches, short_repr

HOOK = "__equal__"

unequal: dict[str, str] = {}  # `got` and `expected`, of the last such assert that failed


def with_comparing_asserts(tree: ast.Module) -> ast.Module:
    """The module needs `are_equal` under the name HOOK."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert):
            node.test = _comparing(node.test)
    return ast.fix_missing_locations(tree)


def are_equal(got: object, expected: object) -> bool:
    if matches(got, expected):
        return True
    unequal.update(got=short_repr(got), expected=short_repr(expected))
    return False


def _comparing(test: ast.expr) -> ast.expr:
    match test:
        case ast.BoolOp(ast.And(), parts):
            test.values = list(map(_comparing, parts))
        case ast.Compare(left, [ast.Eq()], [right]):
            sides = [right, left] if _is_literal(left) else [left, right]
            return ast.copy_location(ast.Call(ast.Name(HOOK, ast.Load()), sides, []), test)
    return test


def _is_literal(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))
