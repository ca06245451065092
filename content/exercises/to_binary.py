FORMAT = 2
FUNCTION = "binary"

TASK = 'Finish `binary(n)`, for a number from 0 to 15. It returns four binary digits as a string, so `binary(6)` is `"0110"`. Do what the table did for 13.'

STARTER = """
def binary(n):
    digits = ""
    for bundle in [8, 4, 2, 1]:
        pass
    return digits
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        if bundle <= n:
            digits += "1"
            n -= bundle
        else:
            digits += "0"
""",
)

CASES = [(n, f"{n:04b}") for n in (13, 6, 0, 8, 15)]


def random_case(chance):
    return chance.randrange(16)


HINTS = [
    'If the bundle fits in `n`, add `"1"` to the digits and take the bundle from `n`. Otherwise add `"0"`.'
]

MISTAKES = [
    (
        SOLUTION.replace("n -= bundle", "pass"),
        "When a bundle fits, take it away, and go on with what is left over.",
    ),
    (SOLUTION.replace("<=", "<"), "A bundle also fits when it is exactly what is left."),
]
