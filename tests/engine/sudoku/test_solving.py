from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.jobs import finish
from ninefold.sudoku.backtracking import trace
from ninefold.sudoku.checking import verdict
from ninefold.sudoku.grid import Grid
from ninefold.sudoku.solving import solutions, solve

TRAP = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."


def completes(solution, grid):
    kept = all(given in (0, digit) for given, digit in zip(grid.cells, solution.cells, strict=True))
    return kept and verdict(solution) == "solved"


def disguised(text, random):
    """The same puzzle, with its digits renamed and its rows and columns reordered."""
    rows, columns = (
        [
            3 * band + line
            for band in random.sample(range(3), 3)
            for line in random.sample(range(3), 3)
        ]
        for _ in range(2)
    )
    renamed = text.translate(str.maketrans("123456789", "".join(random.sample("123456789", 9))))
    return Grid.from_text("".join(renamed[9 * row + column] for row in rows for column in columns))


def test_there_are_288_grids_of_size_four():
    found = finish(solutions(Grid.empty(4), limit=1000))
    assert len(set(found)) == len(found) == 288
    assert {verdict(grid) for grid in found} == {"solved"}


def test_no_one_and_several_solutions(say):
    assert (
        say(finish(solve(Grid.from_text("11" + "." * 14))).reason) == "This grid has no solution."
    )
    assert (
        finish(solve(Grid.from_text("1..4.41.2..3.32."))).only_solution.text == "1234341221434321"
    )
    several = finish(solve(Grid.from_text("..3434" + "12..434321")))
    assert {grid.text for grid in several.solutions} == {"1234341221434321", "2134341212434321"}
    assert several.only_solution is None
    assert say(several.reason).endswith("differ in r1c1, r1c2, r3c1, r3c2.")


def test_a_full_grid_is_its_own_solution_only_if_it_keeps_the_rules():
    good, bad = Grid.from_text("1234341221434321"), Grid.from_text("1234234134124123")
    assert finish(solutions(good)) == (good,)
    assert finish(solutions(bad)) == ()


def test_candidates_can_be_ruled_out():
    assert len(finish(solutions(Grid.empty(4), limit=1000, without=[(0, 1)]))) == 288 * 3 // 4


def test_a_sparse_trap_is_answered_in_few_guesses_however_it_is_disguised():
    random = Random(0)
    for grid in [Grid.from_text(TRAP), *(disguised(TRAP, random) for _ in range(100))]:
        assert sum(islice(solutions(grid), 50)) < 2000
        assert finish(solutions(grid)) == ()


def test_a_sparse_grid_with_a_well_hidden_dead_end_is_answered_in_few_guesses():
    text = "...........8................2....5....4...........4.92..5..2.4.4.........6......."
    assert sum(islice(solutions(Grid.from_text(text)), 50)) < 5000


@given(st.sampled_from([4, 6]), st.data())
def test_the_fast_solver_agrees_with_plain_backtracking(size, data):
    cells = st.integers(0, size * size - 1)
    givens = data.draw(st.dictionaries(cells, st.integers(1, size), max_size=size + 2))
    grid = Grid(tuple(givens.get(cell, 0) for cell in range(size * size)))
    found = finish(solutions(grid))
    assert all(completes(solution, grid) for solution in found)
    assert finish(trace(grid, propagate=True)).last.kind == ("solved" if found else "no_solution")


def test_published_solution_counts(puzzles_in):
    for grid, (count, *solution) in puzzles_in("solution-counts.txt"):
        found = finish(solutions(grid, limit=1000))
        assert len(set(found)) == len(found) == int(count)
        assert not solution or found[0].text == solution[0]


@pytest.mark.parametrize("name", ["easy50.txt", "top95.txt", "hardest.txt", "rated.txt"])
def test_published_puzzles_have_one_solution(name, puzzles_in):
    for grid, _ in puzzles_in(name):
        assert completes(finish(solve(grid)).only_solution, grid)
