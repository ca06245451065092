from bisect import bisect_left, bisect_right
from statistics import correlation

import pytest

from ninefold.jobs import finish
from ninefold.sudoku.explaining import BEYOND_RATING, explain, hint
from ninefold.sudoku.generating import generate
from ninefold.sudoku.grid import Grid
from ninefold.sudoku.solving import solutions
from ninefold.sudoku.techniques import TECHNIQUES
from support.sweeps import EVERYTHING

SAMPLE = slice(None, None, 1 if EVERYTHING else 3)
PUZZLE = Grid.from_text("1..4.41.2..3.32.")
SOLUTION = Grid.from_text("1234341221434321")


def assert_sound(step, solution):
    def holds(candidates):
        return any(solution.cells[cell] == digit for cell, digit in candidates)

    assert step.place or step.remove
    assert all(holds([candidate]) for candidate in step.place), step
    assert not holds(step.remove), step
    for link in step.links:
        ends = holds(link.start) + holds(link.end)
        assert ends >= 1 if link.strong else ends <= 1, step


def checked_explanation(grid):
    explanation = finish(explain(grid))
    for step in explanation.steps:
        assert_sound(step, explanation.outcome.only_solution)
    return explanation


def ranks(values):
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


@pytest.mark.parametrize(("size", "seed"), [(6, 0), (6, 1), *((9, seed) for seed in range(3))])
def test_every_step_on_offer_is_sound_and_not_only_the_cheapest(size, seed, say):
    explanation = checked_explanation(finish(generate(size, "expert", seed)))
    for marked, taken in zip(explanation.marked_grids(), explanation.steps, strict=False):
        assert say(taken.reason)
        assert all(digit in marked.candidates(cell) for cell, digit in taken.place + taken.remove)
        if taken.rating > 1.5:
            offered = [step for find in TECHNIQUES.values() for step in find(marked)]
            for step in offered:
                assert_sound(step, explanation.outcome.only_solution)
                assert step.rating >= taken.rating


def test_a_finished_path(say):
    explanation = finish(explain(PUZZLE))
    assert (explanation.finished, explanation.end) == (True, SOLUTION)
    assert say(explanation.summary) == "Finished in 8 steps, without guessing. Rating 1.2 (easy)."
    assert [marked.grid.cells.count(0) for marked in explanation.marked_grids()] == [
        *range(8, -1, -1)
    ]


def test_running_out_is_said(say):
    explanation = finish(explain(finish(generate(9, "hard", 0)), highest=1.5))
    assert (explanation.finished, explanation.rating) == (False, BEYOND_RATING)
    assert say(explanation.summary).startswith("The techniques run out here")


def test_no_solution_gets_no_steps(say):
    explanation = finish(explain(Grid.from_text("1" * 16)))
    assert (explanation.steps, explanation.finished, explanation.rating) == ((), False, 0)
    assert say(explanation.summary) == "This grid has no solution."


@pytest.mark.parametrize("seed", range(10))
def test_with_several_solutions_the_steps_hold_in_all_of_them(seed):
    puzzle = finish(generate(6, "hard", seed))
    loose = puzzle.with_digit(next(cell for cell, digit in enumerate(puzzle.cells) if digit), 0)
    explanation = finish(explain(loose))
    assert not explanation.finished
    for solution in finish(solutions(loose, limit=500)):
        for step in explanation.steps:
            assert_sound(step, solution)


def test_following_the_hints_solves_the_puzzle(say):
    grid = givens = finish(generate(9, "expert", 0))
    removed = []
    while (next_hint := finish(hint(givens, grid, removed))).step:
        removed += next_hint.step.remove
        grid = next_hint.marked.after(next_hint.step).grid
    assert (grid,) == finish(solutions(givens))
    assert say(next_hint.reason).startswith("Solved")


def test_a_wrong_entry_that_clashes_with_nothing_is_pointed_out(say):
    givens = Grid.from_text("...." + "423." + ".423" + "....")
    found = finish(hint(givens, givens.with_digit(0, 1)))
    assert (found.step, found.wrong_cells) == (None, (0,))
    assert say(found.reason) == "The digit in r1c1 is wrong. Clear it first."


def test_a_wrongly_removed_candidate_is_pointed_out(say):
    found = finish(hint(PUZZLE, PUZZLE, removed=[(1, 2)]))
    assert (found.step, found.wrongly_removed) == (None, ((1, 2),))
    assert "r1c2" in say(found.reason)


def test_hints_on_an_improper_puzzle(say):
    empty, stuck = Grid.empty(4), Grid.from_text("12.." + "..3." + "..4." + "....")
    assert "no technique decides" in say(finish(hint(empty, empty)).reason)
    assert "none fits your entries" in say(finish(hint(empty, stuck)).reason)
    assert say(finish(hint(stuck, stuck)).reason) == "This grid has no solution."


@pytest.mark.full
def test_ratings_follow_the_published_ones(puzzles_in, say):
    puzzles = puzzles_in("rated.txt")[:: 1 if EVERYTHING else 5]
    rated = [(checked_explanation(grid), float(rest[0])) for grid, rest in puzzles]
    assert all(ours.finished for ours, published in rated if published <= 4.4)
    assert sum(ours.finished for ours, _ in rated) >= 0.9 * len(rated)
    our_ranks = ranks([ours.rating for ours, _ in rated])
    assert correlation(our_ranks, ranks([published for _, published in rated])) >= 0.95
    examples = {step.technique: step for ours, _ in rated for step in ours.steps}
    assert all(say(step.name) and say(step.reason) for step in examples.values())


@pytest.mark.full
def test_no_step_contradicts_a_published_solution(corpus, puzzles_in):
    for file in sorted((corpus / "sudoku" / "by-technique").iterdir()):
        for grid, (solution,) in puzzles_in(f"by-technique/{file.name}"):
            assert checked_explanation(grid).end.text == solution


@pytest.mark.full
@pytest.mark.parametrize("name", ["easy50.txt", "top95.txt", "hardest.txt", "solution-counts.txt"])
def test_no_step_contradicts_any_solution(name, puzzles_in):
    for grid, _ in puzzles_in(name)[SAMPLE]:
        steps = finish(explain(grid)).steps
        for solution in finish(solutions(grid, limit=1000)):
            for step in steps:
                assert_sound(step, solution)
