import json
import os
import pickle
import shutil
import socket
import subprocess
import sys
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from ninefold_site.caching.disk_cache import cached
from ninefold_site.problems import Report, tell
from ninefold_site.runtime.compilers import Compiler, find_compiler
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.packages import archives, gather_packages, pypi, unpacking, wheels
from ninefold_site.runtime.packages.lock import pinned_lock
from support import programs
from support.courses import ROOT, write
from support.server import Server
from support.wheels import BROWSER, make_wheel, make_zip, sha256, use_distribution, use_index

LINUX = "cp314-cp314-manylinux_2_28_x86_64"
FIRST_LINE = 10


class Bench:
    """A course and its three sources, which all start empty."""

    def __init__(self, folder, monkeypatch, server):
        self.course, self.local, self.index = folder / "course", folder / "local", folder / "index"
        self.cache, self.mirror, self.server = folder / "cache", server.folder, server
        self.monkeypatch = monkeypatch

    def distribute(self, depends):
        use_distribution(self.monkeypatch, self.server.url, depends)

    def gather(self, *entries):
        report = Report()
        lines = {entry: line for line, entry in enumerate(entries, FIRST_LINE)}
        return gather_packages(lines, self.course / "course.toml", report), sorted(report.problems)

    def packages(self, *entries):
        packages, problems = self.gather(*entries)
        assert problems == []
        return {package.name: package for package in packages}

    def versions(self, *entries):
        return {name: package.version for name, package in self.packages(*entries).items()}

    def problem(self, *entries):
        packages, (problem,) = self.gather(*entries)
        assert (packages, problem.file, problem.level) == ([], self.course / "course.toml", "error")
        return f"{problem.line}: {problem.cause}"

    def shipped(self, files):
        make_wheel(self.local, "pkg", files=files)
        return contents(self.packages("pkg")["pkg"])


def contents(package):
    with ZipFile(package.archive) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


@pytest.fixture(scope="module")
def pyodide():
    return fetch(PYODIDE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("mirror"), "/full/") as server:
        yield server


@pytest.fixture
def bench(pyodide, server, tmp_path, monkeypatch):
    """With no compiler, which takes seconds to start."""
    server.folder, server.faults, server.requests = tmp_path / "mirror", {}, []
    bench = Bench(tmp_path, monkeypatch, server)
    bench.local.mkdir()
    bench.course.mkdir()
    monkeypatch.setenv("NINEFOLD_CACHE", str(bench.cache))
    monkeypatch.setenv("NINEFOLD_LIBRARIES", str(bench.local))
    monkeypatch.setattr(archives, "find_compiler", lambda: None)
    monkeypatch.setattr(archives, "fetch", lambda library: pyodide)
    monkeypatch.setattr(archives, "_failed", set())
    monkeypatch.setattr(archives, "_tell_once", cache(tell))
    use_index(monkeypatch, bench.index)
    bench.distribute({})
    return bench


@pytest.fixture
def empty_pypi(bench, monkeypatch):
    """What pip says of a package that it cannot find, without the time that pip takes."""
    said = "ERROR: Could not find a version (from versions: none)\nERROR: No matching distribution"
    monkeypatch.setattr(pypi, "_run_pip", lambda *arguments: said)


