from itertools import combinations

import pytest

from ninefold.jobs import finish
from ninefold.phrases import Refusal
from ninefold.sudoku.explaining import explain
from ninefold.sudoku.generating import LEVELS_BY_SIZE, generate
from ninefold.sudoku.grid import Grid
from ninefold.sudoku.solving import solutions

RATINGS = {"easy": (1.2, 1.5), "medium": (2.3, 2.8), "hard": (3.0, 4.4), "expert": (4.5, 8.0)}


@pytest.mark.parametrize(
    ("size", "level"), [(size, level) for size in LEVELS_BY_SIZE for level in LEVELS_BY_SIZE[size]]
)
def test_a_puzzle_has_one_solution_and_the_level_asked_for(size, level):
    puzzle = finish(generate(size, level, seed=7))
    explanation = finish(explain(puzzle))
    lowest, highest = RATINGS[level]
    assert puzzle.size == size
    assert finish(solutions(puzzle)) == (explanation.end,)
    assert lowest <= explanation.rating <= highest


def test_the_seed_decides_the_puzzle():
    puzzles = [finish(generate(9, "easy", seed)) for seed in (0, 1, 2, 0)]
    assert puzzles[0] == puzzles[3]
    assert len(set(puzzles)) == 3


@pytest.mark.parametrize(
    ("size", "level", "message"),
    [
        (4, "hard", "There are no 4 × 4 puzzles at that level. Choose from: easy."),
        (5, "easy", "There are no puzzles of size 5. Choose from: 4, 6, 9."),
    ],
)
def test_what_does_not_exist_is_refused(size, level, message, say):
    with pytest.raises(Refusal) as refusal:
        finish(generate(size, level, 0))
    assert say(refusal.value.reason) == message


@pytest.mark.full
@pytest.mark.parametrize("text", ["1234341221434321", "1234341223414123"])
def test_every_proper_puzzle_of_size_four_is_easy(text):
    """Up to symmetry there are these two grids, and no minimal puzzle has over six givens."""
    levels = set()
    for givens in (cells for count in (4, 5, 6) for cells in combinations(range(16), count)):
        grid = Grid.from_text("".join(text[cell] if cell in givens else "." for cell in range(16)))
        if len(finish(solutions(grid))) == 1:
            levels.add(finish(explain(grid)).level)
    assert levels == {"easy"}
