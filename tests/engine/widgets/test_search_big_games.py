"""The search figure with a horizon, and with Monte Carlo tree search."""

import json
import re
from math import inf

import pytest

from ninefold import host
from ninefold.analysis.tracing import METHODS, search
from ninefold.jobs import finish
from ninefold.phrases import Refusal
from support.games import opening
from support.textbook import Textbook
from support.widgets import Driver

TEXTBOOK = Textbook()


def plain_minimax(game, position, depth):
    """For the player to move, in a game whose turns alternate."""
    if not game.moves(position):
        return game.outcome(position) * inf if game.outcome(position) else 0
    if not depth:
        return game.evaluate(position)
    return max(
        -plain_minimax(game, game.play(position, m), depth - 1) for m in game.moves(position)
    )


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize("moves", ["", "4455", "44556"])
def test_every_method_finds_the_score_at_a_horizon(moves, depth, method):
    line = opening(moves, game="connect4")
    expected = plain_minimax(line.game, line.position, depth) * (-1) ** line.ply
    assert finish(search(line.game, method, depth).run(line)).score == expected


def test_an_estimate_is_never_drawn_as_a_result():
    driver = Driver("search", game="tree", depth=1, method="minimax")
    assert "estimates the position at ≈7.67" in driver.press("step", "on").status
    assert driver.press("step", "last").texts(".estimate") == ["≈7.67", "≈7.67", "≈4", "≈7"]
    view = Driver("search", game="connect4", depth=2, method="minimax").press("step", "last")
    assert (len(view.select(".estimate")), view.select(".node .value")) == (15, [])


def test_a_win_within_the_horizon_is_a_result():
    view = Driver("search", game="connect4", moves="4455", depth=3).press("step", "last")
    assert "worth +∞" in view.status
    assert view.select("[data-depth='0'] .value.win")


def test_a_reader_may_search_less_deep():
    view = Driver("search", game="connect4", depth=3).press("depth", 2)
    assert view.texts(".comparison .count")[0] == str(1 + 7 + 49)


def test_a_horizon_that_is_too_far_is_refused():
    with pytest.raises(Refusal) as refused:
        Driver("search", game="connect4", depth=7)
    assert refused.value.reason.key == "limits.horizon"


def test_each_round_of_mcts_adds_a_node_and_counts_a_game():
    driver = Driver("search", moves="152", method="mcts", effort=9)
    for number in range(1, 10):
        views = [driver.press("step", "on") for _ in range(4)]
        phases = [view.texts(".phases [aria-current]")[0] for view in views]
        assert phases == ["Select", "Expand", "Play out", "Back up"]
        grown = [len(view.select(".node:not(.waiting, .random)")) for view in views]
        assert grown == [number, number + 1, number + 1, number + 1]
        games = [
            int(text.rpartition("/")[2])
            for text in views[3].texts("[data-depth='1'] .under")
            if "/" in text
        ]
        assert sum(games) == number == int(views[3].texts("[data-depth='0'] .under")[0])
        end = (views[2].select(".node.random") or views[2].select(".node.current"))[0]
        board = end.attrs["aria-label"].removeprefix("Move ")
        board = re.search("[XO-]{9}", board)[0]
        assert {"X": "X wins.", "O": "O wins.", "D": "a draw."}[TEXTBOOK.winner(board)] in views[
            2
        ].status


@pytest.mark.parametrize("seed", range(4))
def test_mcts_ends_on_the_move_that_the_opponent_of_that_name_makes(seed):
    options = {"game": "hexapawn", "rows": "4", "effort": "150", "seed": str(seed)}
    move = json.loads("".join(host.move_report(options | {"opponent": "mcts"}, as_json=True)))[
        "move"
    ]
    assert (
        f"It chooses {move},"
        in Driver("search", method="mcts", **options).press("step", "last").status
    )


def test_a_long_mcts_ends_with_the_first_moves_in_the_picture():
    view = Driver("search", moves="1", method="mcts", effort=1000).press("step", "last")
    assert view.texts("[data-depth='1'] .name") == list("23456789")
