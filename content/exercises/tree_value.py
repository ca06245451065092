from exercises._trees import random_tree

FORMAT = 2
FUNCTION = "value"

TASK = "This function still lets Max make every choice. Change `value(tree, high)` to give the minimax value. Max chooses at the top if `high` is `True`, and Min if it is `False`. Then they take turns."

STARTER = """
def value(tree, high):
    if type(tree) is int:
        return tree
    found = []
    for child in tree:
        v = value(child, high)
        found.append(v)
    return max(found)

print(value([[3, 5], [2, 9]], True))
"""

CHOOSING = STARTER.replace(
    "    return max(found)", "    if high:\n        return max(found)\n    return min(found)"
)
SOLUTION = CHOOSING.replace("child, high", "child, not high")

CASES = [
    ([3, 5], True, 5),
    ([3, 5], False, 3),
    ([[3, 5], [2, 9]], True, 3),
    ([[3, 5], [2, 9]], False, 5),
    ([[[4, 7], [9, 1]], [[2, 5], [8, 3]]], True, 7),
]


def random_case(chance):
    return random_tree(chance, chance.randint(1, 5)), chance.choice([True, False])


HINTS = [
    "At the end, return `max(found)` only if `high`. Otherwise return `min(found)`.",
    "The call for a child needs `not high`.",
]

MISTAKES = [(CHOOSING, "One player makes every choice. Hand `not high` to the children.")]
