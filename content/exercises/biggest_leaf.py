from exercises._trees import random_tree

FORMAT = 2
FUNCTION = "biggest"

TASK = "Write `biggest(tree)`, which returns the biggest leaf. A tree is a whole number, which may be negative, or a list of one or more trees."

STARTER = """
def biggest(tree):
    pass

print(biggest([3, [1, 4]]))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if type(tree) is int:
        return tree
    found = []
    for child in tree:
        found.append(biggest(child))
    return max(found)
""",
)

CASES = [
    (7, 7),
    ([3, 9, 2], 9),
    ([3, [1, 4]], 4),
    ([[[8], 2], [5, [6]]], 8),
    ([-5, [-2, -9]], -2),
    ([-5 * 10**12, [-(10**12)]], -(10**12)),
]


def random_case(chance):
    return random_tree(chance, chance.randint(1, 5))


HINTS = [
    "Start from `leaves` above. What is the biggest leaf of a tree that is just one number?",
    "Collect `biggest(child)` for each child in a list, and return the `max` of that list.",
]

MISTAKES = [
    (
        SOLUTION.replace("found = []", "found = [0]"),
        "Starting from 0 goes wrong when every leaf is negative.",
    ),
    (
        SOLUTION.replace("found.append(biggest(child))", "return biggest(child)"),
        "A `return` inside the loop ends it at the first child. Ask them all first.",
    ),
]
