"""Which wheels a course gets, from PyPI and from folders."""

import pickle
import shutil
import socket
import subprocess
import sys

import pytest

from ninefold_site.runtime.packages import pypi
from support.courses import write
from support.wheels import BROWSER, LINUX, contents, make_wheel, make_zip, sha256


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
        "turtle": "part of Python itself",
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
