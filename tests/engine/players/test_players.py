from fractions import Fraction

import pytest

from ninefold.analysis.matches import every_game, odds
from ninefold.jobs import finish
from ninefold.locales import LANGUAGES, Catalogue
from ninefold.players import PLAYERS, able_players
from support.games import opening, reachable


def choices(name, moves):
    line = opening(moves)
    return finish(PLAYERS[name].choices(line.game, line.position))


def games(name, mark, moves=""):
    return finish(every_game(opening(moves), PLAYERS[name].moves, mark))


@pytest.mark.parametrize("name", ["rules", "perfect"])
@pytest.mark.parametrize(("mark", "other"), ["XO", "OX"])
def test_never_loses_under_any_tie_break(name, mark, other):
    played = games(name, mark)
    assert played[other] == []
    assert played[mark]
    assert played["D"]


def test_weighted_loses_just_four_games():
    played = games("weighted", "O")
    assert [line.text for line in played["X"]] == ["1593748", "3571968", "7531968", "9513748"]
    assert (len(played["O"]), len(played["D"])) == (259, 288)


def test_weighted_when_it_starts():
    assert {k: len(v) for k, v in games("weighted", "X").items()} == {"X": 76, "O": 0, "D": 12}


def test_weighted_scores():
    [first], [reply] = choices("weighted", ""), choices("weighted", "1")
    assert list(first.scores.values()) == [293, 198, 293, 198, 388, 198, 293, 198, 293]
    assert list(reply.scores.values()) == [2836, 2931, 2836, 3026, 195, 2931, 195, 2931]


def test_weighted_blocks_when_it_could_win():
    assert [choice.move for choice in choices("weighted", "15324")] == ["7"]
    assert opening("153248").winner == "O"


@pytest.mark.parametrize(
    ("moves", "tactic", "squares"),
    [
        ("15324", "win", "8"),
        ("152", "block", "3"),
        ("1259", "fork", "47"),
        ("254", "stop_fork", "1"),
        ("159", "force", "2468"),
        ("", "centre", "5"),
        ("51", "opposite", "9"),
        ("5", "corner", "1379"),
        ("5193287", "edge", "46"),
    ],
)
def test_rules_names_its_tactic(moves, tactic, squares):
    chosen = choices("rules", moves)
    assert {choice.reason.key for choice in chosen} == {f"players.{tactic}"}
    assert "".join(choice.move for choice in chosen) == squares


def test_rules_marks_forks_and_its_own_threat():
    choice = choices("rules", "159")[0]
    assert (choice.move, list(choice.forks), list(choice.threats)) == ("2", ["3", "7"], ["8"])


def test_rules_can_lose_a_drawn_position_that_it_did_not_choose():
    line = opening("289")
    assert line.game.text(line.position) == "-X-----OX"
    assert games("perfect", "O", "289")["X"] == []
    assert games("rules", "O", "289")["X"] != []


def test_perfect_varies_among_equal_moves_but_hurries_a_win():
    assert [choice.move for choice in choices("perfect", "5")] == list("1379")
    assert [choice.move for choice in choices("perfect", "1254")] == ["9"]


def test_odds_between_two_random_players():
    chances = finish(odds(opening(), PLAYERS["random"].moves, PLAYERS["random"].moves))
    assert chances == {"X": Fraction(737, 1260), "O": Fraction(121, 420), "D": Fraction(8, 63)}


def test_two_perfect_players_draw():
    chances = finish(odds(opening(), PLAYERS["perfect"].moves, PLAYERS["perfect"].moves))
    assert chances == {"X": 0, "O": 0, "D": 1}


@pytest.mark.parametrize("name", PLAYERS)
def test_every_choice_is_legal_and_has_a_reason_in_every_language(name):
    for line in reachable(opening())[:: 150 if PLAYERS[name].thinks else 1]:
        for choice in [] if line.over else choices(name, line.text):
            assert choice.move in line.legal
            assert all(Catalogue(language)(choice.reason) for language in LANGUAGES)


def test_players_know_which_games_they_can_play():
    any_game = ["random", "mcts", "search"]
    assert able_players(opening(first="O"), True) == list(PLAYERS)
    assert able_players(opening(misere=True), True) == [*any_game, "perfect"]
    assert able_players(opening(rows=5, cols=5), False) == any_game
    assert able_players(opening(game="guess", n=5000), True) == ["random", "perfect"]
