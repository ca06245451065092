import json
import subprocess
from collections import Counter
from itertools import islice

import pytest

from ninefold import host
from ninefold.games.nim import Nim
from support.courses import NINEFOLD, ninefold, use_code

WORDS = """
from ninefold import Game
class Words(Game):
    def start(self): return ""
    def moves(self, word): return ["a", "b"] if len(word) < 12 else []
    def play(self, word, move): return word + move
"""


def test_solve_as_json(command):
    assert json.loads(command("solve tictactoe moves=159 --json").out) == {
        "position": "X---O---X",
        "value": "draw",
        "remoteness": 6,
        "moves": {"2": "draw", "3": "loss", "4": "draw", "6": "draw", "7": "loss", "8": "draw"},
    }


def test_the_json_flag_may_come_before_the_options(command):
    result = json.loads(command("solve tictactoe --json moves=14253").out)
    assert result == {"position": "XXXOO----", "value": "loss", "remoteness": 0, "moves": {}}


def test_solve_for_a_person(command):
    lines = command("solve tictactoe moves=159287").out.splitlines()
    assert lines[1:4] == [
        "For X, with best play: draw in 3.",
        "  3  draw in 3  (best)",
        "  4  loss in 2",
    ]


def test_games_lists_them_all():
    header, *records = ninefold("games", "tictactoe").stdout.splitlines()
    assert header == "MOVES,BOARD,WINNER"
    assert "3175968,O-X-OOXXX,X" in records
    assert Counter(record[-1] for record in set(records)) == {"X": 131184, "O": 77904, "D": 46080}


def test_games_ends_quietly_when_its_reader_has_seen_enough():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*NINEFOLD, "games", "tictactoe"], **pipes) as process:
        assert process.stdout.readline() == b"MOVES,BOARD,WINNER\n"
        process.stdout.close()
        assert process.stderr.read() == b""


def test_games_starts_long_before_a_big_tree_is_counted(monkeypatch):
    played, play = [], Nim.play
    monkeypatch.setattr(Nim, "play", lambda *given: played.append(1) or play(*given))
    _, first = islice(host.games_csv({"game": "nim", "heaps": "50,50,50"}), 2)
    assert first.startswith('"' + "1-1," * 50 + "2-1,")
    assert len(played) < 50_000  # of the 9,948,825 moves that the count would play


def test_a_tree_found_too_big_only_after_the_list_began_is_still_refused(monkeypatch):
    monkeypatch.setattr("ninefold.analysis.counting.MAX_POSITIONS", 900)
    monkeypatch.setattr("ninefold.reports.games.HEAD_START_WITHOUT_SIZE", 1)
    use_code({"games/words.py": WORDS})
    lines = host.games_csv({"game": "words"})
    assert next(lines) == "MOVES,BOARD,WINNER\n"
    with pytest.raises(host.Refusal, match=r"limits\.tree"):
        list(lines)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve tictactoe moves=11", "moves: Move 2: Square 1 is already taken."),
        ("solve tictactoe moves=142536", "The game is over"),
        ("solve tictactoe move=1", "Did you mean “moves”?"),
        ("solve tictactoe 159", "is not KEY=VALUE"),
        ("solve tictactoe rows=16 cols=9", "from 1 to 15"),
        ("solve tictactoe rows=5 cols=5 k=4", "the limit is 11,000,000 positions"),
        ("games tictactoe rows=4 cols=4 k=4", "the limit is 200,000 positions"),
        ("games nim heaps=300", "games of 200 moves"),
        ("games chess", "tictactoe"),
    ],
)
def test_bad_input(refusal, arguments, words):
    assert words in refusal(arguments)


def test_a_refusal_is_one_line_on_standard_error():
    result = ninefold("solve", "chess")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