def test_no_packages_import_no_resolver():
    code = (
        "import sys; from ninefold_site.runtime.packages import gather_packages as gather; "
        "print(gather({}, None, None), 'packaging' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[] False\n"


def test_from_pypi_with_dependencies_and_then_from_the_cache(bench):
    top = make_wheel(bench.index, "top-level", "2.0", needs=["Low>=1"])
    low = make_wheel(bench.index, "low", "1.5", tag=BROWSER)
    make_wheel(bench.index, "low", "1.6", tag=LINUX)
    first = bench.packages("Top_Level")
    assert [(p.name, p.version, p.wheel, p.sha256, p.imports, p.needs) for p in first.values()] == [
        ("low", "1.5", low.name, sha256(low), ("low",), ()),
        ("top-level", "2.0", top.name, sha256(top), ("top_level",), ("low",)),
    ]
    assert contents(first["low"])["low/__init__.py"] == b"VERSION = '1.5'\n"
    shutil.rmtree(bench.index)
    assert bench.packages("Top_Level") == first == pickle.loads(pickle.dumps(first))


@pytest.mark.full
@pytest.mark.parametrize("entry", ["pkg", "pkg>=1"])
def test_a_pre_release_will_do_when_there_is_nothing_else(bench, entry):
    make_wheel(bench.index, "pkg", "2.0rc1")
    assert bench.versions(entry) == {"pkg": "2.0rc1"}


def test_no_wheel_for_the_browser_fails_by_name_and_builds_no_source(bench):
    make_wheel(bench.local, "top", needs=["middle"])
    make_wheel(bench.local, "middle", "3.1", needs=["native>=1"])
    make_wheel(bench.index, "native", tag=LINUX)
    setup = f"open({str(bench.course / 'ran')!r}, 'w')"
    make_zip(bench.index / "native-1.0.zip", {"native-1.0/setup.py": setup})
    assert bench.problem("middle", "top").startswith(
        "10: Package native>=1 (needed by middle 3.1): there is no wheel for the browser"
    )
    assert not (bench.course / "ran").exists()
    assert bench.server.requests == []


def test_no_such_version_lists_those_that_there_are(bench):
    make_wheel(bench.index, "pkg", "1.0")
    bench.distribute({make_wheel(bench.mirror, "pkg", "0.9"): []})
    assert bench.problem("pkg==7") == (
        "10: Package pkg==7: no such version has a wheel for the browser. Ask for one that has "
        "(the latest on PyPI: 1.0; in Pyodide's distribution: 0.9)."
    )


def test_an_index_out_of_reach_is_not_a_missing_package(bench, monkeypatch):
    bench.distribute({make_wheel(bench.mirror, "pkg"): []})
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{closed.getsockname()[1]}/simple"
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_INDEX_URL", index)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        problem = bench.problem("pkg")
    assert f"Package pkg: pip could not fetch it from PyPI (could not reach {index}/pkg/" in problem
    assert bench.server.requests == []


@pytest.mark.full
def test_an_index_that_answers_404_has_no_such_package(bench, monkeypatch):
    monkeypatch.delenv("PIP_NO_INDEX")
    monkeypatch.setenv("PIP_INDEX_URL", bench.server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert "or no such package" in bench.problem("pkg")
    assert bench.server.requests == ["/full/pkg/"]


@pytest.mark.full
def test_a_wheel_on_pypi_for_a_later_python_is_passed_over(bench):
    make_wheel(bench.index, "pkg", "2.0", metadata=["Requires-Python: >=3.15"])
    bench.distribute({make_wheel(bench.mirror, "pkg", "1.0"): []})
    assert bench.versions("pkg") == {"pkg": "1.0"}


@pytest.mark.full
def test_no_wheel_for_a_package_that_pips_settings_constrain(bench, monkeypatch):
    make_wheel(bench.index, "pkg", tag=LINUX)
    monkeypatch.setenv("PIP_CONSTRAINT", str(write(bench.course, {"pins": "pkg<2"}) / "pins"))
    assert "Package pkg: there is no wheel for the browser" in bench.problem("pkg")


def test_without_pip(bench, monkeypatch):
    monkeypatch.setattr(pypi, "find_spec", lambda name: None)
    assert "this Python has none. Run `" in bench.problem("pkg")


@pytest.mark.parametrize(
    ("entry", "words"),
    {
        "--index-url=x": "not a requirement",
        "-r other.txt": "not a requirement",
        "pkg --pre": "not a requirement",
        "": "not a requirement",
        "./project": "not a requirement",
        "pkg=1": "not a requirement",
        "pkg-1.0.tar.gz": "never built",
        "pkg===/../project": "address is not allowed",
        "pkg @ file:project": "address is not allowed",
        "http://127.0.0.1/pkg-1.0-py3-none-any.whl": "address is not allowed",
        "gone-1.0-py3-none-any.whl": "no such file",
        "../local/pkg-1.0-py3-none-any.whl": "outside the course's folder",
        "renamed.whl": "not named like a wheel",
        "text-1.0-py3-none-any.whl": "cannot be unzipped",
        "bare-1.0-py3-none-any.whl": "no .dist-info/METADATA",
        "odd-1.0-py3-none-any.whl": "bad metadata",
        "late-1.0-py3-none-any.whl": "for Python >=3.15, and the browser has 3.14.2",
        f"native-1.0-{LINUX}.whl": "not a wheel for the browser",
    }.items(),
)
def test_a_bad_entry_is_refused_at_its_line(bench, entry, words):
    shutil.copy(make_wheel(bench.local, "pkg"), bench.course / "renamed.whl")
    write(bench.course, {"text-1.0-py3-none-any.whl": "text"})
    make_zip(bench.course / "bare-1.0-py3-none-any.whl", {"bare.py": ""})
    make_wheel(bench.course, "odd", needs=["!"])
    make_wheel(bench.course, "late", metadata=["Requires-Python: >=3.15"])
    make_wheel(bench.course, "native", tag=LINUX)
    problem = bench.problem("pkg", entry)
    assert problem.startswith(f"11: Package {entry!r}: ")
    assert words in problem


def test_all_problems_are_reported_together(bench, empty_pypi):
    assert [problem.line for problem in bench.gather("one", "-x", "two")[1]] == [10, 11, 12]


def test_a_wheel_in_the_course_wins_and_is_read_again_when_it_changes(bench):
    make_wheel(bench.local, "top", needs=["pkg"])
    make_wheel(bench.local, "pkg", "9.0")
    for text in b"old = 1", b"new = 1":
        file = make_wheel(bench.course / "wheels", "pkg", files={"pkg.py": text})
        package = bench.packages("top", f"wheels/{file.name}")["pkg"]
        assert (package.sha256, contents(package)["pkg.py"]) == (sha256(file), text)


def test_two_wheels_of_one_package(bench):
    files = [make_wheel(bench.course, "pkg", version).name for version in ("1.0", "2.0")]
    assert f"{files[0]} is the same package" in bench.problem(*files)


def test_the_named_folder_wins_with_its_latest_release_for_the_browser(bench):
    make_wheel(bench.index, "pkg", "9.0")
    for version in "1.9", "1.10", "2.0rc1":
        make_wheel(bench.local, "pkg", version)
    make_wheel(bench.local, "pkg", "3.0", tag=LINUX)
    assert bench.versions("pkg") == {"pkg": "1.10"}
    assert bench.versions("pkg==2.0rc1") == {"pkg": "2.0rc1"}
    assert f"pkg-3.0-{LINUX}.whl is not a wheel for the browser" in bench.problem("pkg==3.0")
    make_wheel(bench.local, "pkg", "1.11")
    assert bench.versions("pkg") == {"pkg": "1.11"}


def test_markers_are_those_of_the_browser(bench):
    needs = [
        "web; sys_platform == 'emscripten' and platform_machine == 'wasm32'",
        "new; python_version >= '3.14'",
        "old; python_version < '3.14'",
        f"host; sys_platform == '{sys.platform}'",
    ]
    make_wheel(bench.local, "top", needs=needs)
    for name in "web", "new":
        make_wheel(bench.local, name)
    found = bench.packages("top", "other; os_name == 'nt'")
    assert (list(found), found["top"].needs) == (["new", "top", "web"], ("new", "web"))


def test_extras(bench):
    needs = ["pen; extra == 'draw'", "top[draw]; extra == 'all'"]
    extras = ["Provides-Extra: draw", "Provides-Extra: all"]
    make_wheel(bench.local, "top", needs=needs, metadata=extras)
    make_wheel(bench.local, "pen", needs=["top"])
    assert list(bench.packages("top")) == ["top"]
    found = bench.packages("top[All]")
    assert (found["top"].needs, found["pen"].needs) == (("pen",), ("top",))
    assert "top 1.0 has no extra 'drew'" in bench.problem("top[drew]")


def test_what_a_replaced_version_needed_is_forgotten(bench, empty_pypi):
    make_wheel(bench.local, "a", "2.0", needs=["c>=2", "unheard-of"])
    make_wheel(bench.local, "a", "1.0", needs=["c<2"])
    make_wheel(bench.local, "b", needs=["a<2"])
    for version in "1.0", "2.0":
        make_wheel(bench.local, "c", version)
    assert bench.versions("a", "b") == {"a": "1.0", "b": "1.0", "c": "1.0"}


def test_conflicting_versions_name_both_sides(bench):
    make_wheel(bench.local, "top", needs=["middle"])
    make_wheel(bench.local, "middle", "4.0", needs=["low>=2"])
    make_wheel(bench.local, "low")
    assert bench.problem("top", "low==1.0").startswith(
        "11: Package low==1.0 and low>=2 (needed by middle 4.0, for top 1.0): "
        "these versions conflict."
    )


def test_versions_that_never_settle(bench):
    make_wheel(bench.local, "a", "2.0", needs=["b"])
    make_wheel(bench.local, "a", "1.0")
    make_wheel(bench.local, "b", needs=["a<2"])
    assert "each choice of version undoes another" in bench.gather("a")[1][0].cause
    assert bench.versions("a==1.0") == {"a": "1.0"}


def test_a_dependency_by_address_is_not_followed(bench):
    make_wheel(bench.local, "top", needs=[f"low @ {bench.server.url}low.zip"])
    assert "low (needed by top 1.0): it is asked for by address" in bench.problem("top")
    assert list(bench.packages("top", make_wheel(bench.course, "low").name)) == ["low", "top"]
    assert bench.server.requests == []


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
    def fail(*arguments):
        raise subprocess.CalledProcessError(1, "node", stderr=b"at line 3\nTypeError: too old\n")

    monkeypatch.setattr(archives, "find_compiler", lambda: Compiler("Node", fail, fail))
    assert bench.shipped({"pkg.py": "x = 1"})["pkg.py"] == b"x = 1"
    bench.packages("pkg")
    assert capsys.readouterr().err.count("Node failed (TypeError: too old).") == 1


RUN_IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
globalThis.require = createRequire(import.meta.url);
const { loadPyodide } = await import("./pyodide.mjs");
const pyodide = await loadPyodide({ indexURL: process.cwd() });
for (const archive of process.argv.slice(2)) {
  const extractDir = "/lib/python3.14/site-packages";
  pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "zip", { extractDir });
}
pyodide.runPython(readFileSync("main.py", "utf8"));
"""
GATHER = """
import json, sys
from pathlib import Path
from ninefold_site.problems import Report
from ninefold_site.runtime.packages import gather_packages
packages = gather_packages(dict.fromkeys(sys.argv[1:], 1), Path("course.toml"), report := Report())
report.conclude(strict=True)
print(json.dumps([str(package.archive) for package in packages]))
"""


def printed_in_pyodide(folder, pyodide, archive_files, code):
    write(folder, pyodide | {"run.mjs": RUN_IN_PYODIDE, "main.py": code})
    done = subprocess.run(["node", "run.mjs", *archive_files], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    return done.stdout.decode().splitlines()


@pytest.fixture
def own_cache(pyodide, tmp_path, monkeypatch):
    """An empty cache, with the real Pyodide to hand and no way to its distribution."""
    monkeypatch.setenv("NINEFOLD_LIBRARIES", str(cached("libraries")))
    monkeypatch.setenv("NINEFOLD_CACHE", str(tmp_path / "cache"))
    with Server(tmp_path / "nothing") as empty_mirror:
        monkeypatch.setenv("NINEFOLD_PYODIDE_CDN", empty_mirror.url)
        yield tmp_path / "cache"


def python_for(compiler, folder):
    if (found := find_compiler()) and found.name == compiler:
        return [sys.executable]
    subprocess.run([programs.python314(), "-m", "venv", folder], check=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "-q", "-e", ROOT], check=True)
    if compiler != "pyodide-build":
        subprocess.run([python, "-m", "pip", "uninstall", "-qy", "pyodide-build"], check=True)
    return [python]


@pytest.mark.full
@pytest.mark.parametrize("compiler", ["Pyodide under Node", "pyodide-build"])
def test_bytecode_runs_in_pyodide_and_repeats(pyodide, own_cache, tmp_path, compiler):
    files = {
        "pkg/__init__.py": '"""Kept."""\ntype New = int\ndef check(): assert False, "asserted"',
        "pkg/old.py": "print 'Python 2'",
    }
    wheel = make_wheel(tmp_path, "pkg", files=files)
    command = [*python_for(compiler, tmp_path / "venv"), "-c", GATHER, wheel.name]
    made = []
    for _ in range(2):
        shutil.rmtree(own_cache / "packages", ignore_errors=True)
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
        assert f"to bytecode with {compiler}" in done.stderr
        (archive,) = json.loads(done.stdout)
        made.append(Path(archive).read_bytes())
    assert made[0] == made[1]
    with ZipFile(archive) as opened:
        assert opened.namelist() == ["pkg-1.0.dist-info/METADATA", "pkg/__init__.pyc", "pkg/old.py"]
    code = """
        import importlib.metadata, pkg
        try:
            pkg.check()
        except AssertionError as error:
            print(pkg.__doc__, error, importlib.metadata.version("pkg"))
    """
    printed = printed_in_pyodide(tmp_path / "run", pyodide, [archive], code)
    assert printed == ["Kept. asserted 1.0"]


@pytest.mark.full
def test_numpy_and_networkx_from_pypi_work_in_pyodide(pyodide, own_cache, tmp_path):
    report = Report()
    entries = {"numpy==2.6.0rc1": 1, "networkx==3.7": 2}
    packages = gather_packages(entries, tmp_path / "course.toml", report)
    assert report.problems == set()
    for package in packages:
        assert [path for path in contents(package) if "/tests/" in path or path[-3:] == ".py"] == []
        assert b"Redistribution and use in source and binary forms" in package.licence
    code = """
        import networkx as nx, numpy as np
        print(np.linalg.solve([[2, 1], [1, 3]], [5, 10]).round(9).tolist())
        print(sorted(np.random.default_rng(1).permutation(4).tolist()))
        np.testing.assert_allclose(np.fft.fft([1, 1]), [2, 0])
        print(nx.shortest_path(nx.cycle_graph(7), 0, 5), nx.diameter(nx.petersen_graph()))
        print(nx.to_numpy_array(nx.complete_graph(4)).sum(), len(nx.graph_atlas_g()))
    """
    assert printed_in_pyodide(tmp_path / "run", pyodide, [p.archive for p in packages], code) == [
        "[1.0, 3.0]",
        "[0, 1, 2, 3]",
        "[0, 6, 5] 2",
        "12.0 1253",
    ]
