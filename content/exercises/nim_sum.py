FORMAT = 2
FUNCTION = "nim_sum"

TASK = "Write `nim_sum(heaps)`, the nim-sum of a list of heaps."

STARTER = """
def nim_sum(heaps):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    total = 0
    for heap in heaps:
        total = total ^ heap
    return total
""",
)

CASES = [([3, 4, 5], 2), ([1, 4, 5], 0), ([7], 7), ([3, 5, 7, 8], 9)]


def random_case(chance):
    return chance.choices(range(32), k=chance.randint(1, 6))


HINTS = ["Write the loop that adds up a list, and then put `^` in place of `+`."]

MISTAKES = [(SOLUTION.replace("^", "+"), "That is the ordinary sum. The nim-sum uses `^`.")]
