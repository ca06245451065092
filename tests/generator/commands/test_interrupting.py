"""Real processes: Ctrl+C ends each cleanly, and `serve` outlives what would hang it."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from support.courses import NINEFOLD, fence, write

pytestmark = pytest.mark.full

# Each writes its process's id in the file `begun`, and then never ends.
ENDLESS = """\
import os
print("noise")
with open(os.environ["BEGUN"], "a") as file: print(os.getpid(), file=file)
while True:
    try:
        while True: pass
    except: pass
"""
NPM = '#!/bin/sh\necho $$ >> "$BEGUN"\nexec sleep 999'
FIGURE = "`{python} 1`"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def running(folder, line, **settings):
    (folder / "tmp").mkdir()
    settings |= {"BEGUN": str(folder / "begun"), "TMPDIR": str(folder / "tmp")}
    with subprocess.Popen(
        [*NINEFOLD, *line.split()],
        cwd=folder,
        env=os.environ | {"NINEFOLD_SECONDS": "999"} | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job would hand down its own deafness.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("line", "files", "status"),
    [
        ("serve --port 0", {"index.md": FIGURE, "facts.py": ENDLESS}, 0),
        ("build", {f"{n}.md": FIGURE for n in range(40)} | {"facts.py": ENDLESS}, 130),
        ("check", {"a.md": "".join(f"```python run\n{ENDLESS}#{n}\n```\n" for n in range(9))}, 130),
        ("build", {"index.md": fence("play", opponent="human")}, 130),
    ],
    ids=["facts", "processes", "cells", "npm"],
)
def test_one_ctrl_c_leaves_nothing_behind(tmp_path, line, files, status):
    write(tmp_path / "content", files)
    write(tmp_path, {"bin/npm": NPM, "begun": ""}).joinpath("bin/npm").chmod(0o755)
    settings = {
        "PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "NINEFOLD_CACHE": str(tmp_path / "bin/cache"),
        "NINEFOLD_LIBRARIES": "",
    }
    with running(tmp_path, line, **settings) as process:
        wait_until((tmp_path / "begun").read_text)
        process.send_signal(signal.SIGINT)  # to it alone, which is the harder case
        out, err = process.communicate(timeout=20)
        for begun in (tmp_path / "begun").read_text().split():
            with pytest.raises(ProcessLookupError):
                os.kill(int(begun), 0)
    assert (process.returncode, out) == (status, "")
    assert "Traceback" not in err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["begun", "bin", "content", "tmp"]
    assert list(tmp_path.glob("tmp/*")) == []


def test_serve_names_the_trouble_and_recovers(tmp_path):
    course = write(tmp_path / "content", {"index.md": "`{python} N`", "facts.py": "N = 0"})
    with running(tmp_path, "serve --port 0", NINEFOLD_SECONDS="0.5") as process:
        address = re.search(r"http\S+", process.stdout.readline())[0]

        def get(path=""):
            try:
                return urlopen(address + path, timeout=30).read().decode()
            except HTTPError:
                return ""

        def problems():
            get()  # a template runs only when its page is asked for
            return json.loads(get(".preview/news"))["problems"]

        troubles = [
            ("facts.py", ENDLESS, r"facts.py:\d: this was still running"),
            ("_templates/footer.html", "\n{% for n in range(10**12) %}{% endfor %}", "html:2: "),
            (os.fsdecode(b"caf\xe9.png"), "", "not UTF-8"),
        ]
        for number, (name, text, words) in enumerate(troubles, 701):
            write(course, {name: text})
            wait_until(lambda words=words: re.search(words, problems()))
            (course / name).unlink()
            write(course, {"facts.py": f"N = {number}"})
            wait_until(lambda number=number: f"<p>{number}</p>" in get())
            assert problems() == ""
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=20)[1]
