import pytest

from ninefold.locales import Catalogue
from ninefold.options import BadOption
from support.courses import use_code
from support.widgets import Driver, answer


def flags(view):
    return dict(zip(view.values("button:has(.flag)"), view.texts(".flag"), strict=True))


def test_two_people_play_to_a_struck_line():
    view = Driver("play", opponent="human").play("3175968")
    assert (view.position, view.status) == ("O-X-OOXXX", "X played 8. X wins.")
    assert view.values(".strikes path", "d") == ["M5 25L25 25"]
    assert view.values("[data-move]") == []


def test_either_mark_starts_between_two_people():
    driver = Driver("play", opponent="human")
    driver.press("first", "O")
    assert driver.play("5").position == "----O----"


def test_the_opponent_can_start_and_varies_with_the_seed():
    driver = Driver("play", starts="opponent")
    assert driver.view.status.endswith("Your move, as O.")
    assert len({driver.press("new", seed=seed).position for seed in range(60)}) == 9


@pytest.mark.parametrize(
    ("moves", "key", "reason"),
    [
        ("1", "1", "Square 1 is already taken."),
        ("1", "0", "There is no square “0”: the squares are 1 to 9."),
        ("14253", "9", "The game is over, so “9” cannot be played."),
    ],
)
def test_a_bad_move_changes_nothing_by_key_or_by_link(moves, key, reason):
    driver = Driver("play", opponent="human")
    driver.play(moves)
    before = driver.state
    assert driver.press("key", key).refusal == reason
    assert driver.press("open", v="1", moves=moves + key).refusal.endswith(reason)
    assert driver.state == before


def test_one_undo_takes_back_a_move_and_its_reply_but_no_switch():
    driver = Driver("play")
    assert driver.play("1").position == "X---O----"
    driver.press("layer", "values")
    assert driver.press("undo").position == "---------"
    assert len(driver.view.texts(".square .value")) == 9
    assert driver.press("redo").position == "X---O----"
    assert driver.view.texts(".move-list li") == ["X1", "O5"]
    assert driver.press("redo").refusal == "There is nothing to redo."


def test_the_score_runs_across_games_and_counts_each_once():
    driver = Driver("play", opponent="weighted")
    assert driver.play("1978").texts(".tally dd") == ["1", "0", "0"]
    assert driver.press("undo").texts(".tally dd") == ["0", "0", "0"]
    driver.press("redo")
    driver.press("new")
    assert driver.play("129").texts(".tally dd") == ["1", "0", "1"]
    assert driver.press("opponent", "rules").texts(".tally dd") == ["0", "0", "0"]


def test_hint_and_values():
    driver = Driver("play", moves="159", opponent="human", show="values")
    assert driver.view.texts(".square .value") == ["=6", "▼4", "=6", "=6", "▼4", "=6"]
    view = driver.press("hint")
    assert view.status == "The best moves are 2, 4, 6, 8. With best play: Draw in 6."
    assert list(flags(view)) == list("2468")
    assert flags(driver.play("2")) == {}


def test_weighted_shows_its_scores():
    view = Driver("play", opponent="weighted").play("1")
    assert view.texts(".score") == [
        "2,836",
        "2,931",
        "2,836",
        "3,026",
        "195",
        "2,931",
        "195",
        "2,931",
    ]


def test_rules_names_its_tactic_and_marks_forks_and_threats():
    view = Driver("play", opponent="rules").play("19")
    assert "Stop a fork: you could fork on 3, 7" in view.status
    taken = next(square for square in (2, 4, 6, 8) if view.position[square - 1] == "O")
    assert flags(view) == {"3": "fork", "7": "fork", str(10 - taken): "threat"}


def test_review_finds_the_slip_and_retries_from_it():
    driver = Driver("play", opponent="weighted")
    driver.play("129")
    view = driver.press("review")
    assert view.status == "Move 5, X’s 9, turned a draw into a loss. Better: 7."
    assert (view.position, flags(view)) == ("XXO-O----", {"9": "the slip"})
    view = driver.press("rewind", *view.values("[data-action=rewind]"))
    assert view.position == "XXO-O----"
    assert "7" in view.values("[data-move]")


def test_finding_every_safe_reply():
    driver = Driver("play", moves="519", challenge="safe-moves")
    assert driver.play("2").status.startswith("2 loses")
    assert driver.play("33").values("[data-challenge]", "data-challenge") == ["open"]
    view = driver.play("7")
    assert view.values("[data-challenge]", "data-challenge") == ["met"]
    assert "with one wrong guess" in view.status
    assert view.position == "O---X---X"


