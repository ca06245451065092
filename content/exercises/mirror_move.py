FORMAT = 2
FUNCTION = "winning_move"

TASK = "Write `winning_move(n, x)`. The numbers are 1 to `n`, and `x` has the skull. Return the number to name that leaves equal heaps, or `None` if they are equal already."

STARTER = """
def winning_move(n, x):
    below = x - 1
    above = n - x
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if above > below:
        return x + below + 1
    if below > above:
        return x - above - 1
    return None
""",
)

CASES = [(11, 4, 8), (11, 8, 4), (7, 4, None), (2, 1, 2), (2, 2, 1)]


def random_case(chance):
    n = chance.randint(1, chance.choice([9, 1000]))
    return n, chance.randint(1, n)


HINTS = [
    "If `above` is the larger, keep `below` numbers above the skull. The last one that you keep is `x + below`.",
    "The number that you name is cut off too, so name the one just beyond the last that you keep.",
]

MISTAKES = [
    (
        SOLUTION.replace("below + 1", "below").replace("above - 1", "above"),
        "The number that you name is cut off too. Go one further from the skull.",
    )
]
