"""New puzzles with one solution, at a chosen level. The same seed gives the same puzzle."""

from random import Random

from ninefold.jobs import Job
from ninefold.phrases import Phrase, Refusal
from ninefold.sudoku.explaining import LEVELS, explain
from ninefold.sudoku.grid import SIZES, Grid
from ninefold.sudoku.solving import solutions

# Hidden singles finish every proper 4 × 4 puzzle, so that size has only one level.
LEVELS_BY_SIZE = {4: ("easy",), 6: tuple(LEVELS), 9: tuple(LEVELS)}
# An easy puzzle should also be short, so it keeps givens that it could do without.
EASY_GIVENS = {4: 6, 6: 14, 9: 34}


def generate(size: int, level: str, seed: int) -> Job[Grid]:
    """A puzzle that the techniques finish, and whose hardest step belongs to the level."""
    return _generate(size, level, Random(seed))


def generate_several(size: int, level: str, seed: int, count: int) -> Job[list[Grid]]:
    """No two are the same, and the first is that of `generate`."""
    random, puzzles = Random(seed), dict[str, Grid]()
    while len(puzzles) < count:
        puzzle = yield from _generate(size, level, random)
        puzzles[puzzle.text] = puzzle
    return list(puzzles.values())


def _generate(size: int, level: str, random: Random) -> Job[Grid]:
    if size not in SIZES:
        raise Refusal("techniques.no_such_size", size=size, sizes=SIZES)
    if level not in LEVELS_BY_SIZE[size]:
        levels = tuple(Phrase(f"techniques.{name}") for name in LEVELS_BY_SIZE[size])
        raise Refusal("techniques.no_such_level", size=size, levels=levels)
    while True:
        (solution,) = yield from solutions(Grid.empty(size), limit=1, random=random)
        puzzle = yield from _dig(solution, EASY_GIVENS[size] if level == "easy" else 0, random)
        if (yield from explain(puzzle, LEVELS[level])).level == level:
            return puzzle


def _dig(puzzle: Grid, fewest_givens: int, random: Random) -> Job[Grid]:
    """Empties cells in a random order, wherever that leaves the solution unique."""
    count = len(puzzle.cells)
    # Opposite cells go together, as in print; small grids then keep too many givens to be hard.
    holes = [(cell, count - 1 - cell) for cell in range((count + 1) // 2)]
    if puzzle.size == 6 and not fewest_givens:
        holes = [(cell, cell) for cell in range(count)]
    random.shuffle(holes)
    for cell, opposite in holes:
        dug = puzzle.with_digit(cell, 0).with_digit(opposite, 0)
        if count - dug.cells.count(0) >= fewest_givens and len((yield from solutions(dug))) == 1:
            puzzle = dug
        yield 1
    return puzzle
