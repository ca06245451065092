"""A pupil's player: certified in a small game, and up a ladder in a big one."""

import re

import pytest

from ninefold.locales import Catalogue
from ninefold.phrases import CodeFault
from support.courses import use_code
from support.widgets import Driver

MINIMAX = """
from functools import cache
@cache
def value(board, mark):
    if board.winner:
        return 0 if board.winner == "D" else 1 if board.winner == mark else -1
    values = [value(board.play(move), mark) for move in board.moves]
    return max(values) if board.to_move == mark else min(values)
def f(board, mark):
    return max(board.moves, key=lambda move: value(board.play(move), mark))
"""
FIRST = "def f(board, mark): return board.moves[0]"
MIDDLE = """
def f(board, mark):
    signs = {mark: 1, "-": 0}
    return sum(signs.get(row[c], -1) * (3 - abs(c - 3)) for row in board.rows for c in range(7))
"""


def exercise(settings, kind="PLAYER"):
    use_code({"exercises/e.py": f"FORMAT = 2\n{kind} = 'f'\n{settings}\nSTARTER = SOLUTION = ''"})
    return Driver("exercise", name="e")


@pytest.mark.parametrize(
    ("game", "verdict"),
    [
        ("hexapawn", "Certified: as Black your player always wins."),
        ("dots rows=1 cols=2", "Certified: your player never loses."),
    ],
)
def test_in_a_small_game_only_best_play_is_certified(game, verdict):
    driver = exercise(f"GAME = {game!r}")
    assert "loses the game" in driver.press("check", code=FIRST).status
    assert not driver.view.frame["done"]
    assert driver.press("check", code=MINIMAX).status.startswith(verdict)
    assert driver.view.frame["done"]


def test_a_draw_is_not_enough_on_a_side_that_can_win():
    driver = exercise("GAME = 'tictactoe rows=1 cols=3 k=2'")  # only the middle square wins
    assert "as X, only draws the game 123" in driver.press("check", code=FIRST).status


def test_the_reader_plays_a_certified_player_through_its_extra_turns():
    driver = exercise("GAME = 'dots rows=1 cols=2'")
    driver.press("check", code=MINIMAX)
    driver.press("side", "X")
    while moves := driver.view.values("[data-move]"):
        driver.press("move", moves[0])
    assert driver.view.status.endswith(("O wins.", "It is a draw."))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (FIRST, "must win more games than it loses"),
        ("def f(board, mark): return 8", "answered 8. That is not one of board.moves"),
        ("def f(board, mark): return 1 / 0", "stopped with an error"),
    ],
)
def test_a_poor_player_falls_off_the_ladder(code, words):
    view = exercise("GAME = 'connect4'").press("check", code=code)
    assert (words in view.status, view.frame["done"]) == (True, False)


def test_an_evaluator_climbs_and_each_game_can_be_replayed_and_then_it_can_be_played():
    driver = exercise("GAME = 'connect4'\nLADDER = ['random', 'mcts effort=1']", "EVALUATOR")
    assert "beat each of its 2 opponents" in driver.press("check", code=MIDDLE).status
    games = driver.view.values("[data-action=watch]", "aria-label")
    assert [label.split(":")[0] for label in games[:2]] == ["Game 1, as Red", "Game 2, as Yellow"]
    assert len(games) == 12
    assert driver.press("check").values("[data-action=watch]", "aria-label") == games
    assert len(driver.press("watch", 2).select(".replay .ring.lit")) >= 4
    assert not driver.press("rewind", 99).select(".replay .piece")
    assert driver.press("side", "O").status == "Red played 4. Yellow to move."
    assert len(driver.play("1").select(".own-game .piece.red")) == 2
    assert len(driver.view.select("[data-action=watch]")) == 12


def test_an_estimate_that_is_no_number_is_named():
    view = exercise("GAME = 'connect4'", "EVALUATOR").press("check", code="def f(b, m): pass")
    assert "must be a number, not None" in view.texts(".error")[0]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("GAME = 'chess'", "“chess” is not a choice"),
        ("GAME = 'connect4 colls=3'", "Did you mean “cols”"),
        ("GAME = 'connect4 7'", "not KEY=VALUE"),
        ("GAME = 'tictactoe moves=14253'", "already over"),
        ("LADDER = ['perfect']", "Leave it off the ladder"),
        ("LADDER = []", "1 to 10 opponents"),
        ("LADDER = ['random depth=2']", "takes no such setting"),
    ],
)
def test_a_bad_setting_is_placed_at_its_line(settings, cause):
    with pytest.raises(CodeFault) as fault:
        exercise(settings)
    assert (fault.value.line, cause in Catalogue()(fault.value.cause)) == (3, True)


def test_a_certificate_counts_games_past_what_anyone_would_read():
    view = exercise("GAME = 'heaps heaps=200'").press(
        "check", code="f = lambda b, m: f'1-{int(b) % 4 or 1}'"
    )
    assert re.search(r"All \d\.\de\d\d possible games", view.status)


@pytest.mark.parametrize("game", ["hexapawn rows=5 cols=5", "nim heaps=30,40,50"])
def test_a_game_that_is_slow_to_certify_gets_a_ladder(game):
    assert "beats each opponent" in exercise(f"GAME = {game!r}").view.texts(".goal")[0]


def test_a_fault_in_an_opponent_is_not_blamed_on_the_reader():
    settings = "FORMAT = 2\nPLAYER, LADDER, STARTER, SOLUTION = 'f', ['own'], '', ''"
    use_code({"exercises/e.py": settings, "opponents/own.py": "choose = lambda b, m: 1 / 0"})
    view = Driver("exercise", name="e").press("check", code=FIRST)
    assert "its author must mend" in view.status
    assert view.texts(".error")[0].startswith("opponents/own.py:1: ZeroDivisionError")
