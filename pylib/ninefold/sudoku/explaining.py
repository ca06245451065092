"""A grid's whole path of steps with its rating, and the next hint for a reader part of the way."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from ninefold.jobs import Job
from ninefold.phrases import Phrase
from ninefold.sudoku.grid import Candidate, Grid
from ninefold.sudoku.solving import Outcome, solutions, solve
from ninefold.sudoku.techniques import MarkedGrid, Step, next_step

# Each level with the highest rating in it.
LEVELS = {"easy": 1.5, "medium": 2.8, "hard": 4.4, "expert": 8.0}
BEYOND_RATING = 8.5  # of a proper puzzle that the techniques cannot finish


@dataclass(frozen=True)
class Explanation:
    start: Grid
    outcome: Outcome
    steps: tuple[Step, ...]
    end: Grid  # as far as the steps go

    @property
    def finished(self) -> bool:
        return self.end == self.outcome.only_solution

    @property
    def rating(self) -> float:
        """That of the hardest step, and 0 if there is none."""
        if self.outcome.only_solution and not self.finished:
            return BEYOND_RATING
        return max((step.rating for step in self.steps), default=0.0)

    @property
    def level(self) -> str | None:
        """None unless the steps finish the grid."""
        return level_of(self.rating) if self.finished else None

    @property
    def summary(self) -> Phrase:
        if not self.outcome.only_solution:
            return self.outcome.reason
        if not self.finished:
            return Phrase("techniques.ran_out", count=self.end.cells.count(0))
        if not self.steps:
            return Phrase("checking.solved")
        level = Phrase(f"techniques.{self.level}")
        return Phrase("techniques.finished", count=len(self.steps), rating=self.rating, level=level)

    def marked_grids(self) -> Iterator[MarkedGrid]:
        """The marked grid before each step, and then the one after the last."""
        return accumulate(self.steps, MarkedGrid.after, initial=MarkedGrid.of(self.start))


def level_of(rating: float) -> str:
    return next(level for level, highest in LEVELS.items() if rating <= highest)


def explain(grid: Grid, highest: float = BEYOND_RATING) -> Job[Explanation]:
    """Takes the cheapest step again and again, but none rated above `highest`.

    A grid with several solutions gets the steps that hold in all of them; one with none gets none.
    """
    outcome = yield from solve(grid)
    marked = MarkedGrid.of(grid)
    steps = []
    while outcome.solutions and not marked.grid.is_full:
        step = yield from next_step(marked, one_solution=outcome.only_solution is not None)
        if step is None or step.rating > highest:
            break
        steps.append(step)
        marked = marked.after(step)
    return Explanation(grid, outcome, tuple(steps), marked.grid)


@dataclass(frozen=True)
class Hint:
    """A step to take, or else the reason why there is none."""

    reason: Phrase
    marked: MarkedGrid  # the candidates to draw the step on
    step: Step | None = None
    wrong_cells: tuple[int, ...] = ()  # entries that are not the solution's
    wrongly_removed: tuple[Candidate, ...] = ()  # struck-out candidates that are


def hint(givens: Grid, grid: Grid, removed: Iterable[Candidate] = ()) -> Job[Hint]:
    """For a reader who has got from `givens` to `grid`, and has struck out some candidates.

    Mistakes come first, since no step that rests on one can be trusted.
    """
    struck = sorted({(cell, digit) for cell, digit in removed if not grid.cells[cell]})
    marked = MarkedGrid.of(grid).without(struck)
    named = grid.geometry.named
    outcome = yield from solve(givens)
    if not outcome.solutions:
        return Hint(outcome.reason, marked)
    if solution := outcome.only_solution:
        wrong = tuple(c for c, d in enumerate(grid.cells) if d not in (0, solution.cells[c]))
        lost = tuple((cell, digit) for cell, digit in struck if solution.cells[cell] == digit)
        if wrong:
            reason = Phrase("techniques.wrong_entries", count=len(wrong), cells=named(wrong))
            return Hint(reason, marked, wrong_cells=wrong)
        if lost:
            reason = Phrase("techniques.wrong_marks", cells=named(cell for cell, _ in lost))
            return Hint(reason, marked, wrongly_removed=lost)
    elif not (yield from solutions(grid, limit=1, without=struck)):
        return Hint(Phrase("techniques.dead_end"), marked)
    if grid.is_full:
        return Hint(Phrase("checking.solved"), marked)
    if step := (yield from next_step(marked, one_solution=solution is not None)):
        return Hint(step.reason, marked, step)
    key = "techniques.ran_out" if solution else "techniques.open_choice"
    return Hint(Phrase(key, count=grid.cells.count(0)), marked)
