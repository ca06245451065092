FORMAT = 2
FUNCTION = "grundy"

TASK = {
    "en": "Write `grundy(takes, last)`. It lists the Grundy values of the heaps from 0 to `last`. A move takes one of the numbers in the list `takes`, if the heap has that many. `mex(numbers)` is the function that you wrote.",
    "zh-Hans": "编写 `grundy(takes, last)`。它返回一个列表，依次是 0 颗到 `last` 颗的堆的 SG 值。每次可以拿的颗数都在列表 `takes` 里，但不能超过这一堆现有的颗数。`mex(numbers)` 就是你写过的那个函数。",
    "zh-Hant": "寫出 `grundy(takes, last)`，列出 0 到 `last` 顆各堆的 SG 值。每次能拿的顆數寫在串列 `takes` 裡，但那一堆要有這麼多顆才能拿。`mex(numbers)` 就是你寫過的那個函式。",
}

STARTER = """
from heap_games import mex

def grundy(takes, last):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    values = []
    for heap in range(last + 1):
        reach = []
        for take in takes:
            if take <= heap:
                v = values[heap - take]
                reach.append(v)
        values.append(mex(reach))
    return values
""",
)

CASES = [
    ([1], 3, [0, 1, 0, 1]),
    ([1, 2], 5, [0, 1, 2, 0, 1, 2]),
    ([1, 3, 4], 7, [0, 1, 0, 1, 2, 3, 2, 0]),
    ([2], 0, [0]),
    (list(range(1, 12)), 11, list(range(12))),
    ([1, 2], 17, [0, 1, 2] * 6),
]


def random_case(chance):
    return sorted(chance.sample(range(1, 9), chance.randint(1, 6))), chance.randint(0, 11)


HINTS = [
    {
        "en": "Start with an empty list of values, and loop over the heaps with `range(last + 1)`.",
        "zh-Hans": "先建一个空列表来存 SG 值，再用 `range(last + 1)` 遍历各堆。",
        "zh-Hant": "先準備一個空串列來存 SG 值，再用 `range(last + 1)` 走過每一堆。",
    },
    {
        "en": "For each heap, make a new list `reach`. For each possible move, append `values[heap - take]` to it.",
        "zh-Hans": "对每一堆，新建一个列表 `reach`。每有一种可走的着法，就把 `values[heap - take]` 添加进去。",
        "zh-Hant": "每一堆都建立一個新的串列 `reach`。每有一種可走的棋步，就把 `values[heap - take]` 加進去。",
    },
    {
        "en": "Then append `mex(reach)` to the values.",
        "zh-Hans": "然后把 `mex(reach)` 添加到存 SG 值的列表里。",
        "zh-Hant": "接著把 `mex(reach)` 加進存 SG 值的串列。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("values[heap - take]", "heap - take"),
        {
            "en": "That is the mex of the heaps in reach. You need the mex of their values.",
            "zh-Hans": "你求的是能走到的各堆颗数的 mex，应该求它们的 SG 值的 mex。",
            "zh-Hant": "你算的是走得到的各堆顆數的 mex，該算的是它們的 SG 值的 mex。",
        },
    ),
    (
        SOLUTION.replace("mex(reach)", "int(0 in reach)"),
        {
            "en": "That tells wins from losses, but adding heaps needs the full values.",
            "zh-Hans": "这只分出了胜负，而把几堆合起来算需要完整的 SG 值。",
            "zh-Hant": "這只分出了勝負，而把幾堆合起來算需要完整的 SG 值。",
        },
    ),
]
