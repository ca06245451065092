"""Imports run one way, and the engine is used only through its two faces."""

import ast
import sys
from collections import Counter

import ninefold
from ninefold import host
from support.courses import ROOT

ENGINE, GENERATOR = ROOT / "pylib/ninefold", ROOT / "site/ninefold_site"
STARTER = set(GENERATOR.glob("starter/**/*.py"))  # the course that `ninefold new` copies
# A module may import from its own package and from any earlier group.
LAYERS = [
    {"phrases"},
    {"jobs", "options", "locales", "plain_text", "drawing"},
    {"games", "job_cache"},
    {"analysis", "sudoku"},
    {"players"},
    {"practice"},
    {"authored"},
    {"ui"},
    {"boards"},
    {"editor"},
    {"widgets"},
    {"classroom"},
    {"library", "reports", "worker", "course_process"},
    {"host", "__init__"},
]
RANK = {name: rank for rank, names in enumerate(LAYERS) for name in names}
OLD_PATHS = {ENGINE / "analysis/figures.py"}  # released courses import these, and nothing else may
INPUT_AND_OUTPUT = {"pathlib", "shutil", "socket", "subprocess", "urllib"}


def package_of(file):
    return file.relative_to(ENGINE).parts[0].removesuffix(".py")


def nodes(file, kind):
    return [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, kind)]


def imports(file):
    for node in nodes(file, ast.Import):
        yield from (alias.name for alias in node.names)
    for node in nodes(file, ast.ImportFrom):
        assert node.level == 0
        yield from (f"{node.module}.{alias.name}" for alias in node.names)


def engine_names(files):
    """Every name in the engine that this code imports, or reaches through an import."""
    names = set()
    for file in files:
        names.update(imports(file))
        for written in map(ast.unparse, nodes(file, ast.Attribute)):
            if written.startswith(("host.", "ninefold.")) and written.count(".") == 1:
                names.add("ninefold." + written.removeprefix("ninefold."))
    return {name for name in names if name.startswith("ninefold.")}


def test_every_part_of_the_engine_has_a_layer():
    assert set(map(package_of, ENGINE.rglob("*.py"))) == RANK.keys()


def test_imports_run_one_way_and_need_only_the_standard_library():
    for file in set(ENGINE.rglob("*.py")) - OLD_PATHS:
        package = package_of(file)
        for name in imports(file):
            top, _, rest = name.partition(".")
            if top != "ninefold":
                assert top in sys.stdlib_module_names - INPUT_AND_OUTPUT, (file, name)
            elif (other := rest.partition(".")[0]) != package:
                assert RANK[other] < RANK[package], (file, name)
            assert ENGINE / (rest.rpartition(".")[0].replace(".", "/") + ".py") not in OLD_PATHS


def test_no_widget_imports_another():
    used = {
        (widget.name, name.split(".")[2])
        for widget in ENGINE.glob("widgets/[!_]*")
        for name in engine_names(widget.rglob("*.py"))
        if name.startswith("ninefold.widgets.")
    }
    assert {user == other for user, other in used} == {True}, used


def test_the_generator_uses_the_host_alone_and_all_of_it():
    face = {f"ninefold.host.{name}" for name in [*host.__all__, "__file__"]}
    assert engine_names(set(GENERATOR.rglob("*.py")) - STARTER) == {"ninefold.host", *face}


def test_our_courses_use_the_library_alone():
    used = engine_names([*ROOT.glob("content/**/*.py"), *STARTER])
    assert "ninefold.game" in used
    assert used <= {f"ninefold.{name}" for name in ninefold.__all__}


def test_a_class_name_has_one_meaning():
    files = [*ENGINE.rglob("*.py"), *GENERATOR.rglob("*.py")]
    names = Counter(node.name for file in files for node in nodes(file, ast.ClassDef))
    # These mean the same in each widget that has them.
    assert {name for name, count in names.items() if count > 1} == {"Setup", "State", "Facts"}
