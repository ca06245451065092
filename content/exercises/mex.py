FORMAT = 2
FUNCTION = "mex"

TASK = {
    "en": "Write `mex(numbers)`: the first of 0, 1, 2, … that is not in the list.",
    "zh-Hans": "编写 `mex(numbers)`：求 0、1、2……中第一个不在列表里的数。",
    "zh-Hant": "寫出 `mex(numbers)`：找出 0、1、2……當中，第一個不在串列裡的數。",
}

STARTER = """
def mex(numbers):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    n = 0
    while n in numbers:
        n += 1
    return n
""",
)

CASES = [
    ([0, 1, 2], 3),
    ([0, 1, 3], 2),
    ([1, 2], 0),
    ([], 0),
    ([2, 0, 0, 1], 3),
    (list(range(25)), 25),
]


def random_case(chance):
    return chance.choices(range(6), k=chance.randint(0, 10))


HINTS = [
    {
        "en": "Start at 0, and count up while the number is in the list.",
        "zh-Hans": "从 0 开始，只要这个数在列表里就加一。",
        "zh-Hant": "從 0 開始，只要這個數在串列裡就加一。",
    }
]

MISTAKES = [
    (
        STARTER.replace("pass", "return max(numbers, default=-1) + 1"),
        {
            "en": "The mex is the first gap, not one more than the largest. The mex of 1 and 2 is 0.",
            "zh-Hans": "mex 是第一个空缺，而不是最大值加一。1 和 2 的 mex 是 0。",
            "zh-Hant": "mex 是第一個空缺，而不是最大值加一。1 和 2 的 mex 是 0。",
        },
    ),
    (
        STARTER.replace(
            "pass", "return next((n for n in range(len(numbers)) if n not in numbers), None)"
        ),
        {
            "en": "The mex can be as big as the list is long. For `[0, 1, 2]` it is 3.",
            "zh-Hans": "mex 可以和列表的长度一样大：`[0, 1, 2]` 的 mex 是 3。",
            "zh-Hant": "mex 可以和串列的長度一樣大：`[0, 1, 2]` 的 mex 是 3。",
        },
    ),
]
