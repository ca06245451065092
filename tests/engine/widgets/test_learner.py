"""MENACE: its boxes, its beads and its test."""

from collections import Counter

import pytest

from ninefold.games import Value
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal
from ninefold.players.matchboxes import Matchboxes
from ninefold.widgets.learner.training import MAX_SPELLS, with_result
from support.games import opening
from support.widgets import Driver


def beads(driver):
    return driver.state["now"]["learnt"]


def test_the_boxes_are_michies_and_gardners():
    turns = Counter(box.turn for box in Matchboxes(opening(), "X").by_name.values())
    assert turns == {0: 1, 1: 12, 2: 108, 3: 183}
    assert Driver("learner", game="hexapawn").view.texts("summary") == ["All 19 matchboxes"]


def test_the_first_box_has_eight_beads_for_each_opening_and_shows_the_one_drawn():
    view = Driver("learner").view
    assert view.texts(".beside .matchbox .unseen")[:3] == [
        f"Move {move}: 8 beads." + " This one was drawn." * (view.position[move - 1] == "X")
        for move in (1, 2, 5)
    ]
    assert "Of the 24 beads in its box, 8 stood for that move." in view.status


@pytest.mark.parametrize("seed", range(6))
def test_a_game_by_hand_changes_just_the_beads_that_were_drawn(seed):
    driver = Driver("learner", beads=5, seed=seed)
    while moves := driver.view.values("[data-move]"):
        assert beads(driver) == {}
        driver.press("move", moves[seed % len(moves)])
    status = driver.view.status
    after = 4 if "that is you" in status else 6 if "draw." in status else 8
    assert len(beads(driver)) == min(driver.view.position.count("X"), 4)
    for box in beads(driver).values():
        assert sorted(count for count in box.values() if count != 5) == [after]
    driver.press("resume")  # which must not count the game again
    assert sum(map(sum, driver.state["now"]["results"])) == 1


def test_training_makes_it_unbeatable_at_hexapawn_and_that_is_saved():
    options = {"game": "hexapawn", "beads": 1, "rewards": "0,0,-1"}
    driver = Driver("learner", **options)
    assert "can still be beaten" in driver.press("test").texts(".note")[0]
    driver.press("last-only")
    assert "It trained for 1,000 games" in driver.press("train", 1000, seed=3).status
    assert "cannot be beaten" in driver.view.texts(".note")[0]
    again = Driver("learner", **options | {"rewards": "2,0,-1"})
    assert "cannot be beaten" in again.restore(driver).texts(".note")[0]


def test_untrained_its_test_meets_every_game_of_hexapawn_that_its_beads_allow():
    # On one column the only game is a1-a2, after which Black is stuck.
    view = Driver("learner", game="hexapawn", cols=1, starts="reader").press("test")
    assert "(1), it loses 1" in view.texts(".note")[0]


def test_an_empty_box_resigns():
    driver = Driver("learner", game="hexapawn", starts="opponent", beads=1, opponent="perfect")
    view = driver.press("train", 100)
    assert "Its first box is empty" in view.status
    assert (sum(map(sum, driver.state["now"]["results"])), len(view.select(".beside .gone"))) == (
        100,
        2,
    )
    assert "has resigned" in driver.press("move", "a1-a2").refusal


def test_the_chart_keeps_every_game_in_few_bars():
    results = ()
    for game in range(1234):
        results = with_result(results, Value(game % 3 - 1))
    assert [sum(column) for column in zip(*results, strict=True)] == [411, 411, 412]
    assert MAX_SPELLS // 2 <= len(results) <= MAX_SPELLS
    assert len({sum(spell) for spell in results[:-1]}) == 1


@pytest.mark.parametrize("text", ["", "x", "1.5", "100", "--1"])
def test_a_bad_reward_is_refused(text):
    assert "three whole numbers" in Driver("learner").press("win", text).refusal


def test_a_reward_counts_as_soon_as_it_is_chosen():
    driver = Driver("learner", game="hexapawn", beads=2)
    for result in "win", "draw", "loss":
        driver.press(result, "0")
    driver.press("train", 10)
    assert {count for box in beads(driver).values() for count in box.values()} == {2}


@pytest.mark.parametrize("options", [{"game": "connect4"}, {"rows": 4, "cols": 4}])
def test_a_big_game_is_refused(options):
    with pytest.raises(Refusal) as refused:
        Driver("learner", **options)
    assert "too big for matchboxes" in Catalogue()(refused.value.reason)
