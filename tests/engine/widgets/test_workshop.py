"""A reader's own game, which the page knows only as data."""

import copy
import json
from random import Random

import pytest

from ninefold.authored.shapes import as_svg, shapes_in
from ninefold.widgets.workshop import STARTER
from support.games import PLAIN_CONNECT_FOUR, as_course_game
from support.widgets import HOSTILE, Driver, View, answer


def tried(code):
    driver = Driver("workshop")
    driver.press("run", code=code)
    return driver


def test_one_press_gives_findings_a_board_an_opponent_values_and_a_tree():
    driver = tried(STARTER)
    assert driver.view.texts(".findings li") == [
        "✓ All 11 positions were checked, and no mistake was found.",
        "With best play, whoever starts wins.",
        "It can be played in 89 ways.",  # the eleventh Fibonacci number
    ]
    assert len(driver.view.select(".drawn-tree .node")) == 5
    assert driver.press("values").values(".board .value", "class") == ["value loss", "value win"]
    assert driver.play("2").status.startswith("O played 2. This forces a win")
    assert driver.press("back").position == "10"
    assert driver.press("node", "1").position == "9"
    assert driver.press("starts", "opponent").position == "9"


def test_a_game_with_extra_turns_and_a_drawing_is_played_to_its_end():
    driver = tried(as_course_game("dots").replace("rows: int = 2", "rows: int = 1"))
    while moves := driver.view.values("[data-move]"):
        driver.press("move", moves[0])
    assert sum(map(int, driver.view.texts(".points strong"))) == 2
    assert len(driver.view.select(".drawing circle")) == 6


def test_a_big_game_is_played_by_search(monkeypatch):
    monkeypatch.setattr("ninefold.authored.workshop.CHECKED_IF_BIG", 50)
    driver = tried(as_course_game("connect4"))
    assert "too big to solve" in driver.view.texts(".findings li")[-1]
    assert "Yellow played" in driver.play("4").status
    assert not driver.view.select("option[value=perfect]")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("return 10", "return [10]", 5, "Write a tuple"),
        ("int(move)", "move", 12, "unsupported operand"),
        ("left - int(move)", "left", 11, "can come round again"),
        ("def play", "def plays", 4, "still needs these methods: play"),
        ("start(self):", "start(self)", 5, "ends with a colon"),
        ('["1", "2"]', "[1, 2]", 8, "A move is a string"),
    ],
)
def test_a_mistake_is_put_in_plain_words_at_its_line(old, new, line, words):
    view = tried(STARTER.replace(old, new)).view
    assert view.status == f"It stopped with an error on line {line}."
    assert words in view.texts(".error")[0]
    assert not view.select(".board")


def test_a_game_from_before_version_2_is_told_what_is_ignored():
    view = tried(PLAIN_CONNECT_FOUR.replace("rows=6, cols=7", "rows=2, cols=2")).view
    assert "version=2" in view.texts(".findings li")[1]


def test_code_runs_only_at_a_press_and_never_edited_code_for_the_old_board():
    driver = tried(STARTER)
    for request in driver.request("edit", code="1 / 0"), driver.request("values"):
        assert "run" not in answer(request)
    assert "run" not in Driver("workshop").restore(driver).frame
    assert Driver("workshop").restore(driver).position == "10"
    refused = answer(driver.request("move", "1", code="1 / 0"))
    assert "run" not in refused
    assert "edited the rules" in View(refused).refusal


def test_the_download_is_the_code_under_the_games_name():
    download = Driver("workshop").press("download").frame["download"]
    assert download == {"name": "sticks.py", "text": STARTER}


@pytest.mark.parametrize(
    ("drawn", "kept"),
    [
        ('<circle r="4" fill="var(--x)" onclick="go()"/>', '<circle r="4" fill="var(--x)"/>'),
        ('<script>go()</script><a href="javascript:go()"><rect/></a>', "<rect/>"),
        ('<rect fill="url(//x)" stroke="\\75rl(x)" style="x" id="y" class="z"/>', "<rect/>"),
        ('<foreignObject><button data-action="run"/></foreignObject><image href="x"/>', ""),
        ("<g><text>&lt;b></text><g><path/></g></g><line/>", None),
    ],
)
def test_a_drawing_keeps_only_plain_shapes(drawn, kept):
    assert as_svg(shapes_in(drawn)) == (drawn.replace("b>", "b&gt;") if kept is None else kept)


def places_in(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places_in(value)


@pytest.mark.full
@pytest.mark.parametrize("game", ["hexapawn", "dots"])
def test_a_forged_snapshot_never_breaks_the_view_or_gets_markup_in(game):
    driver, chance = (
        tried(as_course_game(game).replace("rows: int = 2", "rows: int = 1")),
        Random(2),
    )
    request = driver.request("values")
    whole = json.loads(request["state"]["now"]["snapshot"])
    for _ in range(60):
        forged = copy.deepcopy(whole)
        near_the_top = [(forged, key) for key in forged] + list(places_in(forged["levels"]))
        holder, key = chance.choice(chance.choice([near_the_top, list(places_in(forged))]))
        holder[key] = chance.choice([HOSTILE, -1, 99999, [], {}, None, [[HOSTILE]], {HOSTILE: 0}])
        request["state"]["now"]["snapshot"] = json.dumps(forged)
        view = View(answer(request))
        assert view.status
        assert not view.select("img, script, [onerror]")


def test_the_reader_starts_even_if_that_is_as_o():
    code = as_course_game("hexapawn").replace('* self.cols, "X"', '* self.cols, "O"')
    assert tried(code).view.status == "Your move, as Black."
