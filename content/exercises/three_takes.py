FORMAT = 2
FUNCTION = "ways"

TASK = "Finish `ways(n)`: the number of ways that a game with `n` counters can go, if a move takes 1, 2 or 3. `n` may be 0, and `ways(0)` is 1. It needs that base case, and something inside the loop."

STARTER = """
def ways(n):
    total = 0
    for take in [1, 2, 3]:
        pass
    return total
"""

SOLUTION = """
def ways(n):
    if n == 0:
        return 1
    total = 0
    for take in [1, 2, 3]:
        if take <= n:
            total += ways(n - take)
    return total
"""

# Each is the sum of the three before it.
CASES = list(enumerate([1, 1, 2, 4, 7, 13, 24, 44, 81, 149]))


def random_case(chance):
    return chance.randint(0, 11)


HINTS = [
    "Before the loop: if `n` is 0, return 1.",
    "A move is possible if `take <= n`. It leaves `n - take` counters, so add `ways(n - take)` to the total.",
]

MISTAKES = [
    (
        SOLUTION.replace("return 1", "return 0"),
        "Every sum is a sum of zeros. A finished game counts as one way.",
    ),
    (SOLUTION.replace("take <= n", "take < n"), "A move may take all the counters that are left."),
    (
        SOLUTION.replace("take <= n", "True"),
        "You cannot take more counters than there are. Skip a move if `take` is more than `n`.",
    ),
    (
        SOLUTION.replace("take <= n", "True").replace("n == 0", "n <= 0"),
        "This counts moves that take more counters than there are. Skip those.",
    ),
]
