FORMAT = 2
FUNCTION = "chunks"

TASK = "Write `chunks(items, size)`, which cuts a list into lists of that size. So `chunks([1, 2, 3, 4, 5, 6], 3)` is `[[1, 2, 3], [4, 5, 6]]`. The size always divides the length."

STARTER = """
def chunks(items, size):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    end = len(items)
    for at in range(0, end, size):
        piece = items[at:at + size]
        found.append(piece)
    return found
""",
)

CASES = [
    ([1, 2, 3, 4, 5, 6], 3, [[1, 2, 3], [4, 5, 6]]),
    ([1, 2, 3, 4, 5, 6], 2, [[1, 2], [3, 4], [5, 6]]),
    ([], 9, []),
]


def random_case(chance):
    size = chance.randint(1, 9)
    return chance.choices(range(1, 10), k=size * chance.randint(1, 4)), size


HINTS = [
    "Loop over the starts, `range(0, len(items), size)`. The piece that starts at `at` is `items[at:at + size]`."
]

MISTAKES = [
    (
        SOLUTION.replace("at:at + size", "at:size"),
        "A slice ends at an index, not after a length. Each should end at its start plus `size`.",
    )
]
