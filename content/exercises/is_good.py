FORMAT = 2
FUNCTION = "is_good"

TASK = "Write `is_good(unit)`. It returns `True` if this list of nine digits holds each of 1 to 9 once, and otherwise `False`."

STARTER = """
DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]

def is_good(unit):
    pass
"""

SOLUTION = STARTER.replace("pass", "return sorted(unit) == DIGITS")

CASES = [
    ([7, 2, 9, 4, 1, 3, 8, 6, 5], True),
    ([7, 2, 9, 4, 1, 3, 8, 5, 5], False),
    ([5] * 9, False),
    ([1, 2, 4, 4, 4, 5, 7, 9, 9], False),  # with the right sum and product
]


def random_case(chance):
    unit = chance.sample(range(1, 10), 9)
    if chance.random() < 0.6:
        unit[chance.randrange(9)] = chance.randint(1, 9)
    return unit


HINTS = ["`==` compares two whole lists. Compare the sorted unit with `DIGITS`."]

MISTAKES = [
    (
        STARTER.replace("pass", "return sum(unit) == 45"),
        "A good unit adds up to 45, but so do nine 5s.",
    )
]
