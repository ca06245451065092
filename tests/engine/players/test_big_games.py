"""The opponents that search and sample, a course's own, and `play` where nothing can be solved."""

import json
from random import Random

import pytest

from ninefold import host
from ninefold.analysis import lookahead
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.options import BadOption
from ninefold.phrases import CodeFault
from ninefold.players import PLAYERS, Tuning
from support.courses import use_code
from support.games import opening
from support.widgets import Driver, answer

GOMOKU = {"rows": 15, "cols": 15, "k": 5}
DIRECTIONS = (0, 1), (1, 0), (1, 1), (1, -1)
CORNERS = ["1", "15", "211", "225"]  # too far apart to matter


def move(line, name="search", **tuning):
    return finish(PLAYERS[name].decide(line, Tuning(**tuning))).move


def runs(count):
    """Six squares in a line, away from the corners."""
    chance = Random(count)
    for _ in range(count):
        (down, across), row, col = chance.choice(DIRECTIONS), chance.randint(2, 7), 7
        yield [str((row + n * down) * 15 + col + n * across + 1) for n in range(6)]


def gomoku(first, second):
    moves = [square for pair in zip(first, [*second, ""], strict=False) for square in pair]
    return opening(",".join(filter(None, moves)), **GOMOKU)


@pytest.mark.parametrize("strength", ["easy", "medium"])
def test_search_takes_a_win_and_blocks_a_four_and_an_open_three(strength):
    for a, b, c, d, e, f in runs(8):
        assert move(gomoku([a, b, d, e], CORNERS), strength=strength) == c
        assert move(gomoku([a, b, d, e], CORNERS[:3]), strength=strength) == c
        assert move(gomoku([b, c, d], CORNERS[:2]), strength=strength) in (a, e)
        assert move(gomoku([b, c, e], CORNERS[:2]), strength=strength) in (a, d, f)


def test_a_win_comes_before_a_block():
    line = gomoku(["17", "18", "19", "20"], ["107", "108", "109", "110"])
    assert move(line) in ("16", "21")


@pytest.mark.parametrize(
    ("name", "options", "games"),
    [("search", GOMOKU, 4), ("mcts", {"game": "connect4"}, 4), ("mcts", {"game": "dots"}, 2)],
)
def test_a_thinking_player_beats_a_random_one(name, options, games):
    for seed in range(games):
        line, mark = opening(**options), "XO"[seed % 2]
        while not line.over:
            line = line.then(move(line, name if line.mover == mark else "random", seed=seed))
        assert line.winner == mark


def test_playouts_follow_a_move_that_keeps_the_turn():
    # Taking the first box leaves the second to take too. Any other line gives both away.
    line = opening("a1-b1,a2-b2,a1-a2,b1-c1,b2-c2", game="dots", rows=1, cols=2)
    [choice] = finish(PLAYERS["mcts"].consider(line, Tuning(effort=50)))
    assert (choice.move, choice.notes["b1-b2"].rate, choice.notes["c1-c2"].rate) == ("b1-b2", 1, 0)
    assert sum(sample.visits for sample in choice.notes.values()) == 50


def test_a_depth_limits_the_plies_even_of_forced_moves():
    line = opening("4455", game="connect4")  # 3 or 6 wins in three plies
    shallow, deep = (
        finish(lookahead.look_ahead(line.game, line.position, 9999, d)) for d in (2, 3)
    )
    assert (shallow.depth, shallow.within, shallow.exact) == (2, None, False)
    assert (list(deep.best), deep.within) == (["3", "6"], 3)


def test_a_big_game_gets_search_and_says_estimate_until_it_is_sure():
    driver = Driver("play", game="connect4")
    assert driver.view.values("[data-action=opponent] option", "value") == [
        *("random", "mcts", "search", "human")
    ]
    status = driver.play("4").status
    assert all(words in status for words in ("moves ahead", "estimate", "It expects"))
    assert len(driver.view.select(".column .weighed")) == 7
    assert "Estimate" in driver.press("hint").status
    assert len(driver.press("layer", "values").select(".estimate")) == 7
    sure = Driver("play", game="connect4", moves="4455").press("hint").status
    assert sure == "The best moves are 3, 6. With best play: Win in 3."


def test_near_the_end_a_draw_is_exact():
    driver = Driver("play", game="connect4", opponent="human", show="values")
    view = driver.play("121212212121343434434343565656656565")
    assert (view.texts(".column .value"), view.select(".estimate")) == (["="], [])


