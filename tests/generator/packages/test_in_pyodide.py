"""Compiled packages run on the pinned Pyodide."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from ninefold_site.caching.disk_cache import cached
from ninefold_site.problems import Report
from ninefold_site.runtime.compilers import find_compiler
from ninefold_site.runtime.packages import gather_packages
from support import programs
from support.courses import ROOT, write
from support.server import Server
from support.wheels import (
    contents,
    make_wheel,
)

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
    subprocess.run([programs.python314(), "-m", "venv", "--without-pip", folder], check=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = sys.executable, "-m", "pip", "--python", python
    subprocess.run([*pip, "install", "-q", "--no-compile", "-e", ROOT], check=True)
    if compiler != "pyodide-build":
        subprocess.run([*pip, "uninstall", "-qy", "pyodide-build"], check=True)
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
def test_numpy_and_networkx_from_pypi_work_in_pyodide(pyodide, tmp_path, monkeypatch):
    """In the usual cache, so that they are compiled once for this test and the browser's."""
    monkeypatch.setenv("NINEFOLD_PYODIDE_CDN", "http://127.0.0.1:0/")  # it must not be needed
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
