FORMAT = 2
FUNCTION = "line_score"

TASK = 'Write `line_score(four, mark)`, the score of one line for `mark`, as in the table. `four` is a string such as `"XX-O"`, and `four.count("X")` counts its Xs. `other(mark)` gives the other mark.'

STARTER = """
from noughts import other

def line_score(four, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    mine = four.count(mark)
    theirs = four.count(other(mark))
    if theirs == 0:
        return mine * mine
    if mine == 0:
        return -theirs * theirs
    return 0
""",
)

CASES = [
    ("X---", "X", 1),
    ("XX--", "X", 4),
    ("XXO-", "X", 0),
    ("OO-O", "X", -9),
    ("OO-O", "O", 9),
    ("----", "O", 0),
]


def random_case(chance):
    return "".join(chance.choices("XO--", k=4)), chance.choice("XO")


HINTS = [
    "Count your own discs and the other player's, into `mine` and `theirs`.",
    "There are three cases: `theirs` is 0, `mine` is 0, or both players have a disc there.",
]

MISTAKES = [
    (
        SOLUTION.replace("return 0", "return mine * mine - theirs * theirs"),
        "Nobody can fill a line that has both colours, so it is worth 0.",
    )
]
