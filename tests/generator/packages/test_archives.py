"""What is shipped of a wheel."""

import sys

import pytest

from ninefold_site.runtime import compilers
from ninefold_site.runtime.compilers import Compiler
from ninefold_site.runtime.packages import archives, unpacking, wheels
from support.wheels import make_wheel


@pytest.mark.parametrize("damage", [b"", b"\xff\0damaged", None])
def test_damage_to_any_file_of_the_cache_is_mended(bench, damage):
    make_wheel(bench.local, "pkg")
    first = bench.packages("pkg")
    archive = first["pkg"].archive.read_bytes()
    files = [file for file in bench.cache.rglob("*") if file.is_file()]
    assert first["pkg"].archive in files
    for damaged in [*([file] for file in files), list(bench.cache.glob("*/files/*")), files]:
        for file in damaged:
            file.unlink(missing_ok=True) if damage is None else file.write_bytes(damage)
        assert bench.packages("pkg") == first
        assert first["pkg"].archive.read_bytes() == archive


def test_what_is_shipped_and_what_is_left_out(bench):
    kept = [
        "pkg/__init__.py",
        "pkg/testing/__init__.py",
        "pkg/contests/scores.py",
        "pkg/_core_tests.cpython-314-wasm32-emscripten.so",
        "pkg/data/atlas.gz",
        "pkg.libs/libm.so",
        "space/part.py",
        "fast.cpython-314-wasm32-emscripten.so",
        "pkg-1.0.dist-info/entry_points.txt",
    ]
    dropped = [
        "pkg/tests/__init__.py",
        "pkg/testing/tests/data/big.csv",
        "tests/test_all.py",
        "pkg/conftest.py",
        "pkg/__init__.pyi",
        "pkg/include/pkg.h",
        "pkg/lib/libpkg.a",
        "pkg/__pycache__/old.cpython-311.pyc",
        "pkg/empty/",
        "pkg-1.0.data/scripts/run.py",
    ]
    moved = ["pkg-1.0.data/purelib/pure.py", "pkg-1.0.data/platlib/pkg/plat.so"]
    shipped = bench.shipped(dict.fromkeys(kept + dropped + moved, ""))
    assert shipped.keys() == {*kept, "pure.py", "pkg/plat.so", "pkg-1.0.dist-info/METADATA"}
    assert bench.packages("pkg")["pkg"].imports == ("fast", "pkg", "pure", "space")


@pytest.mark.parametrize(
    "statement",
    [
        "from .tests.runner import run",
        "from .tests import (\n    other_name,\n    runner,\n)",
        "import os, pkg.tests.runner as runner",
        "def test():\n    from pkg.tests import runner",
    ],
)
def test_tests_that_the_package_imports_are_kept(bench, statement):
    files = {
        "pkg/__init__.py": statement,
        "pkg/tests/__init__.py": "",
        "pkg/tests/runner.py": "from ..deep.tests import helper",
        "pkg/tests/settings.ini": "",
        "pkg/deep/tests/helper.py": "",
    }
    shipped = bench.shipped(files | {"pkg/tests/test_it.py": "", "pkg/deep/tests/test_it.py": ""})
    assert shipped.keys() == {*files, "pkg-1.0.dist-info/METADATA"}


def test_a_stub_that_is_read_on_import_is_kept(bench):
    files = {"pkg/__init__.py": "lazy.attach_stub(__name__, __file__)", "pkg/__init__.pyi": ""}
    assert "pkg/__init__.pyi" in bench.shipped(files)


@pytest.mark.parametrize(
    "path", ["../out.py", "/out.py", "pkg/../../out.py", "C:/out.py", "a.data/purelib//out.py"]
)
def test_a_path_that_leads_out_is_refused(bench, path):
    make_wheel(bench.local, "pkg", files={path: ""})
    assert f"holds the path {path!r}" in bench.problem("pkg")


@pytest.mark.parametrize(
    ("module", "limit"), [(wheels, "MAX_FILE_BYTES"), (unpacking, "MAX_UNPACKED_BYTES")]
)
def test_size_limits(bench, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 100_000)
    make_wheel(bench.local, "pkg", files={"pkg/data": bytes(100_001)})
    assert "the limit of 0.1 MB" in bench.problem("pkg")


@pytest.mark.parametrize(
    ("files", "metadata", "licence"),
    [
        (
            {
                "pkg/vendored/COPYING": "Theirs",
                "pkg/LICENSE": "Ours",
                "pkg/license.py": "code = 1",
                "pkg-1.0.dist-info/licenses/terms.txt": "Ours",
            },
            ["License: MIT"],
            "pkg-1.0.dist-info/licenses/terms.txt:\n\nOurs\n\npkg/vendored/COPYING:\n\nTheirs\n",
        ),
        ({}, ["License-Expression: MIT OR 0BSD"], "MIT OR 0BSD\n"),
        ({}, ["License: BSD", "Classifier: License :: Freeware"], "BSD\nLicense :: Freeware\n"),
        ({}, [], "It states no licence.\n"),
    ],
)
def test_licences(bench, files, metadata, licence):
    make_wheel(bench.local, "pkg", files=files, metadata=metadata)
    assert bench.packages("pkg")["pkg"].licence == licence.encode()


def test_with_no_compiler_it_ships_source_and_says_so_once(bench, capsys):
    assert bench.shipped({"pkg.py": "x = 1"})["pkg.py"] == b"x = 1"
    bench.packages("pkg")
    assert capsys.readouterr().err.count("pkg-1.0-py3-none-any.whl is shipped as source") == 1


def test_a_compiler_that_fails_is_named_and_not_run_again(bench, monkeypatch, capsys):
    def fail(folder, *arguments):
        compilers._run([sys.executable, "-c", "raise TypeError('too old')"], folder, {})

    monkeypatch.setattr(archives, "find_compiler", lambda: Compiler("Node", fail, fail))
    assert bench.shipped({"pkg.py": "x = 1"})["pkg.py"] == b"x = 1"
    bench.packages("pkg")
    assert capsys.readouterr().err.count("Node failed (TypeError: too old).") == 1
