"""Imports run one way, and the engine needs nothing but the standard library."""

import ast
import sys

import pytest

from support.courses import ROOT

ENGINE = ROOT / "pylib/ninefold"
# A module may import from its own package and from any earlier group.
LAYERS = [
    {"__init__", "phrases", "booting", "stdlib", "course_code"},
    {"jobs", "options", "locales"},
    {"games"},
    {"analysis", "sudoku"},
    {"players"},
    {"practice"},
    {"widgets"},
    {"host"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}
INPUT_AND_OUTPUT = {"pathlib", "shutil", "socket", "subprocess", "urllib"}


def imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", sorted(RANK))
def test_imports_run_one_way(package):
    for file in [*ENGINE.glob(f"{package}.py"), *ENGINE.glob(f"{package}/**/*.py")]:
        for name in imports(file):
            top, _, rest = name.partition(".")
            if top != "ninefold":
                assert top in sys.stdlib_module_names - INPUT_AND_OUTPUT, (file, name)
            elif (other := rest.partition(".")[0]) != package:
                assert RANK[other] < RANK[package], (file, name)


def test_every_part_of_the_engine_has_a_layer():
    parts = {file.relative_to(ENGINE).parts[0].removesuffix(".py") for file in ENGINE.rglob("*.py")}
    assert parts == RANK.keys()
