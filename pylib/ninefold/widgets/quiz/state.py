"""A reader's answer to a quiz, and how it stands."""

from dataclasses import dataclass

from ninefold.widgets.quiz.matching import matches, matches_exactly
from ninefold.widgets.quiz.setup import Setup


@dataclass(frozen=True)
class State:
    # A choice is kept by its number, so that it holds in every translation.
    chosen: int = 0
    predicted: str = ""
    ticked: tuple[int, ...] = ()  # where several may be right
    submitted: bool = False  # whether these ticks have been checked
    tries_used: int = 0  # all of them, once the answer has been shown

    @property
    def is_answered(self) -> bool:
        return bool(self.chosen or self.predicted or self.submitted)

    @property
    def picked(self) -> tuple[int, ...]:
        return (self.chosen,) if self.chosen else self.ticked


def is_right(state: State, quiz: Setup) -> bool:
    if not state.is_answered:
        return False
    if quiz.choices:
        return {quiz.choices[number - 1] for number in state.picked} == set(quiz.answers)
    if quiz.exact:
        return matches_exactly(state.predicted, quiz.answer)
    return matches(state.predicted, quiz.answer, quiz.question)


def may_try_again(state: State, quiz: Setup) -> bool:
    return state.is_answered and 0 < state.tries_used < quiz.tries and not is_right(state, quiz)
