FORMAT = 2
PLAYER = "choose"

TASK = "Change `choose(board, mark)` so that it never loses. It returns a square from 1 to 9. The helpers `threats`, `forks` and `safe_threats` each take a board and a mark, and give a list of squares."

STARTER = """
from noughts import forks, threats
from noughts import free_squares, other
from noughts import safe_threats

def choose(board, mark):
    them = other(mark)
    best = threats(board, mark)
    best += threats(board, them)

    best += [5, 1, 3, 7, 9, 2, 4, 6, 8]
    for n in best:
        if n in free_squares(board):
            return n
"""

FORK = "    best += forks(board, mark)\n"
STOP = """\
    bad = forks(board, them)
    if len(bad) > 1:
        bad = safe_threats(board, mark)
    best += bad
"""


def with_rules(rules):
    return STARTER.replace("them)\n\n", f"them)\n{rules}")


SOLUTION = with_rules(FORK + STOP)

HINTS = [
    "The new rules go in the empty line. Rule 3 is `best += forks(board, mark)`.",
    "`forks(board, them)` lists the other player's forking squares. If there is just one, add that list to `best`.",
    "If there are more, add `safe_threats(board, mark)` instead.",
]

MISTAKES = [
    (STARTER, "This player sees threats but not forks."),
    (
        with_rules(FORK),
        "This player makes forks, but does not stop them. Add those squares with `+=`: `append` would add a whole list as one item.",
    ),
    (
        with_rules(FORK + "    best += forks(board, them)\n"),
        "Taking one of several forking squares leaves the others open.",
    ),
]
