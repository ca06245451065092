"""Each command's output still holds all that it did. It may hold more."""

import io
import json
import re
import shlex
import subprocess
import tomllib
from contextlib import suppress

import pytest

from ninefold_site.cli import main
from support.courses import NINEFOLD, contents
from support.phrases import blanks
from support.released import RELEASED, recorded

COMMANDS = recorded("commands")


def holds(now, then):
    """Whether JSON has all that it had. An object may gain keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def phrase_blanks(lines):
    sections = tomllib.loads("\n".join(lines)).items()
    return {name: {key: blanks(p) for key, p in phrases.items()} for name, phrases in sections}


def flags(lines):
    return set(re.findall(r"(?<![\w-])--?[a-z]+|NINEFOLD_\w+", "\n".join(lines)))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a recorded command, and gives its lines."""
    monkeypatch.chdir(RELEASED)

    def run(command):
        words, _, source = command.partition(" < ")
        given = (RELEASED / source).read_bytes() if source else b""
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given)))
        main([str(tmp_path) if word == "OUT" else word for word in shlex.split(words)])
        return capsys.readouterr().out.replace(str(tmp_path), "OUT").splitlines()

    return run


def kind_of(command):
    if command.endswith(("--help", "--version")):
        return "help"
    if command.endswith("--json"):
        return "json"
    return {"phrases": "phrases", "serve": "serve"}.get(command.split()[0], "text")


def each(kind):
    return pytest.mark.parametrize("command", [c for c in COMMANDS if kind_of(c) == kind])


@each("text")
def test_every_line_is_still_printed_and_every_file_written(run, tmp_path, command):
    then, lines = COMMANDS[command], iter(run(command))
    assert then["lines"]
    assert [line for line in then["lines"] if line not in lines] == []  # in order, too
    assert set(then["files"]) - contents(tmp_path).keys() == set()


@each("json")
def test_json_keeps_every_key_and_value(run, command):
    now, then = (list(map(json.loads, text)) for text in (run(command), COMMANDS[command]["lines"]))
    assert holds(now, then), now


@each("phrases")
def test_every_phrase_keeps_its_key_and_its_blanks(run, command):
    assert holds(phrase_blanks(run(command)), phrase_blanks(COMMANDS[command]["lines"]))


@each("help")
def test_every_flag_is_still_offered(run, capsys, command):
    with suppress(SystemExit):
        run(command)
    now, then = capsys.readouterr().out.splitlines(), COMMANDS[command]["lines"]
    assert now[0].split()[0] == then[0].split()[0]
    assert flags(then) - flags(now) == set()


@each("serve")
def test_serve_says_where(command):
    how = {"cwd": RELEASED, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*NINEFOLD, *command.split()], **how) as server:
        line = server.stdout.readline()
        server.terminate()
    assert line.startswith(COMMANDS[command]["lines"][0])


@pytest.mark.parametrize(
    ("now", "same"),
    [({"a": [{"b": 1, "c": 2}], "d": 3}, True), ({"a": [{"b": 2}]}, False), ({"a": []}, False)],
)
def test_the_comparison_allows_only_additions(now, same):
    assert holds(now, {"a": [{"b": 1}]}) is same
