FORMAT = 2
FUNCTION = "winning_moves"

TASK = {
    "en": "Write `winning_moves(heaps)`. It lists every winning move as `[index, take]`: the heap's index, from 0, and how many counters to take. For `[9, 12, 3]` that is `[[1, 2]]`. List them from the first heap to the last. For a balanced position, return `[]`. `nim_sum(heaps)` is the function that you wrote.",
    "zh-Hans": "编写 `winning_moves(heaps)`，列出所有制胜的着法。每种着法写成 `[index, take]`：那一堆的下标（从 0 开始），以及要拿走的颗数。例如 `[9, 12, 3]` 的结果是 `[[1, 2]]`。请按从第一堆到最后一堆的顺序排列。如果局面是平衡的，就返回 `[]`。`nim_sum(heaps)` 就是你写过的那个函数。",
    "zh-Hant": "寫出 `winning_moves(heaps)`，列出所有致勝的棋步。每個棋步寫成 `[index, take]`：那一堆的索引（從 0 開始），以及要拿幾顆。例如 `[9, 12, 3]` 的結果是 `[[1, 2]]`。請從第一堆依序列到最後一堆。如果局面是平衡的，就傳回 `[]`。`nim_sum(heaps)` 就是你寫過的那個函式。",
}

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
    {
        "en": "Work out the nim-sum once. Then loop over the indexes, with `range(len(heaps))`.",
        "zh-Hans": "异或和只需算一次。然后用 `range(len(heaps))` 遍历各个下标。",
        "zh-Hant": "尼姆和算一次就好。接著用 `range(len(heaps))` 走過每個索引。",
    },
    {
        "en": "`heaps[i] ^ total` is what must be left. If it is smaller than the heap, the difference is what you take.",
        "zh-Hans": "`heaps[i] ^ total` 是应该剩下的颗数。如果它比这一堆小，两者的差就是要拿走的颗数。",
        "zh-Hant": "`heaps[i] ^ total` 是該留下的顆數。如果它比這一堆小，兩者的差就是要拿的顆數。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("[i, take]", "[i, left]"),
        {
            "en": "That is how many are left. Give how many are taken.",
            "zh-Hans": "这是剩下的颗数。请给出拿走的颗数。",
            "zh-Hant": "這是留下的顆數。請改成拿走的顆數。",
        },
    ),
    (
        SOLUTION.replace("left < heaps", "left <= heaps"),
        {
            "en": "A move must take at least one counter.",
            "zh-Hans": "每一手至少要拿一颗。",
            "zh-Hant": "每一手至少要拿一顆。",
        },
    ),
    (
        SOLUTION.replace("take = heaps[i] - left", "take = heaps[i] - heaps[i] ^ total"),
        {
            "en": "Python does `-` before `^`. Write `heap - (heap ^ total)`.",
            "zh-Hans": "Python 先算 `-`，再算 `^`。请写成 `heap - (heap ^ total)`。",
            "zh-Hant": "Python 會先算 `-` 再算 `^`。請寫成 `heap - (heap ^ total)`。",
        },
    ),
]
