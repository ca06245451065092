FORMAT = 2
FUNCTION = "margin"

TASK = "Write `margin(chains)`. The list gives the chains' lengths, each 3 or more, in the order that they will be opened. Return the best margin for the player for whom the first is opened. With no chains, it is 0."

STARTER = """
def margin(chains):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if len(chains) == 0:
        return 0
    n = chains[0]
    rest = margin(chains[1:])
    return max(n - rest, n - 4 + rest)
""",
)

CASES = [([], 0), ([5], 5), ([3, 3], 2), ([3, 6], 5), ([3, 3, 3], 1), ([3, 3, 3, 3], 2)]


def random_case(chance):
    return sorted(chance.choices([3, 3, 3, 3, 4, 5, 8], k=chance.randint(1, 7)))


HINTS = [
    "After the base case, set `n = chains[0]` and `rest = margin(chains[1:])`.",
    "The two choices give `n - rest` and `n - 4 + rest`. Return the larger.",
]

MISTAKES = [
    (
        SOLUTION.replace("max(n - rest, n - 4 + rest)", "n - rest"),
        "That always takes the whole chain. Leaving two is often better.",
    ),
    (
        SOLUTION.replace("n - 4", "n - 2"),
        "The two boxes that you leave count against you, so they cost 4 from the margin.",
    ),
]
