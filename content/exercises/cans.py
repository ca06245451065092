from exercises._checks import calls_itself

FORMAT = 2
FUNCTION = "cans"

TASK = "Write `cans(n)`, the number of cans in a stack of `n` rows, where `n` is 1 or more. Use recursion, and no loop."

STARTER = """
def cans(n):
    pass

print(cans(4))
"""

SOLUTION = STARTER.replace("pass", "if n == 1:\n        return 1\n    return n + cans(n - 1)")

CASES = [(1, 1), (2, 3), (3, 6), (4, 10)]
TESTS = [calls_itself("cans", 4)]


def random_case(chance):
    return chance.randint(1, 60)


HINTS = [
    "The base case: how many cans has a stack of one row?",
    "Any other stack is its bottom row of `n` cans, with `cans(n - 1)` more on top.",
]

MISTAKES = [
    (
        SOLUTION.replace("n + cans", "n * cans"),
        "That counts orders. The bottom row is added to the rest.",
    )
]
