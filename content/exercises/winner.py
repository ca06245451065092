from noughts import random_position

FORMAT = 2
FUNCTION = "winner"

TASK = {
    "en": 'Mend `winner(board)`, so that it returns `"X"` or `"O"` if that player has a line, and otherwise `None`. `marks_on(board, line)` gives what is on a line, such as `"OOX"`.',
    "zh-Hans": '改好 `winner(board)`：哪一方连成了一线，就返回那一方的 `"X"` 或 `"O"`，否则返回 `None`。`marks_on(board, line)` 给出一条线上的内容，比如 `"OOX"`。',
    "zh-Hant": '修正 `winner(board)`：有人連成一線，就傳回那一方的 `"X"` 或 `"O"`，否則傳回 `None`。`marks_on(board, line)` 會傳回一條線上的內容，例如 `"OOX"`。',
}

STARTER = """
from noughts import marks_on

LINES = ["123", "456", "789", "147",
         "258", "369", "159", "357"]

def winner(board):
    for line in LINES:
        marks = marks_on(board, line)
        first = marks[0]
        if marks == first * 3:
            return first
    return None
"""

SOLUTION = STARTER.replace("marks == first * 3", 'marks in ["XXX", "OOO"]')

CASES = [
    ("XXXOO----", "X"),
    ("---OO-XXX", "X"),
    ("XXO-O-O-X", "O"),
    ("X---O----", None),
    ("XOXXOOOXX", None),
]


def random_case(chance):
    # Most games are played to the end, so that each mark wins on each line.
    return random_position(chance, fewest=chance.choice([0, 9, 9]))[0]


HINTS = [
    {
        "en": '`first * 3` is `first` three times over, such as `"XXX"`. What is it for the top row of the board that fails?',
        "zh-Hans": '`first * 3` 就是把 `first` 重复三遍，比如 `"XXX"`。在出错的棋盘上，最上面一行算出来的是什么？',
        "zh-Hant": '`first * 3` 是把 `first` 重複三次，例如 `"XXX"`。在出錯的棋盤上，最上面的橫列算出來是什麼？',
    },
    {
        "en": 'Only `"XXX"` and `"OOO"` win. Make the `if` ask `marks == "XXX" or marks == "OOO"`.',
        "zh-Hans": '只有 `"XXX"` 和 `"OOO"` 才算赢。把 `if` 的条件改成 `marks == "XXX" or marks == "OOO"`。',
        "zh-Hant": '只有 `"XXX"` 和 `"OOO"` 才算贏。把 `if` 的條件改成 `marks == "XXX" or marks == "OOO"`。',
    },
]

MISTAKES = [
    (
        STARTER,
        {
            "en": "Three blanks are equal too, so they count as a line and end the search early.",
            "zh-Hans": "三个空格子也是相同的，于是被当成一条线，查找就提前结束了。",
            "zh-Hant": "三個空格也是相同的，於是被當成一條線，搜尋就提早結束了。",
        },
    ),
    (
        STARTER.replace("return first", 'return None if first == "-" else first'),
        {
            "en": "A blank line should be passed over. Returning there misses any real line after it.",
            "zh-Hans": "遇到全空的线应该跳过。在那里就返回，会漏掉后面真正连成的线。",
            "zh-Hant": "遇到全空的線應該跳過。在那裡就傳回，會漏掉後面真正連成的線。",
        },
    ),
    (
        STARTER.replace("first * 3", '"XXX" or "OOO"'),
        {
            "en": 'Each side of `or` must be a whole test: `marks == "XXX" or marks == "OOO"`.',
            "zh-Hans": '`or` 的两边都必须是完整的条件：`marks == "XXX" or marks == "OOO"`。',
            "zh-Hant": '`or` 的兩邊都必須是完整的條件：`marks == "XXX" or marks == "OOO"`。',
        },
    ),
]
