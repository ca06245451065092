from noughts import random_position

FORMAT = 2
FUNCTION = "is_legal"

TASK = {
    "en": "Write `is_legal(board, typed)`. It returns `True` if the text `typed` is exactly the number of a free square, and `False` for anything else. `free_squares(board)` gives a list of numbers, such as `[2, 7]`.",
    "zh-Hans": "编写 `is_legal(board, typed)`。如果文本 `typed` 恰好是某个空格子的编号，就返回 `True`，其他情况一律返回 `False`。`free_squares(board)` 给出一个整数列表，比如 `[2, 7]`。",
    "zh-Hant": "寫出 `is_legal(board, typed)`。如果 `typed` 這段文字正好是某個空格的編號，就傳回 `True`，其他一律傳回 `False`。`free_squares(board)` 會傳回一個數字的串列，例如 `[2, 7]`。",
}

STARTER = """
from noughts import free_squares

def is_legal(board, typed):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    for square in free_squares(board):
        if typed == str(square):
            return True
    return False
""",
)

CASES = [
    ("X---O----", "2", True),
    ("X---O----", "9", True),
    ("X---O----", "5", False),
    *(("X---O----", typed, False) for typed in ["0", "10", "23", "-1", "five", "", " ", ",", "["]),
]


def random_case(chance):
    return random_position(chance)[0], str(chance.randint(0, 11))


HINTS = [
    {
        "en": "Loop over `free_squares(board)`, and compare `typed` with `str(square)`.",
        "zh-Hans": "用循环遍历 `free_squares(board)`，拿 `typed` 和 `str(square)` 比较。",
        "zh-Hant": "用迴圈走過 `free_squares(board)`，比較 `typed` 和 `str(square)`。",
    },
    {
        "en": "One match is enough to return `True`. Return `False` only after the loop, when every square has been tried.",
        "zh-Hans": "只要有一个对得上，就可以返回 `True`。要等循环结束、所有格子都试过了，才返回 `False`。",
        "zh-Hant": "只要有一個相符，就可以傳回 `True`。要等迴圈結束、每一格都試過了，才傳回 `False`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("str(square)", "square"),
        {
            "en": 'The text `"2"` is not equal to the number `2`. Compare with `str(square)`.',
            "zh-Hans": '文本 `"2"` 不等于数 `2`。请和 `str(square)` 比较。',
            "zh-Hant": '文字 `"2"` 不等於數字 `2`。請跟 `str(square)` 比較。',
        },
    ),
    (
        SOLUTION.replace("    return False", "        return False"),
        {
            "en": "This gives up after the first free square. Return `False` only after the loop.",
            "zh-Hans": "这样只试了第一个空格子就放弃了。要等循环结束才返回 `False`。",
            "zh-Hant": "這樣只試了第一個空格就放棄了。要等迴圈結束才傳回 `False`。",
        },
    ),
    (
        SOLUTION.replace("typed == str(square)", "int(typed) == square"),
        {
            "en": "`int` fails on text that is no number. Turn the square into text instead.",
            "zh-Hans": "文本不是数的时候，`int` 会出错。请反过来，把格子的编号转成文本。",
            "zh-Hant": "遇到不是數字的文字，`int` 會出錯。請反過來，把格子的編號轉成文字。",
        },
    ),
]
