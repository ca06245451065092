"""Each way to get Ninefold, and each way to compile, must end in a site that can be played."""

import io
import os
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
import yaml

from ninefold_site.caching.disk_cache import cached
from support import programs
from support.courses import ROOT, contents, fence, ninefold, write
from support.server import Server

PYTHON_314_MAGIC = (3627).to_bytes(2, "little") + b"\r\n"


def run(*command, **how):
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, **how)
    assert result.returncode == 0, result.stderr
    return result


def shipped(site):
    """Whether the two zips hold source or bytecode."""
    forms = set()
    for name in "engine", "startup":
        with ZipFile(io.BytesIO(next(site.glob(f"assets/*/{name}.zip")).read_bytes())) as archive:
            for member in archive.namelist():
                compiled = member.endswith(".pyc") and archive.read(member)[:4] == PYTHON_314_MAGIC
                forms.add("bytecode" if compiled else "source")
    return forms


@pytest.fixture
def playable(visit):
    def playable(site):
        game = visit(site).open().widget("[data-widget=play]").play("1")
        assert game.position.count("O") == 1  # Python is ready by now, so the answer is its own

    return playable


@pytest.fixture
def offline(tmp_path, course_site):
    """Settings with the libraries at hand, but an empty cache and nothing to fetch from."""
    with Server(tmp_path / "nothing") as empty_cdn:
        yield os.environ | {
            "NINEFOLD_LIBRARIES": str(cached("libraries")),
            "NINEFOLD_CACHE": str(tmp_path / "cache"),
            "NINEFOLD_CDN": empty_cdn.url,
        }


@pytest.fixture
def clone(tmp_path):
    """The working tree as a fresh repository, with a course of one page, which builds quickly."""
    folder = tmp_path / "clone"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    names = [name for name in listed.stdout.split("\0") if (ROOT / name).is_file()]
    files = {name: (ROOT / name).read_bytes() for name in names if not name.startswith("content/")}
    write(folder, files | {"content/index.md": fence("play")})
    author = "-c", "user.name=Test", "-c", "user.email=test@example.org"
    for command in ["init"], ["add", "."], [*author, "commit", "-m", "Test"]:
        run("git", *command, cwd=folder)
    return folder


def venv(python, folder, *options):
    """Settings in which a new virtual environment comes first on PATH."""
    run(python, "-m", "venv", *options, folder)
    # Compiling all that it installs is most of pip's work, and little of that is ever imported.
    return {"PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}", "PIP_COMPILE": "0"}


@pytest.mark.full
def test_with_no_compiler_it_ships_source_and_says_so_in_a_line(tmp_path, offline, playable):
    write(tmp_path, {"content/index.md": fence("play")})
    # Hides pyodide-build as well, for when the tests themselves run on Python 3.14.
    write(tmp_path, {"hide/sitecustomize.py": "import sys; sys.modules['pyodide_build'] = None"})
    result = ninefold("build", cwd=tmp_path, env=offline | {"PATH": "", "PYTHONPATH": "hide"})
    [line] = result.stderr.splitlines()
    assert line.startswith("Python is shipped as source")
    assert shipped(tmp_path / "_site") == {"source"}
    playable(tmp_path / "_site")


@pytest.mark.full
def test_from_a_git_url_under_node_and_then_by_the_new_courses_workflow(
    tmp_path, clone, offline, playable
):
    assert shutil.which("node"), "this test needs Node on PATH"
    how = {"cwd": tmp_path, "env": offline | venv(sys.executable, tmp_path / "venv")}
    run("pip", "install", f"git+{clone.as_uri()}", **how)  # which builds the wheel, and installs it
    run("pip", "uninstall", "-y", "pyodide-build", **how)
    shutil.rmtree(clone)
    run("ninefold", "new", "x", **how)
    assert "with Pyodide under Node" in run("ninefold", "build", "x", **how).stderr
    first = contents(tmp_path / "_site")
    assert shipped(tmp_path / "_site") == {"bytecode"}
    playable(tmp_path / "_site")
    assert run("ninefold", "build", "x", **how).stderr == ""
    shutil.rmtree(tmp_path / "cache")
    run("ninefold", "build", "x", **how)
    assert contents(tmp_path / "_site") == first

    how = {"cwd": tmp_path / "x", "env": offline | venv(programs.python314(), tmp_path / "runner")}
    assert "with pyodide-build" in run_workflow(**how)
    assert shipped(tmp_path / "x/_site") == {"bytecode"}
    playable(tmp_path / "x/_site")


@pytest.mark.full
def test_a_fresh_clone_by_its_own_workflow(tmp_path, clone, offline, playable):
    runner = venv(programs.python314(), tmp_path / "runner", "--without-pip")  # .venv gets its own
    how = {"cwd": clone, "env": offline | runner}
    assert re.search(r"Setting up \.venv.*with pyodide-build", run_workflow(**how), re.DOTALL)
    assert shipped(clone / "_site") == {"bytecode"}
    playable(clone / "_site")
    assert "Setting up" not in run("python", "build.py", "--version", **how).stderr
    assert run("git", "status", "--porcelain", cwd=clone).stdout == ""


def run_workflow(cwd, env):
    steps = yaml.safe_load((cwd / ".github/workflows/pages.yml").read_text())["jobs"]["build"][
        "steps"
    ]
    commands = [step["run"] for step in steps if "run" in step]
    env = env | {"SITE_URL": "https://example.org/course"}  # from actions/configure-pages
    said = "".join(run("sh", "-c", command, cwd=cwd, env=env).stderr for command in commands)
    assert "<loc>https://example.org/course/" in (cwd / "_site/sitemap.xml").read_text()
    return said
