"""Problems from online judges."""

from collections.abc import Callable
from typing import NamedTuple

from ninefold.jobs import Job, ready
from ninefold.plain_text import plain_text
from ninefold.practice.judges import a016, hdu1564, hdu5591


class JudgeProblem(NamedTuple):
    title: str
    answer: Callable[[str], Job[str]]  # from the judge's input to its exact output


JUDGES = {
    "a016": JudgeProblem("ZeroJudge a016", a016.answering),
    "hdu5591": JudgeProblem("HDU 5591", lambda text: ready(hdu5591.answer(text))),
    "hdu1564": JudgeProblem("HDU 1564", lambda text: ready(hdu1564.answer(text))),
}


def answering(name: str, text: str) -> Job[str]:
    """A judge's output, for input with any line ends and any width of digits."""
    return JUDGES[name].answer(plain_text(text))
