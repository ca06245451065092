"""Each command's output still holds all that it did. It may hold more."""

import json
import re
import shlex
import subprocess
import tomllib
from contextlib import suppress

import pytest

from support.courses import NINEFOLD, contents
from support.phrases import blanks
from support.released import RELEASED, recorded

COMMANDS = recorded("commands")
# No one call can tell this file's encoding from Shift-JIS, so its refusal asks for --encoding.
AMBIGUOUS = "sudoku solve inputs/dos.txt --json"
COMMANDS[f"{AMBIGUOUS} --encoding DOS"] = COMMANDS.pop(AMBIGUOUS)
SLOW = {"check course"}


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
def run(command, tmp_path, monkeypatch):
    """Runs a recorded command, and gives its lines."""
    monkeypatch.chdir(RELEASED)

    def run(line):
        words, _, source = line.partition(" < ")
        given = (RELEASED / source).read_bytes() if source else b""
        printed = command(words.replace("OUT", shlex.quote(str(tmp_path))), given).out
        return printed.replace(str(tmp_path), "OUT").splitlines()

    return run


def kind_of(line):
    if line.endswith(("--help", "--version")):
        return "help"
    if "--json" in line:
        return "json"
    return {"phrases": "phrases", "serve": "serve"}.get(line.split()[0], "text")


def each(kind):
    lines = [line for line in COMMANDS if kind_of(line) == kind]
    return pytest.mark.parametrize(
        "line", [pytest.param(c, marks=pytest.mark.full) if c in SLOW else c for c in lines]
    )


@each("text")
def test_every_line_is_still_printed_and_every_file_written(run, tmp_path, line):
    then, lines = COMMANDS[line], iter(run(line))
    assert then["lines"]
    assert [old for old in then["lines"] if old not in lines] == []  # in order, too
    assert set(then["files"]) - contents(tmp_path).keys() == set()


@each("json")
def test_json_keeps_every_key_and_value(run, line):
    now, then = (list(map(json.loads, text)) for text in (run(line), COMMANDS[line]["lines"]))
    assert holds(now, then), now


def test_an_ambiguous_file_is_refused_with_the_flag_that_settles_it(run):
    with pytest.raises(SystemExit, match="or DOS: say so with --encoding"):
        run(AMBIGUOUS)


@each("phrases")
def test_every_phrase_keeps_its_key_and_its_blanks(run, line):
    assert holds(phrase_blanks(run(line)), phrase_blanks(COMMANDS[line]["lines"]))


@each("help")
def test_every_flag_is_still_offered(run, capsys, line):
    with suppress(SystemExit):
        run(line)
    now, then = capsys.readouterr().out.splitlines(), COMMANDS[line]["lines"]
    assert now[0].split()[0] == then[0].split()[0]
    assert flags(then) - flags(now) == set()


@pytest.mark.full
@each("serve")
def test_serve_says_where(line):
    how = {"cwd": RELEASED, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*NINEFOLD, *line.split()], **how) as server:
        said = server.stdout.readline()
        server.terminate()
    assert said.startswith(COMMANDS[line]["lines"][0])


@pytest.mark.parametrize(
    ("now", "same"),
    [({"a": [{"b": 1, "c": 2}], "d": 3}, True), ({"a": [{"b": 2}]}, False), ({"a": []}, False)],
)
def test_the_comparison_allows_only_additions(now, same):
    assert holds(now, {"a": [{"b": 1}]}) is same
