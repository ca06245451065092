import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.games import Line
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal
from support.games import opening


@pytest.mark.parametrize("text", ["159", "1,5,9", " 1 5 9 ", "1, 5, 9,", "１５９", "１，５、９"])
def test_moves_as_people_type_them(text):
    assert opening(text).moves == ("1", "5", "9")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("151", "Move 3: Square 1 is already taken."),
        ("50", "Move 2: There is no square “0”: the squares are 1 to 9."),
        ("5,12", "Move 2: There is no square “12”: the squares are 1 to 9."),
        ("5a", "Move 2: There is no square “a”: the squares are 1 to 9."),
        ("142536", "Move 6: The game is over, so “6” cannot be played."),
        ("1" * 10**6, "That list of moves is longer than the limit of 50,000 characters."),
    ],
    ids=lambda text: text[:10],
)
def test_bad_moves_are_refused_with_their_place(text, message):
    with pytest.raises(Refusal) as refused:
        Line.read(opening().game, text)
    assert Catalogue()(refused.value.reason) == message


def test_a_record():
    line = opening("3175968")
    assert (line.text, line.game.text(line.position), line.winner) == ("3175968", "O-X-OOXXX", "X")
    assert line.game.finished_lines(line.position) == [("7", "8", "9")]


def test_either_mark_may_start():
    line = opening("14253", first="o")
    assert (line.game.text(line.position), line.winner) == ("OOOXX----", "O")


def test_in_misere_a_line_loses():
    assert opening("14253", misere=True).winner == "O"


def test_big_boards_keep_their_commas():
    assert opening("12", rows=4, cols=4).moves == ("12",)
    assert opening("1 16", rows=4, cols=4).text == "1,16"


@given(st.text("0123456789０５, ，x-", max_size=14) | st.text(max_size=6))
def test_any_text_is_read_or_refused(text):
    try:
        line = opening(text)
    except Refusal:
        return
    assert opening(line.text) == line
