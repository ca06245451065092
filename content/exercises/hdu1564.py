FORMAT = 2
JUDGE = "hdu1564"

TASK = "This program reads numbers until it meets 0. Make it print the right winner for each: `8600` for the first player, or `ailyanlu` for the second."

STARTER = """
n = int(input())
while n != 0:
    print("ailyanlu")
    n = int(input())
"""

SOLUTION = STARTER.replace(
    '    print("ailyanlu")',
    '    if n % 2 == 0:\n        print("8600")\n    else:\n        print("ailyanlu")',
)

CASES = [
    ("1\n2\n3\n0\n", "ailyanlu\n8600\nailyanlu"),
    ("10000\n0\n", "8600"),
    ("".join(f"{n}\n" for n in range(1, 101)) + "0\n", "ailyanlu\n8600\n" * 50),
]


def random_case(chance):
    sizes = [chance.randint(1, 10 ** chance.randint(1, 4)) for _ in range(chance.randint(1, 15))]
    return "".join(f"{n}\n" for n in [*sizes, 0])


HINTS = ["For which n can dominoes cover the whole board? A number is even if `n % 2 == 0`."]

MISTAKES = [
    (
        STARTER,
        "The second player would win these small boards if the start did not count as visited. It does.",
    ),
    (SOLUTION.replace("== 0:", "== 1:"), "The names are swapped: `8600` is the first player."),
]
