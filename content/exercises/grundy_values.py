FORMAT = 2
FUNCTION = "grundy"

TASK = "Write `grundy(takes, last)`. It lists the Grundy values of the heaps from 0 to `last`. A move takes one of the numbers in the list `takes`, if the heap has that many. `mex(numbers)` is the function that you wrote."

STARTER = """
from heap_games import mex

def grundy(takes, last):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    values = []
    for heap in range(last + 1):
        reach = []
        for take in takes:
            if take <= heap:
                v = values[heap - take]
                reach.append(v)
        values.append(mex(reach))
    return values
""",
)

CASES = [
    ([1], 3, [0, 1, 0, 1]),
    ([1, 2], 5, [0, 1, 2, 0, 1, 2]),
    ([1, 3, 4], 7, [0, 1, 0, 1, 2, 3, 2, 0]),
    ([2], 0, [0]),
    (list(range(1, 12)), 11, list(range(12))),
    ([1, 2], 17, [0, 1, 2] * 6),
]


def random_case(chance):
    return sorted(chance.sample(range(1, 9), chance.randint(1, 6))), chance.randint(0, 11)


HINTS = [
    "Start with an empty list of values, and loop over the heaps with `range(last + 1)`.",
    "For each heap, make a new list `reach`. For each possible move, append `values[heap - take]` to it.",
    "Then append `mex(reach)` to the values.",
]

MISTAKES = [
    (
        SOLUTION.replace("values[heap - take]", "heap - take"),
        "That is the mex of the heaps in reach. You need the mex of their values.",
    ),
    (
        SOLUTION.replace("mex(reach)", "int(0 in reach)"),
        "That tells wins from losses, but adding heaps needs the full values.",
    ),
]
