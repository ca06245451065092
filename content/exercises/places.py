from exercises._units import random_unit

FORMAT = 2
FUNCTION = "places"

TASK = {
    "en": 'Write `places(unit, digit)`. It lists the indexes of the cells that have this candidate, lowest first. The digit is text, and `"8" in "78"` is `True`.',
    "zh-Hans": '编写 `places(unit, digit)`：找出含有这个候选数的格子，从小到大列出它们的下标。这里的数字是字符串，而 `"8" in "78"` 的结果是 `True`。',
    "zh-Hant": '請寫出 `places(unit, digit)`：找出有這個候選數的格子，由小到大列出它們的索引。這裡的數字是字串，而 `"8" in "78"` 會得到 `True`。',
}

STARTER = """
def places(unit, digit):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in range(len(unit)):
        if digit in unit[n]:
            found.append(n)
    return found
""",
)

ROW = ["47", "479", "78", "48"]
CASES = [(ROW, "8", [2, 3]), (ROW, "9", [1]), (ROW, "1", []), (["12", "12"], "1", [0, 1])]


def random_case(chance):
    return random_unit(chance), chance.choice("123456789")


HINTS = [
    {
        "en": "You need the indexes, so loop over `range(len(unit))`. Keep `n` if the digit is in `unit[n]`.",
        "zh-Hans": "要的是下标，所以遍历 `range(len(unit))`。如果这个数字在 `unit[n]` 里，就留下 `n`。",
        "zh-Hant": "你需要的是索引，所以用迴圈走過 `range(len(unit))`。如果這個數字在 `unit[n]` 裡，就留下 `n`。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("append(n)", "append(unit.index(unit[n]))"),
        {
            "en": "`index` always finds the first of two equal cells. Count the indexes yourself, with `range`.",
            "zh-Hans": "两个格子相同时，`index` 总是找到前一个。请用 `range` 自己数下标。",
            "zh-Hant": "兩格一模一樣時，`index` 永遠只會找到前面那一格。請用 `range` 自己數索引。",
        },
    )
]
