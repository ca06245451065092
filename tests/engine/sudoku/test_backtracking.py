import pytest

from ninefold.jobs import finish
from ninefold.sudoku.backtracking import events, trace
from ninefold.sudoku.generating import generate
from ninefold.sudoku.grid import Grid
from ninefold.sudoku.solving import solve


def test_a_wrong_guess_is_taken_back(say):
    grid = Grid.from_text("..34" + "34.." + ".2.." + "....")
    assert [say(event.reason) for event in events(grid, propagate=False)][:5] == [
        "Guess 1 in r1c1.",
        "Dead end: no digit fits r1c2.",
        "Take back the 1 in r1c1, and all that followed from it.",
        "Guess 2 in r1c1.",
        "Guess 1 in r1c2.",
    ]


def test_singles_need_no_guess_with_propagation():
    grid = Grid.from_text("1..4.41.2..3.32.")
    assert finish(trace(grid, propagate=False)).guesses == 8
    assert finish(trace(grid, propagate=True)).guesses == 0


@pytest.mark.parametrize("propagate", [False, True])
def test_the_events_replay_to_the_solution(propagate, say):
    grid = puzzle = finish(generate(6, "hard", 1))
    search = finish(trace(grid, propagate))
    before_guesses = []
    for event in search.events:
        if event.kind == "guess":
            before_guesses.append(grid)
        if event.kind in ("guess", "forced"):
            assert not grid.cells[event.cell]
            grid = grid.with_digit(event.cell, event.digit)
        elif event.kind == "undo":
            grid = before_guesses.pop()
        assert event.grid == grid
        assert "None" not in say(event.reason)
    assert search.guesses == sum(event.kind == "guess" for event in search.events) > 0
    assert grid == finish(solve(puzzle)).only_solution


@pytest.mark.parametrize("propagate", [False, True])
@pytest.mark.parametrize("text", ["11" + "." * 14, "12.." + "..3." + "..4." + "....", "1" * 16])
def test_a_search_can_end_without_a_solution(text, propagate):
    search = finish(trace(Grid.from_text(text), propagate))
    assert (search.finished, search.last.kind) == (True, "no_solution")


def test_the_search_is_bounded():
    search = finish(trace(Grid.empty(9), propagate=False, max_guesses=50, keep=10))
    assert (search.finished, search.guesses, len(search.events)) == (False, 50, 10)
