"""Sudoku files as people save them, from their bytes."""

import json
import re
from pathlib import Path

import pytest

from support.sudoku import PUZZLE

FORMS = Path(__file__).parent / "forms"
EXPECTED = json.loads((FORMS / "expected.json").read_text())
ROWS = "\n".join(re.findall(".{9}", PUZZLE))
FRAMED = re.sub(".+", r"│\g<0>│", ROWS).encode("cp437")
FULL_WIDTH = ROWS.replace("5", "５")


@pytest.fixture
def grids(command):
    def grids(data, flags=""):
        lines = command(f"sudoku check - --json {flags}", data).out.splitlines()
        return [json.loads(line)["grid"] for line in lines]

    return grids


@pytest.mark.parametrize("name", EXPECTED)
def test_saved_forms(grids, refusal, name):
    data = (FORMS / name).read_bytes()
    if "grids" in EXPECTED[name]:
        assert grids(data) == EXPECTED[name]["grids"]
    else:
        message = re.sub("[“”]| that starts on line 1", "", refusal("sudoku check -", data))
        assert message.lower() == f"standard input: {EXPECTED[name]['refused_because']}."


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("數獨", "cp950"), ("数独", "cp932"), ("", "utf-16-be"), ("", "utf-32")],
)
def test_other_encodings(grids, title, encoding):
    assert grids(f"{title}\n{FULL_WIDTH}".encode(encoding)) == [PUZZLE]


@pytest.mark.parametrize(
    ("data", "name"), [(FRAMED, "DOS"), (FULL_WIDTH.encode("gbk"), "GBK")], ids=["dos", "gbk"]
)
def test_where_encodings_cannot_be_told_apart_the_refusal_says_so(grids, refusal, data, name):
    assert re.search(f"may be .*{name}.*: say so with --encoding", refusal("sudoku check -", data))
    assert grids(data, f"--encoding {name}") == [PUZZLE]


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"PK\3\4\0" + PUZZLE.encode(), "not a text file"), (b" " * 2_000_001, "2,000,000 bytes")],
    ids=["binary", "huge"],
)
def test_what_is_no_puzzle_file_is_refused(refusal, data, words):
    assert words in refusal("sudoku check -", data)
