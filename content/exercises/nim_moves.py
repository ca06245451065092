FORMAT = 2
FUNCTION = "winning_moves"

TASK = "Write `winning_moves(heaps)`. It lists every winning move as `[index, take]`: the heap's index, from 0, and how many counters to take. For `[9, 12, 3]` that is `[[1, 2]]`. List them from the first heap to the last. For a balanced position, return `[]`. `nim_sum(heaps)` is the function that you wrote."

STARTER = """
from heap_games import nim_sum

def winning_moves(heaps):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    total = nim_sum(heaps)
    found = []
    for i in range(len(heaps)):
        left = heaps[i] ^ total
        if left < heaps[i]:
            take = heaps[i] - left
            found.append([i, take])
    return found
""",
)

CASES = [
    ([9, 12, 3], [[1, 2]]),
    ([3, 4, 5], [[0, 2]]),
    ([1, 4, 5], []),
    ([1, 1, 1], [[0, 1], [1, 1], [2, 1]]),
    ([3, 5, 7, 8], [[3, 7]]),
]


def random_case(chance):
    return chance.choices(range(16), k=chance.randint(1, 5))


HINTS = [
    "Work out the nim-sum once. Then loop over the indexes, with `range(len(heaps))`.",
    "`heaps[i] ^ total` is what must be left. If it is smaller than the heap, the difference is what you take.",
]

MISTAKES = [
    (
        SOLUTION.replace("[i, take]", "[i, left]"),
        "That is how many are left. Give how many are taken.",
    ),
    (SOLUTION.replace("left < heaps", "left <= heaps"), "A move must take at least one counter."),
    (
        SOLUTION.replace("take = heaps[i] - left", "take = heaps[i] - heaps[i] ^ total"),
        "Python does `-` before `^`. Write `heap - (heap ^ total)`.",
    ),
]
