"""The games that theory solves: their rules, and their answers where no search could follow."""

from functools import cache
from random import Random

import pytest

from ninefold.analysis.solving import solver
from ninefold.games import Line, Value
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal
from ninefold.players import PLAYERS
from support.games import opening, reachable


def winning(line):
    solutions = finish(solver(line.game).moves(line.position))
    return [move for move, solution in solutions.items() if solution.value is Value.WIN]


def value(line):
    return finish(solver(line.game).value(line.position))


@pytest.mark.parametrize(
    ("options", "text", "winner"),
    [
        ({"game": "nim", "moves": "2-3"}, "3,1,5", None),
        ({"game": "nim", "heaps": "2", "moves": "1-2"}, "0", "X"),
        ({"game": "nim", "heaps": "2", "moves": "1-2", "misere": True}, "0", "O"),
        ({"game": "heaps", "rule": "0.77", "heaps": "9,2", "moves": "1-2-3,3-2"}, "3,4", None),
        ({"game": "heaps", "rule": "3", "heaps": "5", "moves": "1-3"}, "2", "X"),
        ({"game": "guess", "moves": "28"}, "3..7", None),
        ({"game": "guess", "moves": "5"}, "-", "O"),
        ({"game": "stone", "n": 3, "moves": "25"}, "##--S----", None),
        ({"game": "stone", "n": 2, "moves": "243"}, "##S#", "X"),
    ],
    ids=str,
)
def test_rules(options, text, winner):
    line = opening(**options)
    assert (line.game.text(line.position), line.winner) == (text, winner)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "guess", "n": 5, "x": 6}, "x: “6” is not a whole number from 1 to 5."),
        ({"game": "guess", "x": 0}, "x: “0” is not a whole number from 1 to 9."),
        ({"game": "guess", "moves": "3,2"}, "name a number from 4 to 9."),
        ({"game": "stone", "moves": "2,1"}, "The stone has already been on square 1."),
        ({"game": "stone", "moves": "6"}, "Square 6 is not next to the stone."),
        ({"game": "stone", "moves": "2,3,4,5"}, "Square 5 is not next to the stone."),
        ({"game": "stone", "n": 41}, "from 1 to 40."),
        ({"game": "nim", "moves": "4-1"}, "There is no heap 4"),
        ({"game": "nim", "moves": "1-4"}, "Heap 1 holds 3, so 4 cannot be taken."),
        ({"game": "nim", "moves": "1-0"}, "takes nothing"),
        ({"game": "nim", "moves": "1-01"}, "“1-01” is not a move."),
        ({"game": "nim", "heaps": ""}, "heaps: Give from 1 to 100 heaps"),
        ({"game": "nim", "heaps": "60000,60000"}, "at most 100,000 counters"),
        ({"game": "heaps", "rule": "1,3", "moves": "1-2"}, "The rule does not allow 1-2 here."),
        ({"game": "heaps", "rule": "0.9"}, "rule: “0.9” is not an octal code."),
    ],
    ids=str,
)
def test_refusals_say_why(options, message):
    with pytest.raises(Refusal) as refused:
        opening(**options)
    assert message in Catalogue()(refused.value.reason)


def test_the_second_player_wins_the_guessing_game_only_from_the_middle():
    for n in range(1, 16):
        losses = [x for x in range(1, n + 1) if value(opening(game="guess", n=n, x=x)) < 0]
        assert losses == [(n + 1) // 2] * (n % 2)


def test_the_first_player_wins_the_stone_game_on_even_boards():
    assert [n for n in range(1, 41) if value(opening(game="stone", n=n)) > 0] == [*range(2, 41, 2)]


def test_large_positions():
    assert winning(opening(game="nim", heaps="5000,4096,1")) == ["1-903"]
    assert winning(opening(game="nim", heaps="5000,1,1", misere=True)) == ["1-4999"]
    assert winning(opening(game="guess", n=100_000, x=318)) == ["636"]
    assert winning(opening(game="heaps", rule="1,2,3", heaps="5003")) == ["1-3"]
    # Taking the middle of a row of Kayles leaves two equal rows.
    assert "1-2-2499" in winning(opening(game="heaps", rule="0.77", heaps="5000"))


def stone_search(game):
    @cache
    def wins(position):
        return any(not wins(game.play(position, move)) for move in game.moves(position))

    return wins


@pytest.mark.parametrize("n", [5, 6, 7])
def test_matching_equals_search_after_careless_walks(n):
    random, start = Random(n), opening(game="stone", n=n)
    wins, compared = stone_search(start.game), 0
    for _ in range(60):
        line = start
        while not line.over:
            if line.ply >= n * n - 26:
                expected = [move for move in line.legal if not wins(line.then(move).position)]
                assert line.game.winning_moves(line.position) == expected
                compared += 1
            line = line.then(random.choice(line.legal))
    assert compared > 50


def test_the_dominoes_are_a_plan_that_wins():
    lines = reachable(opening(game="stone", n=4))
    game, wins = lines[0].game, stone_search(lines[0].game)
    for line in lines:
        dominoes = game.dominoes(line.position)
        other = dict(dominoes) | {b: a for a, b in dominoes}
        assert len(other) == 2 * len(dominoes)
        stone = line.position[0]
        assert (stone in other) == wins(line.position)
        if stone in other:
            assert not wins(line.then(str(other[stone])).position)
        else:
            for move in line.legal:
                assert not wins(line.then(move).then(str(other[int(move)])).position)


@pytest.mark.parametrize(
    "options",
    [
        {"game": "stone", "n": 12},
        {"game": "stone", "n": 13},
        {"game": "guess", "n": 5001},
        {"game": "nim", "heaps": "5000,300,77"},
        {"game": "nim", "heaps": "5000,5000", "misere": True},
        {"game": "heaps", "rule": "1,3,4", "heaps": "5000"},
        {"game": "heaps", "rule": "0.137", "heaps": "150"},
    ],
    ids=str,
)
def test_the_perfect_player_never_lets_a_win_go(options):
    random, wins = Random(1), 0
    for perfect in "XOXO":
        line, had_a_win = opening(**options), False
        while not line.over:
            moves = list(line.legal)
            if line.mover == perfect:
                had_a_win |= value(line) is Value.WIN
                moves = finish(PLAYERS["perfect"].moves(line.game, line.position))
            line = line.then(random.choice(moves))
        assert (line.winner == perfect) == had_a_win
        wins += had_a_win
    assert wins >= 2


def test_on_a_large_board_the_winner_completes_the_domino():
    line = opening(game="stone", n=12, moves="2,3")
    assert winning(line) == ["4", "15"]
    assert finish(PLAYERS["perfect"].moves(line.game, line.position)) == ["4"]


def test_a_lost_guessing_game_is_not_thrown_away():
    line = opening(game="guess", n=201)
    assert "101" not in finish(PLAYERS["perfect"].moves(line.game, line.position))


def test_reading_a_line_again_plays_only_its_new_moves(monkeypatch):
    game, played = opening(game="nim", heaps="4321").game, []
    Line.read(game, "1-1," * 1000)
    play = game.play
    monkeypatch.setattr(game, "play", lambda *move: played.append(move[1]) or play(*move))
    assert Line.read(game, "1-1," * 500).position == (3821,)
    assert Line.read(game, "1-1," * 999 + "1-2,1-3").position == (3317,)
    assert played == ["1-2", "1-3"]
