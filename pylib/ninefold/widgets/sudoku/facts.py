"""What the `sudoku` view needs that takes a search."""

from dataclasses import dataclass

from ninefold.job_cache import cached_job
from ninefold.jobs import Job
from ninefold.sudoku.explaining import Explanation, Hint, explain, hint
from ninefold.sudoku.solving import Outcome, solve
from ninefold.widgets.sudoku.state import HINT_STAGES, State

_solve, _explain, _hint = cached_job(solve), cached_job(explain), cached_job(hint)


@dataclass(frozen=True)
class Facts:
    outcome: Outcome | None = None
    hint: Hint | None = None
    path: Explanation | None = None


def find_facts(state: State, count_solutions: bool) -> Job[Facts]:
    if state.entering:
        return Facts()
    return Facts(
        (yield from _solve(state.puzzle)) if count_solutions else None,
        (yield from find_hint(state)) if state.aid in HINT_STAGES else None,
        (yield from find_path(state)) if state.aid == "path" else None,
    )


def find_hint(state: State) -> Job[Hint]:
    return _hint(state.puzzle, state.current, state.struck)


def find_path(state: State) -> Job[Explanation]:
    return _explain(state.puzzle)
