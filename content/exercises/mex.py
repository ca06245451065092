FORMAT = 2
FUNCTION = "mex"

TASK = "Write `mex(numbers)`: the first of 0, 1, 2, … that is not in the list."

STARTER = """
def mex(numbers):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    n = 0
    while n in numbers:
        n += 1
    return n
""",
)

CASES = [
    ([0, 1, 2], 3),
    ([0, 1, 3], 2),
    ([1, 2], 0),
    ([], 0),
    ([2, 0, 0, 1], 3),
    (list(range(25)), 25),
]


def random_case(chance):
    return chance.choices(range(6), k=chance.randint(0, 10))


HINTS = ["Start at 0, and count up while the number is in the list."]

MISTAKES = [
    (
        STARTER.replace("pass", "return max(numbers, default=-1) + 1"),
        "The mex is the first gap, not one more than the largest. The mex of 1 and 2 is 0.",
    )
]
