from exercises._cuts import CUT_ON_A_TIE

FORMAT = 2
FUNCTION = "looked_at"

TASK = {
    "en": "`looked_at(tree)` lists the leaves that a search of two levels looks at. `sure` is the best that Max is sure of, and `low` is the lowest leaf so far in this branch. Add the cut.",
    "zh-Hans": "`looked_at(tree)` 列出两层的搜索看过的叶子。`sure` 是极大方稳拿的最好分数，`low` 是当前分支里目前最小的叶子。请加上剪枝。",
    "zh-Hant": "`looked_at(tree)` 會列出兩層的搜尋看過哪些葉子。`sure` 是極大方穩拿的最好分數，`low` 是這個分支裡目前最低的葉子。請加上剪枝。",
}

STARTER = """
from math import inf

def looked_at(tree):
    seen = []
    sure = -inf
    for branch in tree:
        low = inf
        for leaf in branch:
            seen.append(leaf)
            low = min(low, leaf)
        sure = max(sure, low)
    return seen
"""

SOLUTION = STARTER.replace(
    "leaf)\n        sure", "leaf)\n            if low <= sure:\n                break\n        sure"
)

CASES = [
    ([[3, 12, 8], [2, 4, 6], [14, 5, 2]], [3, 12, 8, 2, 14, 5, 2]),
    ([[5, 7], [5, 9]], [5, 7, 5]),
    ([[1, 2], [3, 4]], [1, 2, 3, 4]),
]


def random_case(chance):
    return [
        chance.choices(range(-4, 6), k=chance.randint(1, 4)) for _ in range(chance.randint(2, 5))
    ]


HINTS = [
    {
        "en": "At the end of the inner loop, `break` if `low` is no better for Max than `sure`.",
        "zh-Hans": "在内层循环的末尾，如果对极大方来说 `low` 不比 `sure` 好，就 `break`。",
        "zh-Hant": "在內層迴圈的最後，如果對極大方來說 `low` 沒有比 `sure` 好，就 `break`。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("<=", "<"),
        CUT_ON_A_TIE,
    )
]
