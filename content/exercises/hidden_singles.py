from exercises._units import random_unit

FORMAT = 2
FUNCTION = "hidden_singles"

TASK = {
    "en": 'Finish `hidden_singles(unit)`. It returns a dict from each digit that has exactly one place to that place. For `["12", "12", "123"]` that is `{"3": 2}`. `places(unit, digit)` lists where a digit can go.',
    "zh-Hans": '补全 `hidden_singles(unit)`，返回一个字典：键是恰好只有一个位置的数字，值是那个位置。例如 `["12", "12", "123"]` 的结果是 `{"3": 2}`。`places(unit, digit)` 会列出一个数字能填的位置。',
    "zh-Hant": '請完成 `hidden_singles(unit)`，傳回一個字典：鍵是剛好只有一個位置的數字，值是那個位置。例如 `["12", "12", "123"]` 會得到 `{"3": 2}`。`places(unit, digit)` 會列出某個數字可以放的位置。',
}

STARTER = """
from plain_sudoku import places

def hidden_singles(unit):
    found = {}
    for digit in "123456789":
        pass
    return found
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        cells = places(unit, digit)
        if len(cells) == 1:
            found[digit] = cells[0]
""",
)

CASES = [
    (["12", "12", "123"], {"3": 2}),
    (["47", "479", "78", "48"], {"9": 1}),
    (["12", "23", "13"], {}),
]

random_case = random_unit

HINTS = [
    {
        "en": "Get the list of the digit's places. If its length is 1, store its only item under `found[digit]`.",
        "zh-Hans": "先得到这个数字的位置列表。如果长度是 1，就把其中唯一的一项存进 `found[digit]`。",
        "zh-Hant": "先取得這個數字的位置串列。如果長度是 1，就把裡面唯一的項目存進 `found[digit]`。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("len(cells) == 1", "cells and len(unit[cells[0]]) == 1"),
        {
            "en": "That looks for a cell with one digit, a naked single. Look for a digit with one cell.",
            "zh-Hans": "这是在找只剩一个数字的格子，也就是显性唯一数。要找的是只剩一个格子可放的数字。",
            "zh-Hant": "這是在找只剩一個數字的格子，也就是唯一餘數。要找的是只剩一個格子可放的數字。",
        },
    ),
    (
        SOLUTION.replace("len(cells) == 1", "cells"),
        {
            "en": "A digit with several places is not forced into the first of them.",
            "zh-Hans": "一个数字有好几个位置可放时，不一定放在第一个。",
            "zh-Hant": "一個數字有好幾個位置可放時，不一定放在第一個。",
        },
    ),
    (
        SOLUTION.replace("cells[0]", "cells"),
        {
            "en": "Store the place itself, and not a list that holds it.",
            "zh-Hans": "要存的是位置本身，不是装着它的列表。",
            "zh-Hant": "要存的是位置本身，不是裝著它的串列。",
        },
    ),
]
