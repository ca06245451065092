"""Packages from Pyodide's own distribution, by way of a local mirror."""

import shutil

import pytest
from packaging.requirements import Requirement

from ninefold_site.runtime.packages.lock import pinned_lock
from support.wheels import (
    BROWSER,
    contents,
    make_wheel,
    make_zip,
    sha256,
)


@pytest.fixture
def plotting(bench):
    """A distribution in the shape of Pyodide's. Its metadata is not all true, as it is patched."""
    stated = ["numpy>=1.23", "cycler>=0.10", "desktop-only"]
    files = {
        make_wheel(bench.mirror, "matplotlib", "3.10.8", needs=stated, tag=BROWSER): [
            "numpy",
            "cycler",
        ],
        make_wheel(bench.mirror, "numpy", "2.4.6", tag=BROWSER): ["libblas"],
        make_wheel(bench.mirror, "cycler", "0.12.1"): [],
        make_zip(bench.mirror / "libblas-0.3.zip", {"libblas.so": b"\0asm"}): [],
    }
    bench.distribute(files)
    return list(files)


def test_from_the_distribution_with_a_shared_library(bench, plotting, empty_pypi):
    found = bench.packages("matplotlib")
    assert {p.wheel: p.sha256 for p in found.values()} == {f.name: sha256(f) for f in plotting}
    assert (found["matplotlib"].needs, found["numpy"].needs) == (("cycler", "numpy"), ("libblas",))
    assert (found["libblas"].imports, contents(found["libblas"])) == ((), {"libblas.so": b"\0asm"})
    assert list(bench.packages("numpy")) == ["libblas", "numpy"]
    assert sorted(bench.server.requests) == sorted(f"/full/{file.name}" for file in plotting)


@pytest.mark.parametrize(
    ("entries", "numpy"),
    [
        (["matplotlib", "numpy"], "2.4.6"),
        (["numpy>=2", "matplotlib"], "2.4.6"),
        (["matplotlib", "numpy==2.6.0rc1"], "2.6.0rc1"),
        (["numpy"], "2.6.0rc1"),
    ],
)
def test_the_distribution_brings_its_own_compiled_packages(
    bench, plotting, empty_pypi, entries, numpy
):
    make_wheel(bench.local, "numpy", "2.6.0rc1", tag=BROWSER)
    assert bench.versions(*entries)["numpy"] == numpy


@pytest.mark.full
def test_pypi_comes_before_the_distribution_but_for_those(bench, plotting):
    make_wheel(bench.index, "numpy", "2.6.0rc1", tag=BROWSER)
    make_wheel(bench.index, "cycler", "0.13")
    assert bench.versions("numpy") == {"numpy": "2.6.0rc1"}
    expected = {"cycler": "0.13", "libblas": "0.3", "matplotlib": "3.10.8", "numpy": "2.4.6"}
    assert bench.versions("numpy", "matplotlib") == expected


def test_the_lock_file_overrules_a_patched_wheels_versions(bench, empty_pypi):
    top = make_wheel(bench.mirror, "top", needs=["low<2"])
    bench.distribute({top: ["Low"], make_wheel(bench.mirror, "low", "2.0"): []})
    assert bench.versions("top") == {"low": "2.0", "top": "1.0"}


def test_the_distributions_files_in_the_named_folder(bench, plotting):
    for file in plotting:
        shutil.copy(file, bench.local)
    (bench.local / "libblas-0.3.zip").write_bytes(b"other")
    assert "local/libblas-0.3.zip has the wrong hash" in bench.problem("matplotlib")
    shutil.copy(plotting[-1], bench.local)
    assert list(bench.packages("matplotlib")) == ["cycler", "libblas", "matplotlib", "numpy"]
    assert bench.server.requests == []


@pytest.mark.parametrize(
    ("fault", "words"),
    {"damaged": "wrong hash", "cut": "cut short", "missing": "could not be reached"}.items(),
)
def test_a_bad_download_is_refused_and_tried_again(bench, plotting, empty_pypi, fault, words):
    bench.server.faults[plotting[1].name] = fault
    problem = bench.problem("matplotlib")
    assert problem.startswith("10: Package numpy>=1.23 (needed by matplotlib 3.10.8): ")
    assert words in problem
    bench.server.faults.clear()
    assert bench.versions("matplotlib")["numpy"] == "2.4.6"


def test_the_pinned_lock_file():
    lock = pinned_lock()
    assert (lock.python, lock.platform) == ("3.14.2", "pyemscripten_2026_0_wasm32")
    assert lock.files["matplotlib"].file_name == f"matplotlib-3.10.8-{BROWSER}.whl"
    compiled = [lock.files[name].compiled for name in ("numpy", "libopenblas", "cycler")]
    assert compiled == [True, True, False]
    assert "scipy-tests" not in lock.files
    assert {name for file in lock.files.values() for name in file.depends} <= lock.files.keys()
    assert lock.applies(Requirement("a; platform_system == 'Emscripten'"))
