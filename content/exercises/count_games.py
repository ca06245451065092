from noughts import random_position

FORMAT = 2
FUNCTION = "count_games"
SECONDS = 90  # the lesson has the reader run it on the empty board

TASK = {
    "en": 'Write `count_games(board, mark)`: the number of ways that the game can end, with `mark` to move. `winner(board)` gives `"X"`, `"O"` or `None`, and `children(board, mark)` gives a list of boards.',
    "zh-Hans": '写出 `count_games(board, mark)`：轮到 `mark` 走，算出下到结束共有多少种下法。`winner(board)` 会给出 `"X"`、`"O"` 或 `None`，`children(board, mark)` 会给出由棋盘组成的列表。',
    "zh-Hant": '請寫出 `count_games(board, mark)`：輪到 `mark`，算出下到結束總共有幾種下法。`winner(board)` 會傳回 `"X"`、`"O"` 或 `None`，`children(board, mark)` 會傳回由棋盤組成的串列。',
}

STARTER = """
from noughts import children
from noughts import other, winner

def count_games(board, mark):
    pass

print(count_games("O-X-OOX-X", "X"))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if winner(board) is not None:
        return 1
    if "-" not in board:
        return 1
    total = 0
    turn = other(mark)
    for b in children(board, mark):
        total += count_games(b, turn)
    return total
""",
)

CASES = [
    ("XXXOO----", "O", 1),
    ("XOXXOOOXX", "O", 1),
    ("O-X-OOX-X", "X", 5),
    ("XO--O-OXX", "X", 6),
    ("X---O----", "X", 3_468),
]


def random_case(chance):
    return random_position(chance, fewest=4)


HINTS = [
    {
        "en": 'A game can end in two ways: someone has won, or `"-" not in board`. In both cases return 1.',
        "zh-Hans": '一局棋有两种结束方式：有人获胜，或者 `"-" not in board`。两种情况都返回 1。',
        "zh-Hant": '一局棋有兩種結束方式：有人獲勝，或是 `"-" not in board`。兩種情況都傳回 1。',
    },
    {
        "en": "Otherwise start a total at 0, and loop over `children(board, mark)`.",
        "zh-Hans": "否则，让总数从 0 开始，再用循环遍历 `children(board, mark)`。",
        "zh-Hant": "否則就讓總數從 0 開始，再用迴圈走過 `children(board, mark)`。",
    },
    {
        "en": "For each child, add `count_games(child, other(mark))`.",
        "zh-Hans": "对每个子节点，把 `count_games(child, other(mark))` 加到总数上。",
        "zh-Hant": "對每個子節點，把 `count_games(child, other(mark))` 加進總數。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("winner(board) is not None", "False"),
        {
            "en": "You play on after a win, so you count orders of squares and not games.",
            "zh-Hans": "有人获胜后你还在继续下，数的是格子的排列，而不是对局。",
            "zh-Hant": "有人獲勝後你還在繼續下，數的是格子的排列，而不是對局。",
        },
    ),
    (
        SOLUTION.replace('"-" not in board', "False"),
        {
            "en": "The draws are missing: a full board with no line is a game too.",
            "zh-Hans": "漏掉了平局：棋盘下满而没有连线，也是一局。",
            "zh-Hant": "漏掉了平手：棋盤下滿而沒有連線，也是一局。",
        },
    ),
    (
        SOLUTION.replace("other(mark)", "mark"),
        {
            "en": "One player makes every move. In each child it is the turn of `other(mark)`.",
            "zh-Hans": "每一手都是同一方在走。到了子节点，应该轮到 `other(mark)`。",
            "zh-Hant": "每一手都是同一方在下。到了子節點，應該輪到 `other(mark)`。",
        },
    ),
    (
        SOLUTION.replace(
            "        total += count_games(b, turn)",
            "        mark = other(mark)\n        total += count_games(b, mark)",
        ),
        {
            "en": "Every child has the same player to move. Do not change `mark` inside the loop.",
            "zh-Hans": "所有子节点都轮到同一方走。不要在循环里改动 `mark`。",
            "zh-Hant": "所有子節點都輪到同一方下。不要在迴圈裡更動 `mark`。",
        },
    ),
]
