from functools import cache

import pytest

from ninefold_site.problems import Report, tell
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.packages import archives, gather_packages, pypi
from support.server import Server
from support.wheels import contents, make_wheel, use_distribution, use_index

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
