"""Goals that an author sets, and whether the reader has met them."""

from dataclasses import dataclass

from ninefold.analysis.lookahead import Outlook
from ninefold.games import DRAWN, Line, Value
from ninefold.phrases import Phrase
from ninefold.ui.results import name_of
from ninefold.widgets.play.facts import Facts
from ninefold.widgets.play.setup import Setup, State


@dataclass(frozen=True)
class Progress:
    goal: Phrase
    met: bool = False
    news: tuple[Phrase, ...] = ()


def progress(
    setup: Setup, state: State, facts: Facts | None, done: bool = False
) -> Progress | None:
    """`done` is whether the reader has met the goal in any game."""
    if setup.challenge == "none":
        return None
    line = setup.line(state)
    if setup.challenge == "safe-moves":
        return _safe_moves(state, line, facts.appraisal.outlooks if facts else {})
    goal = Phrase(f"play.goal_{setup.challenge}")
    enough = [*setup.reader_marks(state), *([DRAWN] if setup.challenge == "draw" else [])]
    if line.winner in enough:
        return Progress(goal, met=True, news=(Phrase("play.met"),))
    return Progress(goal, news=(Phrase("play.not_met"),) if line.over and not done else ())


def safe_moves(solutions: dict[str, Outlook]) -> list[str]:
    """A safe move keeps the position's value: it holds a draw, or keeps a win."""
    value = _best_value(solutions)
    return [move for move, solution in solutions.items() if solution.value is value]


def wrong_tries(setup: Setup, state: State, facts: Facts | None) -> tuple[str, ...]:
    """The guesses that are not safe, or else the game, if it has ended short of the goal."""
    if setup.challenge == "safe-moves":
        safe = safe_moves(facts.appraisal.outlooks) if facts else state.tried
        return tuple(move for move in state.tried if move not in safe)
    reached = progress(setup, state, facts)
    return (state.moves,) if reached and setup.line(state).over and not reached.met else ()


def _best_value(solutions: dict[str, Outlook]) -> Value:
    return max((solution.value for solution in solutions.values()), default=Value.DRAW)


def _safe_moves(state: State, line: Line, solutions: dict[str, Outlook]) -> Progress:
    value = _best_value(solutions)
    key = "play.goal_winning" if value is Value.WIN else "play.goal_safe"
    goal = Phrase(key, mark=name_of(line.game, line.mover))
    if not (solutions and state.tried):
        return Progress(goal)
    safe = set(safe_moves(solutions))
    last, found = state.tried[-1], len(safe.intersection(state.tried))
    verdict = Phrase(f"play.tried_{solutions[last].value.word}", move=last)
    if found < len(safe):
        return Progress(goal, news=(verdict, Phrase("play.found", count=found)))
    wrong = len(state.tried) - found
    all_found = Phrase("play.found_all_despite" if wrong else "play.found_all", count=wrong)
    return Progress(goal, met=True, news=(verdict, all_found, Phrase("play.met")))
