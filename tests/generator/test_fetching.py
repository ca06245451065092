import shutil
import socket
import ssl
import subprocess
import tarfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from ninefold_site.problems import Failure
from ninefold_site.runtime import fetching
from ninefold_site.runtime.fetching import fetch, fetch_all
from ninefold_site.runtime.libraries import EDITOR, IDIOMORPH, PYODIDE
from support.courses import write
from support.server import Server

NPM, OPENSSL = shutil.which("npm"), shutil.which("openssl")


@pytest.fixture(autouse=True)
def _npm_has_not_failed(monkeypatch):
    monkeypatch.setattr(fetching, "_failed_npms", set())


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


@pytest.fixture
def small(monkeypatch, tmp_path):
    """Three small libraries, on a local CDN but not in the cache."""
    libraries = [IDIOMORPH, *EDITOR[:2]]
    contents = fetch_all(libraries)
    for library, files in zip(libraries, contents, strict=True):
        write(tmp_path / f"cdn/{library}", files)
    with Server(tmp_path / "cdn") as server:
        monkeypatch.setenv("NINEFOLD_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NINEFOLD_CDN", server.url)
        monkeypatch.delenv("NINEFOLD_LIBRARIES", raising=False)
        yield libraries, contents


def test_the_cdn_steps_in_once_npm_has_failed(small, tmp_path, monkeypatch, capsys):
    said = "npm ERR! code E403\\nnpm ERR! 403 Forbidden\\nnpm ERR! In most cases, and so on"
    script = f"#!/bin/sh\necho ran >> {tmp_path}/runs\nprintf '{said}' >&2\nexit 1"
    write(tmp_path, {"bin/npm": script}).joinpath("bin/npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    (first, *rest), contents = small
    assert [*fetch_all(rest), fetch(first)] == [*contents[1:], contents[0]]
    assert (tmp_path / "runs").read_text() == "ran\n"
    assert f"could not fetch {rest[0]} and 1 more: 403 Forbidden\n" in capsys.readouterr().err


@pytest.mark.full
@pytest.mark.parametrize(("listens", "words"), [(False, "ECONNREFUSED"), (True, "timeout")])
def test_npm_gives_up_on_a_dead_registry(small, tmp_path, monkeypatch, capsys, listens, words):
    assert NPM, "this test needs Node and npm on PATH"
    monkeypatch.setattr(fetching, "NPM_SILENCE_SECONDS", 0.3)
    monkeypatch.setattr(fetching, "NPM_SECONDS", 40)  # less than npm's own retries take
    with socket.socket() as registry:
        registry.bind(("127.0.0.1", 0))
        if listens:
            registry.listen()
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{registry.getsockname()[1]}")
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
        assert fetch_all(small[0]) == small[1]
    assert words in capsys.readouterr().err


@pytest.mark.full
@pytest.mark.parametrize(
    ("system", "words"), [("darwin", "Install Certificates.command"), ("linux", "SSL_CERT_FILE")]
)
def test_an_untrusted_certificate_is_no_bad_connection(tmp_path, monkeypatch, system, words):
    assert OPENSSL, "this test needs openssl on PATH"
    make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=a -keyout key"
    subprocess.run([OPENSSL, *make.split(), "-out", "cert"], cwd=tmp_path, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.handle_request, daemon=True).start()
        monkeypatch.setenv("PATH", "")
        monkeypatch.setenv("NINEFOLD_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NINEFOLD_CDN", f"https://127.0.0.1:{server.server_port}")
        monkeypatch.delenv("NINEFOLD_LIBRARIES", raising=False)
        monkeypatch.setattr("sys.platform", system)
        with pytest.raises(Failure, match=words) as failure:
            fetch(IDIOMORPH)
    assert "connection" not in str(failure.value)


@pytest.mark.full
@pytest.mark.parametrize("library", [PYODIDE, IDIOMORPH], ids=str)
def test_from_npm(library, tmp_path, monkeypatch):
    assert shutil.which("npm"), "this test needs Node and npm on PATH"
    with Server(tmp_path) as empty_cdn:
        monkeypatch.setenv("NINEFOLD_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("NINEFOLD_CDN", empty_cdn.url)
        assert fetch(library).keys() == library.files.keys()
