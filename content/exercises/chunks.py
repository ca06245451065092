FORMAT = 2
FUNCTION = "chunks"

TASK = {
    "en": "Write `chunks(items, size)`, which cuts a list into lists of that size. So `chunks([1, 2, 3, 4, 5, 6], 3)` is `[[1, 2, 3], [4, 5, 6]]`. The size always divides the length.",
    "zh-Hans": "编写 `chunks(items, size)`，把一个列表切成若干个指定长度的小列表。例如 `chunks([1, 2, 3, 4, 5, 6], 3)` 的结果是 `[[1, 2, 3], [4, 5, 6]]`。列表总能正好切完，不会有剩余。",
    "zh-Hant": "請寫出 `chunks(items, size)`，把一個串列切成幾個指定長度的小串列。例如 `chunks([1, 2, 3, 4, 5, 6], 3)` 會得到 `[[1, 2, 3], [4, 5, 6]]`。串列一定剛好切得完，不會有剩。",
}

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
    {
        "en": "Loop over the starts, `range(0, len(items), size)`. The piece that starts at `at` is `items[at:at + size]`.",
        "zh-Hans": "用 `range(0, len(items), size)` 遍历各段的起点。从 `at` 开始的那一段是 `items[at:at + size]`。",
        "zh-Hant": "用迴圈走過每一段的起點，也就是 `range(0, len(items), size)`。從 `at` 開始的那一段是 `items[at:at + size]`。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("at:at + size", "at:size"),
        {
            "en": "A slice ends at an index, not after a length. Each should end at its start plus `size`.",
            "zh-Hans": "切片的终点是下标，不是长度。每一段的终点应该是它的起点加上 `size`。",
            "zh-Hant": "切片的終點要寫索引，不是長度。每一段的終點，應該是它的起點加上 `size`。",
        },
    )
]
