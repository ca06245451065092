FORMAT = 2
FUNCTION = "table"

TASK = {
    "en": 'Finish `table(takes, last)`. It lists `"P"` or `"N"` for each heap from 0 to `last`. A move takes one of the numbers in the list `takes`, if the heap has that many. Whoever cannot move loses. So `table([1, 2], 3)` is `["P", "N", "N", "P"]`.',
    "zh-Hans": '补全 `table(takes, last)`。它返回一个列表，给 0 颗到 `last` 颗的每一堆标上 `"P"` 或 `"N"`。每次可以拿的颗数都在列表 `takes` 里，但不能超过这一堆现有的颗数。谁没法拿谁就输。例如 `table([1, 2], 3)` 是 `["P", "N", "N", "P"]`。',
    "zh-Hant": '完成 `table(takes, last)`。它傳回一個串列，替 0 到 `last` 顆的每一堆標上 `"P"` 或 `"N"`。每次能拿的顆數寫在串列 `takes` 裡，但那一堆要有這麼多顆才能拿。誰不能拿誰就輸。例如 `table([1, 2], 3)` 是 `["P", "N", "N", "P"]`。',
}

STARTER = """
def table(takes, last):
    labels = []
    for heap in range(last + 1):
        pass
    return labels
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        label = "P"
        for take in takes:
            left = heap - take
            if left >= 0:
                if labels[left] == "P":
                    label = "N"
        labels.append(label)
""",
)

CASES = [
    ([1, 2], 4, list("PNNPN")),
    ([2, 3], 7, list("PPNNNPPN")),
    ([1], 0, ["P"]),
    ([3, 1], 5, list("PNPNPN")),
]


def random_case(chance):
    return sorted(chance.sample(range(1, 8), chance.randint(1, 4))), chance.randint(0, 14)


HINTS = [
    {
        "en": 'Start with `label = "P"`, loop over `takes`, and append the label after that loop.',
        "zh-Hans": '先写 `label = "P"`，再用循环遍历 `takes`，等这个循环结束后，把标记添加到列表里。',
        "zh-Hant": '先寫 `label = "P"`，再用迴圈走過 `takes`，等這個迴圈結束，才把標記加進串列。',
    },
    {
        "en": 'A move is possible if `heap - take` is at least 0. If the label there is `"P"`, set `label = "N"`.',
        "zh-Hans": '`heap - take` 不小于 0，就可以这样拿。如果那里的标记是 `"P"`，就令 `label = "N"`。',
        "zh-Hant": '`heap - take` 至少是 0，才可以這樣拿。如果那裡的標記是 `"P"`，就設定 `label = "N"`。',
    },
]

MISTAKES = [
    (
        SOLUTION.replace(
            'label = "N"\n', 'label = "N"\n                else:\n                    label = "P"\n'
        ),
        {
            "en": "A later move changes the label back. One move to P is enough, whatever the others do.",
            "zh-Hans": "后面的着法又把标记改回去了。只要有一种着法能走到 P 就够了，其他着法怎样都没关系。",
            "zh-Hant": "後面的棋步又把標記改回去了。只要有一種棋步能走到 P 就夠了，不必管其他的棋步。",
        },
    ),
    (
        SOLUTION.replace("left >= 0", "left > 0"),
        {
            "en": "A move may take the whole heap, and leave 0.",
            "zh-Hans": "也可以把整堆一次拿光，剩下 0 颗。",
            "zh-Hant": "也可以一次拿走整堆，留下 0 顆。",
        },
    ),
]
