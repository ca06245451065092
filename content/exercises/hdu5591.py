FORMAT = 2
JUDGE = "hdu5591"

TASK = "This program reads the number of cases, and then each `n`. Make it print how many values of x let the second player win."

STARTER = """
cases = int(input())
for case in range(cases):
    n = int(input())
    print(0)
"""

SOLUTION = STARTER.replace("print(0)", "print(n % 2)")

CASES = [
    ("3\n1\n2\n3\n", "1\n0\n1"),
    ("2\n9999999\n10000000\n", "1\n0"),
    ("100\n" + "".join(f"{n}\n" for n in range(1, 101)), "1\n0\n" * 50),
]


def random_case(chance):
    sizes = [chance.randint(1, 10 ** chance.randint(1, 7)) for _ in range(chance.randint(1, 15))]
    return "".join(f"{n}\n" for n in [len(sizes), *sizes])


HINTS = [
    "The second player wins only when x is the middle number. How many middles has 1 to 7? And 1 to 8?"
]

MISTAKES = [
    (
        STARTER.replace("print(0)", "print(n if n % 2 else 0)"),
        "For an odd n the second player does not win for every x, but only for one.",
    )
]
