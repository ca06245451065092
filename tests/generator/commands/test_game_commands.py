"""`solve`, `games`, `grundy` and `check`, on built-in games and on a course's own."""

import json
import re
import shutil

import pytest

from support.courses import ROOT, contents, fence, write

DOCS = (ROOT / "docs/games.md").read_text("utf-8")
COINS = re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1]


@pytest.fixture
def run(command):
    return lambda line: command(line).out


def test_solve_gives_the_value_of_every_move(run):
    assert json.loads(run("solve nim heaps=1,2 --json")) == {
        "position": "1,2",
        "value": "win",
        "remoteness": 3,
        "moves": {"1-1": "loss", "2-1": "win", "2-2": "loss"},
    }
    large = json.loads(run("solve nim heaps=5000,5000 --json"))
    assert (large["value"], large["remoteness"], len(large["moves"])) == ("loss", None, 10_000)


def test_games_lists_a_heap_game(run, refusal):
    assert run("games nim heaps=2") == 'MOVES,BOARD,WINNER\n"1-1,1-1",0,O\n1-2,0,X\n'
    assert "too deep to count" in refusal("games nim heaps=5000")


def test_grundy_prints_one_line(run, refusal):
    assert run("grundy 1,3,4 8") == "0 1 0 1 2 3 2 0 1\n"
    assert run("grundy 0.137 0") == "0\n"
    assert refusal("grundy 0.9 5").startswith("rule: “0.9” is not an octal code.")
    assert refusal("grundy 0.77 1e9").startswith("N: “1e9” is not a whole number")


def test_the_example_in_the_docs(run, tmp_path):
    lesson = re.search(r"````markdown\n(.*?)````", DOCS, re.DOTALL)[1]
    command, output = re.search(
        r"```console\n\$ ninefold (.*?)\n(.*?)```", DOCS, re.DOTALL
    ).groups()
    write(tmp_path, {"games/coins.py": COINS, "index.md": lesson})
    before = contents(tmp_path)
    assert run("check .") == "Checked 1 page, 1 game: no problems.\n"
    assert contents(tmp_path) == before
    assert run(command) == output
    # Each head is a Nim heap of its place, and 1 ^ 2 ^ 3 is 0.
    assert json.loads(run("solve coins row=HHH --course . --json"))["value"] == "loss"


@pytest.mark.parametrize(
    "line",
    ["solve coins --course c", "games coins --course c", "check c", "build c -o out"],
)
@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("import Game", "import Gaem", "c/games/coins.py:3: ImportError"),
        ("other[coin]", "other[n]", "c/games/coins.py:22: KeyError"),
    ],
)
def test_every_command_places_an_exception_in_its_file(refusal, tmp_path, line, old, new, place):
    lesson = fence("play", game="coins")
    write(tmp_path, {"c/games/coins.py": COINS.replace(old, new), "c/en/a/b.md": lesson})
    assert refusal(line).startswith(place)


def test_check_reports_lessons_and_unused_games_together(refusal, tmp_path):
    files = {
        "index.md": "[gone](gone.md)",
        "games/coins.py": COINS.replace("if n in turned", "if n in turned[1:]"),
        "games/fancy.py": "import yaml\nfrom games import _shared\n" + COINS,
        "games/_shared.py": "",
    }
    write(tmp_path, files)
    cycle, package, link, total = refusal("check .").split("\n")
    assert cycle.startswith("games/coins.py:19: the position THHTH can come round again")
    assert package.startswith("games/fancy.py:1: “yaml” will not be there in a reader’s browser")
    assert link.startswith("index.md:1: warning:")
    assert total.startswith("3 problems")


@pytest.mark.full
def test_our_course_and_the_starter_pass_the_check(run):
    run("new mine")
    assert run("check mine") == "Checked 2 pages, 1 game: no problems.\n"
    # The translations have the same code, and other tests build them.
    shutil.copytree(ROOT / "content", "ours", ignore=shutil.ignore_patterns("zh-*", "course.toml"))
    assert run("check ours").endswith("63 exercises: no problems.\n")


def test_a_missing_course_or_game_is_named(refusal):
    assert "no such folder" in refusal("solve chomp --course nowhere")
    assert (
        "Choose from: tictactoe, guess, stone, nim, heaps, connect4, hexapawn, dots, tree."
        in refusal("solve chomp")
    )
