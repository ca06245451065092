from exercises._trees import random_tree

FORMAT = 2
FUNCTION = "leaves_seen"

TASK = "Change `search`, at the end of its loop: raise `alpha` if `high`, or else lower `beta`, and then cut if α ≥ β. Leave `leaves_seen` alone. It runs your search, and lists the leaves that were looked at, for the check."

STARTER = """
from math import inf

seen = []

def search(tree, high, alpha, beta):
    if type(tree) is int:
        seen.append(tree)
        return tree
    found = []
    for child in tree:
        v = search(child, not high,
                   alpha, beta)
        found.append(v)
    if high:
        return max(found)
    return min(found)

def leaves_seen(tree):
    seen.clear()
    search(tree, True, -inf, inf)
    return list(seen)
"""

SOLUTION = STARTER.replace(
    "        found.append(v)\n",
    """\
        found.append(v)
        if high:
            alpha = max(alpha, v)
        else:
            beta = min(beta, v)
        if alpha >= beta:
            break
""",
)

CASES = [
    ([[3, 12, 8], [2, 4, 6], [14, 5, 2]], [3, 12, 8, 2, 14, 5, 2]),
    ([[[4, 6], [7, 9]], [[1, 2], [8, 3]]], [4, 6, 7, 1, 2]),
    ([[0, 1], [0, -1]], [0, 1, 0]),
    ([[[1], [1, 0]]], [1, 1]),
    ([0, [[[-1, 1]]]], [0, -1]),
    ([[0, [[[1, -1]]]]], [0, 1]),
]


def random_case(chance):
    # A narrow range of scores makes ties, and a deep tree makes cuts by a far ancestor's bound.
    return random_tree(chance, chance.randint(2, 5), chance.choice([1, 9, 999]))


HINTS = [
    "Rule 2 for Max is `alpha = max(alpha, v)`. Write the same for Min, with `beta` and `min`.",
    "Rule 3 comes next, still inside the loop: `break` if `alpha >= beta`.",
]

MISTAKES = [
    (
        SOLUTION.replace(">=", ">"),
        "Cut on a tie as well: a move that can at best equal one you have is no use.",
    )
]