@pytest.mark.parametrize(
    ("goal", "moves", "outcome"),
    [
        ("win", "1978", "met"),
        ("win", "129", "open"),
        ("draw", "129", "open"),
        ("win", "12769", "open"),
        ("draw", "12769", "met"),
    ],
)
def test_beating_or_holding_an_opponent(goal, moves, outcome):
    view = Driver("play", opponent="weighted", challenge=goal).play(moves)
    assert not view.refused
    assert view.values("[data-move]") == []
    assert view.values("[data-challenge]", "data-challenge") == [outcome]


def test_a_link_cannot_swap_the_opponent_of_a_challenge():
    driver = Driver("play", challenge="win")
    assert driver.press("open", v="1", opponent="random").refused


def test_a_link_cannot_win_a_challenge_with_moves_the_opponent_would_not_make():
    view = Driver("play", challenge="win").press("open", v="1", moves="14253")
    assert view.values("[data-challenge]", "data-challenge") == ["open"]


def test_a_link_from_a_later_format_is_refused():
    assert "newer version" in Driver("play").press("open", v="2", moves="1").status


@pytest.mark.parametrize(
    ("options", "option", "words"),
    [
        ({"rows": 16, "cols": 9}, "rows", "from 1 to 15"),
        (
            {"rows": 5, "cols": 5, "opponent": "perfect"},
            "opponent",
            "the limit is 11,000,000 positions",
        ),
        ({"k": 4}, "k", "from 1 to 3"),
        ({"misere": True, "opponent": "rules"}, "opponent", "only ordinary 3 × 3"),
        ({"moves": "124", "challenge": "safe-moves"}, "challenge", "Every move loses"),
        ({"opponent": "human", "challenge": "win"}, "challenge", "needs a computer"),
    ],
)
def test_options_that_cannot_work(options, option, words):
    with pytest.raises(BadOption) as refused:
        Driver("play", **options)
    assert refused.value.option == option
    assert words in Catalogue()(refused.value.reason)


def test_a_board_too_big_to_solve_is_still_playable_without_the_solver():
    driver = Driver("play", rows=8, cols=8, k=5, opponent="random")
    assert driver.play(["64"]).position.count("-") == 62
    assert not driver.view.select("option[value=perfect]")


def test_a_long_reply_comes_in_slices_and_can_be_stopped_and_resumed(monkeypatch):
    monkeypatch.setattr("ninefold.worker.FIRST_SLICE_SECONDS", 0)
    driver = Driver("play", rows=3, cols=4, k=4, first="O")
    frame = answer(driver.request("move", "1"))
    assert frame["busy"]
    assert 'data-action="stop"' in frame["html"]
    view = driver.send(driver.request("stop") | {"state": frame["state"]})
    assert (view.position, view.values("[data-move]")) == ("O-----------", [])
    assert driver.press("resume").position.count("X") == 1


@pytest.mark.parametrize("game", ["tictactoe", "nim", "heaps", "guess", "stone", "own", "drawn"])
def test_the_score_counts_draws_only_where_there_can_be_one(game):
    own = "from support.games import Countdown\nclass Own(Countdown):\n    pass\n"
    drawn = own + "    def outcome(self, position): return Value.DRAW\n"
    use_code({"games/own.py": own, "games/drawn.py": "from ninefold.games import Value\n" + drawn})
    names = Driver("play", game=game).view.texts(".tally dt")
    can_draw = game in ("tictactoe", "drawn")
    assert names == (["You", "Draws", "Opponent"] if can_draw else ["You", "Opponent"])


def lost_game(**options):
    driver = Driver("play", opponent="rules", **options)
    while "wins" not in driver.view.status:
        driver.press("move", driver.view.values("[data-move]", "data-move")[0])
    return driver


def test_a_stray_tap_leaves_the_review_and_a_recommended_move_is_played():
    driver = lost_game()  # X1 O5 X2 O3 X4 O7: only 7 would have held
    assert driver.press("review").values("[data-move]", "data-move") == ["7"]
    view = driver.press("move", "9")
    assert (view.refused, "Better: 7." in view.status) == (True, True)
    assert driver.press("move", "7").position.startswith("XXOOO-X")


def test_a_link_leaves_the_score_alone():
    driver = lost_game()
    assert driver.view.texts(".tally dd") == ["0", "0", "1"]
    view = driver.press("open", v="1", moves="14253", opponent="rules")
    assert (view.position, view.texts(".tally dd")) == ("XXXOO----", ["0", "0", "1"])
    assert driver.press("new").texts(".tally dd") == ["0", "0", "1"]


def test_a_link_cannot_show_what_a_challenge_hides():
    driver = Driver("play", moves="1", challenge="safe-moves")
    assert not driver.press("open", v="1", moves="1", show="values", aid="hint").select(
        ".value, .hint"
    )
