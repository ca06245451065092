"""The `{python}` expressions of lessons, which see all that the course's facts.py defines."""

from collections.abc import Mapping

from ninefold.authored import files
from ninefold.authored.faults import MISTAKES, described, line_raising
from ninefold.phrases import Refusal

FACTS = "facts.py"


def evaluate(expression: str, names: Mapping[str, object]) -> object:
    """The expression's value. It also sees `names`. Any exception becomes a Refusal."""
    try:
        facts = vars(files.load(FACTS)) if FACTS in files.paths() else {}
        return eval(expression.strip(), {**names, **facts})
    except Refusal:
        raise
    except MISTAKES as error:
        cause = described(error)
        if line := line_raising(error, FACTS):
            raise Refusal("own.fault", file=FACTS, line=line, cause=cause) from None
        raise Refusal(cause.key, **cause.values) from None
