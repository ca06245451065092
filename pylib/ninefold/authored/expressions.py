"""The `{python}` expressions of lessons, which see all that the course's facts.py defines."""

from collections.abc import Mapping

from ninefold.authored import files
from ninefold.authored.faults import MISTAKES, described
from ninefold.phrases import Phrase, Refusal
from ninefold.practice.errors import line_raising

FACTS = "facts.py"


def evaluate(expression: str, names: Mapping[str, object]) -> object:
    """The expression's value. It also sees `names`. Any exception becomes a Refusal."""
    try:
        facts = vars(files.load(FACTS)) if FACTS in files.paths() else {}
        return eval(expression.strip(), {**names, **facts})
    except Refusal:
        raise
    except MISTAKES as error:
        cause = expression_fault(error)
        raise Refusal(cause.key, **cause.values) from None


def expression_fault(error: BaseException) -> Phrase:
    """What an expression or its value raised, with the line of the course's Python, if any."""
    for file in FACTS, *files.paths():
        if line := line_raising(error, file):
            return Phrase("own.fault", file=file, line=line, cause=described(error))
    return described(error)
