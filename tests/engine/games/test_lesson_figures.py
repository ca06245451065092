"""What the lessons on combinatorial games say in words, which the build does not compute."""

import pytest

from ninefold.analysis.solving import solver
from ninefold.jobs import finish
from support.courses import use_code
from support.games import opening
from support.lessons import OUR_CODE


@pytest.fixture(autouse=True)
def _our_course():
    use_code(OUR_CODE)


def winning(**options):
    line = opening(**options)
    solutions = finish(solver(line.game).moves(line.position))
    return [move for move, solution in solutions.items() if solution.value > 0]


def test_the_openings_that_the_reader_is_told_can_be_won():
    assert winning(game="guess", n=11, x=4) == ["8"]
    assert winning(game="nim", heaps="3,4,5") == ["1-2"]
    assert winning(game="nim", heaps="3,5,7,8") == ["4-7"]
    assert winning(game="chomp", rows=3, cols=5) == ["d3"]


def test_the_first_player_wins_every_bar_but_the_poison():
    bars = [(rows, cols) for rows in range(1, 5) for cols in range(1, 7)]
    assert [bar for bar in bars if not winning(game="chomp", rows=bar[0], cols=bar[1])] == [(1, 1)]


@pytest.mark.parametrize("n", [1, 2, 3, 4, pytest.param(5, marks=pytest.mark.full)])
def test_forgetting_the_start_loses_every_board_for_the_first_player(n):
    assert winning(game="forgetful-stone", n=n) == []