def test_a_review_finds_the_move_that_lost_and_hedges_where_it_must():
    driver = Driver("play", game="connect4", opponent="human")
    driver.play("4455663")
    assert driver.press("review").status.startswith("Estimate: the game slipped away at move 4")
    assert driver.view.status.endswith((": 3.", ": 6."))


def test_a_move_is_searched_once_whatever_is_pressed(monkeypatch):
    searches, run = [], lookahead._Search.run
    monkeypatch.setattr(lookahead._Search, "run", lambda *a: searches.append(a) or run(*a))
    driver = Driver("play", game="connect4", seed=77)
    with monkeypatch.context() as slow:
        slow.setattr("ninefold.worker.FIRST_SLICE_SECONDS", 0)
        part = answer(driver.request("move", "1"))
    assert 'data-action="stop"' in part["html"]
    driver.send(driver.request("layer", "numbers") | {"state": part["state"]})
    for press in ("layer", "numbers"), ("link",), ("undo",), ("redo",):
        assert "It looked" in driver.press(*press).status or press == ("undo",)
    assert len(searches) == 1


def test_the_build_answers_no_press_that_would_search():
    presses = [("move", "1"), ("opponent", "search"), ("opponent", "random")]
    assert host.quick_presses("play", {"game": "connect4", "opponent": "random"}, presses) == []
    assert host.quick_presses("play", {"opponent": "mcts"}, presses) == []
    assert host.quick_presses("play", {}, presses) == [presses[0], presses[2]]


def test_the_command_makes_the_move_that_the_page_does():
    options = {"game": "connect4", "opponent": "mcts", "effort": "40", "seed": "9"}
    driver = Driver("play", **options)
    driver.play("2")
    [report] = host.move_report(options | {"moves": "2"}, as_json=True)
    assert driver.state["now"]["moves"] == "2" + json.loads(report)["move"]
    assert sum(map(int, driver.view.texts(".sample > span"))) == 40


@pytest.mark.parametrize(
    ("options", "option"),
    [
        ({"opponent": "perfect"}, "opponent"),
        ({"opponent": "random", "effort": 5}, "effort"),
        ({"opponent": "mcts", "depth": 2}, "depth"),
        ({"effort": 5, "strength": "hard"}, "effort"),
        ({"effort": "-"}, "effort"),
        ({"challenge": "safe-moves"}, "challenge"),
    ],
)
def test_settings_that_cannot_work_are_named(options, option):
    with pytest.raises(BadOption) as refused:
        Driver("play", game="connect4", **options)
    assert refused.value.option == option


def test_a_courses_own_opponent_gives_its_reason_and_its_chance_is_seeded():
    own = "import random\ndef choose(board, mark):\n    why = {'en': f'{mark}: {board.rows[2]}'}\n"
    use_code({"opponents/dice.py": own + "    return random.choice(board.moves), why"})
    first = Driver("play", game="hexapawn", opponent="dice").play(["a1-a2"])
    assert "O: ['-', 'X', 'X']" in first.status
    use_code({"opponents/dice.py": own + "    return random.choice(board.moves), why\n"})
    assert Driver("play", game="hexapawn", opponent="dice").play(["a1-a2"]).status == first.status


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("pick = 1", 1, "def choose(board, mark)"),
        ("\ndef choose(board, mark):\n    return 10", 2, "choose returned 10"),
        ("def choose(board, mark):\n    return board.play(0)", 2, "0 is not one of board.moves"),
    ],
)
def test_a_mistake_in_an_opponent_is_placed(source, line, cause):
    use_code({"opponents/own.py": source})
    with pytest.raises(CodeFault) as fault:
        Driver("play", opponent="own", starts="opponent")
    assert (fault.value.line, cause in Catalogue()(fault.value.cause)) == (line, True)


def test_a_move_of_two_presses():
    driver = Driver("play", game="hexapawn", opponent="human", moves="b1-b2")
    assert (driver.view.values("[data-move]"), driver.view.select(".spare")) == ([], [])
    before = driver.state
    assert driver.press("piece", "a3").values("[data-move]") == ["a3-a2", "a3-b2"]
    assert driver.state == before
    assert driver.press("piece", "c3").values("[data-move]") == ["c3-b2", "c3-c2"]
    assert driver.play(["c3-b2"]).position == "OO-/-O-/X-X X"
    assert driver.press("piece", "a3").values("[data-move]") == []


def test_a_close_up_keeps_the_last_move_in_view():
    for square in "1", "113", "225", "15":
        driver = Driver("play", **GOMOKU, opponent="human", moves="100", show="close-up")
        shown = driver.play([square]).values(".square")
        assert (len(shown), square in shown) == (81, True)
