import shutil
import tarfile

import pytest

from ninefold_site.problems import Failure
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import IDIOMORPH, PYODIDE
from support.courses import write
from support.server import Server


@pytest.fixture(scope="module")
def pyodide():
    return fetch(PYODIDE)


@pytest.fixture
def cdn(pyodide, tmp_path, monkeypatch):
    """An empty cache, no npm, and jsDelivr's layout on a local server."""
    write(tmp_path / "cdn/pyodide@314.0.8", pyodide)
    with Server(tmp_path / "cdn", "/npm/") as server:
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("NINEFOLD_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NINEFOLD_CDN", server.url)
        monkeypatch.delenv("NINEFOLD_LIBRARIES", raising=False)
        yield server


def test_from_the_cdn_with_progress_and_then_from_the_cache(cdn, pyodide, capsys):
    assert fetch(PYODIDE) == pyodide
    assert "pyodide.asm.wasm: 9,598 kB" in capsys.readouterr().err
    assert len(cdn.requests) == 5
    assert fetch(PYODIDE) == pyodide
    assert len(cdn.requests) == 5


def test_a_damaged_cache_is_fetched_again(cdn, pyodide, tmp_path):
    fetch(PYODIDE)
    next(tmp_path.glob("cache/**/pyodide.mjs")).write_text("damaged")
    assert fetch(PYODIDE) == pyodide


@pytest.mark.parametrize(
    ("fault", "words"),
    {"damaged": "wrong hash", "page": "wrong hash", "cut": "cut short", "missing": "404"}.items(),
)
def test_a_bad_download_is_refused_and_not_kept(cdn, tmp_path, fault, words):
    cdn.faults["pyodide.asm.wasm"] = fault
    with pytest.raises(Failure, match=words):
        fetch(PYODIDE)
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("layout", ["", "node_modules/pyodide", "tarball"])
def test_from_a_folder_that_the_user_names(cdn, pyodide, tmp_path, monkeypatch, layout):
    folder = write(tmp_path / "mine" / layout, pyodide)
    if layout == "tarball":
        with tarfile.open(
            tmp_path / "mine/pyodide-314.0.8.tgz", "w:gz", compresslevel=1
        ) as archive:
            archive.add(folder, "package")
    monkeypatch.setenv("NINEFOLD_LIBRARIES", str(tmp_path / "mine"))
    assert fetch(PYODIDE) == pyodide
    assert cdn.requests == []


def test_a_wrong_file_in_that_folder_is_refused(cdn, pyodide, tmp_path, monkeypatch):
    write(tmp_path / "mine", pyodide | {"pyodide.mjs": b"other"})
    monkeypatch.setenv("NINEFOLD_LIBRARIES", str(tmp_path / "mine"))
    with pytest.raises(Failure, match=r"pyodide\.mjs from .*mine has the wrong hash"):
        fetch(PYODIDE)


def test_the_cdn_steps_in_when_npm_fails(cdn, pyodide, tmp_path, monkeypatch, capsys):
    write(tmp_path, {"bin/npm": "#!/bin/sh\nexit 1"}).joinpath("bin/npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert fetch(PYODIDE) == pyodide
    assert "npm could not fetch" in capsys.readouterr().err


@pytest.mark.full
@pytest.mark.parametrize("library", [PYODIDE, IDIOMORPH], ids=str)
def test_from_npm(library, tmp_path, monkeypatch):
    assert shutil.which("npm"), "this test needs Node and npm on PATH"
    with Server(tmp_path) as empty_cdn:
        monkeypatch.setenv("NINEFOLD_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NINEFOLD_CDN", empty_cdn.url)
        assert fetch(library).keys() == library.files.keys()
