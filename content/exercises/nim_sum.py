FORMAT = 2
FUNCTION = "nim_sum"

TASK = {
    "en": "Write `nim_sum(heaps)`, the nim-sum of a list of heaps.",
    "zh-Hans": "编写 `nim_sum(heaps)`，求列表里各堆的异或和。",
    "zh-Hant": "寫出 `nim_sum(heaps)`，算出串列裡各堆的尼姆和。",
}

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


HINTS = [
    {
        "en": "Write the loop that adds up a list, and then put `^` in place of `+`.",
        "zh-Hans": "先写出给列表求和的循环，再把 `+` 换成 `^`。",
        "zh-Hant": "先寫出把串列加總的迴圈，再把 `+` 換成 `^`。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("^", "+"),
        {
            "en": "That is the ordinary sum. The nim-sum uses `^`.",
            "zh-Hans": "这是普通的和。异或和要用 `^`。",
            "zh-Hant": "這是一般的總和。尼姆和要用 `^`。",
        },
    )
]
