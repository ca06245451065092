from noughts import random_position

FORMAT = 2
FUNCTION = "result"

TASK = {
    "en": 'Write `result(board)`. It returns `"X wins"`, `"O wins"` or `"Draw"`, or `None` if the game goes on. `winner(board)` gives `"X"`, `"O"` or `None`.',
    "zh-Hans": '编写 `result(board)`。它返回 `"X wins"`、`"O wins"` 或 `"Draw"`，还没下完就返回 `None`。`winner(board)` 给出 `"X"`、`"O"` 或 `None`。',
    "zh-Hant": '寫出 `result(board)`。它要傳回 `"X wins"`、`"O wins"` 或 `"Draw"`，還沒下完則傳回 `None`。`winner(board)` 會傳回 `"X"`、`"O"` 或 `None`。',
}

STARTER = """
from noughts import winner

def result(board):
    pass
"""

WON = '    mark = winner(board)\n    if mark is not None:\n        return mark + " wins"\n'
FULL = '    if "-" not in board:\n        return "Draw"\n'
SOLUTION = STARTER.replace("    pass", WON + FULL + "    return None")

CASES = [
    ("XXXOO----", "X wins"),
    ("XXO-O-O-X", "O wins"),
    ("XOXXOOOXX", "Draw"),
    ("XOXOXXOOX", "X wins"),
    ("X---O----", None),
]


def random_case(chance):
    return random_position(chance, fewest=chance.choice([0, 8, 9]))[0]


HINTS = [
    {
        "en": 'Keep the winner in a variable, `mark`. If it is not `None`, return `mark + " wins"`.',
        "zh-Hans": '把胜者存进变量 `mark`。如果它不是 `None`，就返回 `mark + " wins"`。',
        "zh-Hant": '把贏家存在變數 `mark` 裡。如果它不是 `None`，就傳回 `mark + " wins"`。',
    },
    {
        "en": 'The board is full if `"-" not in board`.',
        "zh-Hans": '如果 `"-" not in board`，棋盘就下满了。',
        "zh-Hant": '如果 `"-" not in board`，就表示棋盤下滿了。',
    },
]

MISTAKES = [
    (
        STARTER.replace("    pass", FULL + WON),
        {
            "en": "The ninth move can win. Look for a winner before you ask whether the board is full.",
            "zh-Hans": "第九步也可能获胜。先找胜者，再看棋盘是否下满。",
            "zh-Hant": "第九步也有可能贏。請先找贏家，再看棋盤下滿了沒有。",
        },
    ),
    (
        STARTER.replace("    pass", WON + '    return "Draw"'),
        {
            "en": "A game with no winner is a draw only when the board is full.",
            "zh-Hans": "没有胜者的对局，要等棋盘下满了才算平局。",
            "zh-Hant": "沒有贏家的棋局，要等棋盤下滿才算平手。",
        },
    ),
]
