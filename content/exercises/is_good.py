FORMAT = 2
FUNCTION = "is_good"

TASK = {
    "en": "Write `is_good(unit)`. It returns `True` if this list of nine digits holds each of 1 to 9 once, and otherwise `False`.",
    "zh-Hans": "编写 `is_good(unit)`。参数是九个数字组成的列表，如果 1 到 9 在其中各出现一次，就返回 `True`，否则返回 `False`。",
    "zh-Hant": "請寫出 `is_good(unit)`。引數是九個數字的串列，如果裡面 1 到 9 各出現一次，就傳回 `True`，否則傳回 `False`。",
}

STARTER = """
DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]

def is_good(unit):
    pass
"""

SOLUTION = STARTER.replace("pass", "return sorted(unit) == DIGITS")

CASES = [
    ([7, 2, 9, 4, 1, 3, 8, 6, 5], True),
    ([7, 2, 9, 4, 1, 3, 8, 5, 5], False),
    ([5] * 9, False),
    ([1, 2, 4, 4, 4, 5, 7, 9, 9], False),  # with the right sum and product
]


def random_case(chance):
    unit = chance.sample(range(1, 10), 9)
    if chance.random() < 0.6:
        unit[chance.randrange(9)] = chance.randint(1, 9)
    return unit


HINTS = [
    {
        "en": "`==` compares two whole lists. Compare the sorted unit with `DIGITS`.",
        "zh-Hans": "`==` 可以比较两个完整的列表。把排好序的单元和 `DIGITS` 比一比。",
        "zh-Hant": "`==` 可以比較兩個完整的串列。把排序過的單元拿來和 `DIGITS` 比較。",
    }
]

MISTAKES = [
    (
        STARTER.replace("pass", "return sum(unit) == 45"),
        {
            "en": "A good unit adds up to 45, but so do nine 5s.",
            "zh-Hans": "正确的单元加起来是 45，可九个 5 加起来也是 45。",
            "zh-Hant": "正確的單元總和是 45，但九個 5 的總和也是 45。",
        },
    )
]
