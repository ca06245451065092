"""Finding the source of a function, a class or a method by its dotted name."""

import ast
from collections.abc import Mapping
from textwrap import dedent

from ninefold.authored import files
from ninefold.authored.faults import fault_from
from ninefold.options import suggestion
from ninefold.phrases import Refusal


def quote(address: str, other_files: Mapping[str, str]) -> str:
    """The source of, say, `shapes.Disc.area`, from the course or from `other_files`, by path."""
    sources = {path: files.source(path) for path in files.paths()} | dict(other_files)
    parts = address.split(".")
    for length in range(len(parts) - 1, 0, -1):
        path = "/".join(parts[:length]) + ".py"
        if path in sources:
            return _definition(sources[path], parts[length:], path)
    raise Refusal("own.no_module", name=address)


def _definition(source: str, names: list[str], path: str) -> str:
    try:
        body = ast.parse(source, path).body
    except SyntaxError as error:
        raise fault_from(error, path) from None
    for name in names:
        definitions = (node for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef))
        known = {node.name: node for node in definitions}
        if name not in known:
            advice = suggestion(name, known) if known else ""
            raise Refusal("own.not_defined", file=path, name=name, advice=advice)
        found = known[name]
        body = found.body
    first = min(node.lineno for node in [found, *found.decorator_list])
    return dedent("\n".join(source.split("\n")[first - 1 : found.end_lineno]))
