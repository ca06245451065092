"""What an exercise's file says without being run: its format, and any ignored settings."""

import ast
import re
import sys
from collections.abc import Iterator

from ninefold.authored import files
from ninefold.options import suggestion
from ninefold.phrases import CodeFault, Phrase

FIRST_SETTINGS = (
    *("FORMAT", "FUNCTION", "JUDGE", "PLAYER", "STARTER", "SOLUTION"),
    *("CASES", "random_case", "HINTS", "MISTAKES", "SECONDS"),
)
# Those of format 2.
NEW_SETTINGS = ("TESTS", "TASK", "SHOW_SOLUTION", "PROMPTS", "GAME", "EVALUATOR", "LADDER")
SETTINGS = {name.lower(): name for name in (*FIRST_SETTINGS, *NEW_SETTINGS)}
TEST = re.compile(r"test[_A-Z\d]")


def is_format_2(tree: ast.Module) -> bool:
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name("FORMAT")], ast.Constant(2)):
                return True
            case ast.AnnAssign(ast.Name("FORMAT"), _, ast.Constant(2)):
                return True
    return False


def refuse_slips(tree: ast.Module, path: str) -> None:
    """Of format 2. A name that the file itself uses is the author's own, and is left alone."""
    for name, line in _unused_names(tree).items():
        advice = suggestion(name, SETTINGS)
        near = SETTINGS.get(str(advice.values.get("word")))
        if name in SETTINGS.values() or name.startswith("_"):
            continue
        if TEST.match(name):
            raise CodeFault(path, line, Phrase("exercise.unlisted_test", name=name))
        if near or name.isupper():
            known = {"word": near} if near else {"choices": tuple(SETTINGS.values())}
            advice = Phrase(advice.key, **known)
            raise CodeFault(path, line, Phrase("exercise.no_setting", name=name, advice=advice))
    _refuse_idle_tests(tree, path)
    # The page reads the file to draw the exercise, and does not wait for packages.
    own = (file.removesuffix(".py").partition("/")[0] for file in files.paths())
    there = {*sys.stdlib_module_names, *own, "ninefold"} - {"turtle"}
    for name, line in _top_level_imports(tree):
        if name.partition(".")[0] not in there:
            raise CodeFault(path, line, Phrase("exercise.early_import", name=name))


def ignored_settings(path: str) -> list[CodeFault]:
    """Those of format 2 that a file of format 1 seems to set."""
    try:
        tree = ast.parse(files.source(path))
    except (SyntaxError, ValueError, RecursionError):
        return []  # loading it says why
    unused = {} if is_format_2(tree) else _unused_names(tree)
    return [
        CodeFault(path, unused[name], Phrase("exercise.needs_format_2", name=name))
        for name in NEW_SETTINGS
        if name in unused
    ]


def _refuse_idle_tests(tree: ast.Module, path: str) -> None:
    """Those that would pass whatever the reader wrote."""
    defined = set()
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            if node.name in defined:
                raise CodeFault(path, node.lineno, Phrase("exercise.defined_twice", name=node.name))
            defined.add(node.name)
    for part in ast.walk(tree):
        match part:
            case ast.Expr(ast.Compare()) | ast.Assert(ast.Tuple([_, *_])):
                raise CodeFault(path, part.lineno, Phrase("exercise.cannot_fail"))


def _unused_names(tree: ast.Module) -> dict[str, int]:
    """The names that the file sets at its top level and never reads, each with its line."""
    names = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            names[node.name] = node.lineno
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names |= {part.id: part.lineno for part in _names_in(node, ast.Store)}
    # Setting `test.title` is no use of `test`.
    attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    titled = {node.value for node in attributes if isinstance(node.ctx, ast.Store)}
    read = {part.id for part in _names_in(tree, ast.Load) if part not in titled}
    return {name: line for name, line in names.items() if name not in read}


def _names_in(tree: ast.AST, use: type[ast.expr_context]) -> Iterator[ast.Name]:
    return (n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use))


def _top_level_imports(tree: ast.Module) -> Iterator[tuple[str, int]]:
    for node in tree.body:
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module, node.lineno
