FORMAT = 2
FUNCTION = "looked_at"

TASK = "`looked_at(tree)` lists the leaves that a search of two levels looks at. `sure` is the best that Max is sure of, and `low` is the lowest leaf so far in this branch. Add the cut."

STARTER = """
from math import inf

def looked_at(tree):
    seen = []
    sure = -inf
    for branch in tree:
        low = inf
        for leaf in branch:
            seen.append(leaf)
            low = min(low, leaf)
        sure = max(sure, low)
    return seen
"""

SOLUTION = STARTER.replace(
    "leaf)\n        sure", "leaf)\n            if low <= sure:\n                break\n        sure"
)

CASES = [
    ([[3, 12, 8], [2, 4, 6], [14, 5, 2]], [3, 12, 8, 2, 14, 5, 2]),
    ([[5, 7], [5, 9]], [5, 7, 5]),
    ([[1, 2], [3, 4]], [1, 2, 3, 4]),
]


def random_case(chance):
    return [
        chance.choices(range(-4, 6), k=chance.randint(1, 4)) for _ in range(chance.randint(2, 5))
    ]


HINTS = ["At the end of the inner loop, `break` if `low` is no better for Max than `sure`."]

MISTAKES = [
    (
        SOLUTION.replace("<=", "<"),
        "Cut on a tie as well: a move that can at best equal one you have is no use.",
    )
]
