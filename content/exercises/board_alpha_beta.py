from noughts import random_position

FORMAT = 2
FUNCTION = "measure"

TASK = "Finish `search(board, mark, alpha, beta)`, trying the children in the order that `children(board, mark)` gives, and using only the three rules. `is_over` and `score` are as in minimax. Leave `measure` alone: it runs your search, and gives the value and the number of nodes visited."

STARTER = """
from math import inf
from noughts import children, other
from noughts import is_over, score

visits = []

def search(board, mark, alpha, beta):
    visits.append(board)
    pass

def measure(board, mark):
    visits.clear()
    v = search(board, mark, -inf, inf)
    return [v, len(visits)]

print(measure("X---O-O-X", "X"))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = search(b, other(mark),
                   alpha, beta)
        found.append(v)
        if mark == "X":
            alpha = max(alpha, v)
        else:
            beta = min(beta, v)
        if alpha >= beta:
            break
    if mark == "X":
        return max(found)
    return min(found)
""",
)

CASES = [("XXXOO----", "O", [1, 1]), ("OXX-OOX-X", "O", [-1, 4]), ("O-X-OOX-X", "X", [1, 11])]


def random_case(chance):
    return random_position(chance, fewest=4)


HINTS = [
    "Copy the body of your last `search`. A leaf is now a board for which `is_over(board)`, and its value is `score(board)`.",
    'Loop over `children(board, mark)`. Write `mark == "X"` for `high`, and `other(mark)` for `not high`.',
]

MISTAKES = [
    (
        SOLUTION.replace(">=", ">"),
        "The value is right, but there are too many visits. Cut on a tie as well.",
    ),
    (
        SOLUTION.replace("alpha >= beta", "False"),
        "The value is right, but nothing was cut. Change `alpha` or `beta` inside the loop, and then `break` if they have met.",
    ),
]
