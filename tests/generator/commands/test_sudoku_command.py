import json

import pytest

PUZZLE, SOLUTION = "1..4.41.2..3.32.", "1234341221434321"
CLASH, LOOSE = "1..1" + "." * 12, "..343412..434321"


@pytest.fixture
def run(command):
    return lambda text, *words: command(f"sudoku {' '.join(words)}", text)


def objects(run, verb, *grids):
    return list(map(json.loads, run("\n".join(grids), verb, "-", "--json").out.splitlines()))


def test_check(run):
    clash = {"unit": "row 1", "digit": 1, "cells": ["r1c1", "r1c4"]}
    assert objects(run, "check", PUZZLE, SOLUTION, CLASH) == [
        {"grid": PUZZLE, "verdict": "unfinished", "conflicts": []},
        {"grid": SOLUTION, "verdict": "solved", "conflicts": []},
        {"grid": CLASH, "verdict": "conflict", "conflicts": [clash]},
    ]


def test_solve(run):
    one, none, several = objects(run, "solve", PUZZLE, CLASH, LOOSE)
    assert one == {"grid": PUZZLE, "solutions": 1, "solution": SOLUTION}
    assert none == {"grid": CLASH, "solutions": 0, "solution": None}
    assert several["solutions"] == 2
    assert several["solution"] in (SOLUTION, "2134341212434321")


def test_explain(run):
    nearly = "." + SOLUTION[1:]
    step = {"technique": "hidden-single", "place": [["r1c1", 1]], "remove": []}
    assert objects(run, "explain", nearly, CLASH) == [
        {"grid": nearly, "steps": [step], "finished": True, "rating": 1.2},
        {"grid": CLASH, "steps": [], "finished": False, "rating": 0},
    ]


def test_words_for_a_person(run):
    assert run(PUZZLE, "solve", "-").out == (
        "This grid has exactly one solution.\n"
        "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1\n"
    )
    checked = run(f"{LOOSE}\n{CLASH}", "check", "-").out
    assert "Grid 2 (line 2)" in checked
    assert "Two of them differ in r1c1, r1c2, r3c1, r3c2." in checked
    assert "1 is repeated in row 1: r1c1, r1c4." in checked
    explained = run(PUZZLE, "explain", "-").out
    assert "  1. Hidden single. In box 1, the only place left for 2 is r1c2." in explained


def test_a_printed_solution_can_be_read_back(run):
    printed = run("..463.62....24........26....51.352..", "solve", "-").out
    assert objects(run, "check", printed)[0]["verdict"] == "solved"


def test_notices_go_to_standard_error(run):
    out, err = run(f"{PUZZLE},{SOLUTION}", "check", "-", "--json")
    assert json.loads(out)["grid"] == PUZZLE
    assert err == "standard input: The solution on line 1 was set aside.\n"


def test_a_refusal_names_the_file_the_line_and_the_cause(refusal, tmp_path):
    (tmp_path / "grids.txt").write_text(f"{PUZZLE}\n{PUZZLE[1:]}\n")
    assert refusal("sudoku check grids.txt") == "grids.txt: Line 2 has 15 cells, not 16."


@pytest.mark.parametrize(("size", "level"), [(4, "easy"), (6, "medium"), (9, "hard")])
def test_generate_gives_different_proper_puzzles_and_the_same_for_a_seed(run, size, level):
    words = f"generate --size {size} --level {level} --count 3 --seed 7"
    printed = run("", words).out
    assert [len(line) for line in set(printed.splitlines())] == [size * size] * 3
    assert printed == run("", words).out != run("", words + "0").out
    solved = map(json.loads, run(printed, "solve - --json").out.splitlines())
    assert [one["solutions"] for one in solved] == [1, 1, 1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--size 5", "size: “5”"),
        ("--level eazy", "level: “eazy”"),
        ("--count 1001", "from 1 to 1,000"),
        ("--size 4 --level hard", "no 4 × 4 puzzles"),
    ],
)
def test_generate_refuses(refusal, flags, cause):
    assert cause in refusal(f"sudoku generate {flags}")
