from noughts import random_position

FORMAT = 2
FUNCTION = "minimax"
SECONDS = 90  # the lesson has the reader run it on the empty board

TASK = {
    "en": "Write `minimax(board, mark)`, the value of the board with `mark` to move. `is_over(board)` says whether the game has ended, and `score(board)` then gives 1, 0 or −1. `children(board, mark)` lists the boards that one move can make.",
    "zh-Hans": "编写 `minimax(board, mark)`，返回轮到 `mark` 走时这个棋盘的值。`is_over(board)` 判断对局是否已经结束；结束了，`score(board)` 就给出 1、0 或 −1。`children(board, mark)` 会列出走一手能得到的所有棋盘。",
    "zh-Hant": "請寫出 `minimax(board, mark)`，傳回輪到 `mark` 時這個棋盤的值。`is_over(board)` 會判斷對局是否已經結束；結束了，`score(board)` 就會給出 1、0 或 −1。`children(board, mark)` 會列出下一手之後可能出現的所有棋盤。",
}

STARTER = """
from noughts import children, other
from noughts import is_over, score

def minimax(board, mark):
    pass

print(minimax("XO--O-OXX", "X"))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = minimax(b, other(mark))
        found.append(v)
    if mark == "X":
        return max(found)
    return min(found)
""",
)

CASES = [
    ("XXXOO----", "O", 1),
    ("XX-OO----", "X", 1),
    ("XX-OO---X", "O", -1),
    ("X---O---X", "O", 0),
    ("XO-------", "X", 1),
    # A search that tries only the first six free squares, or the last six, fails on one of these.
    ("-----XO--", "X", 1),
    ("--OX-----", "X", 1),
]


def random_case(chance):
    return random_position(chance, fewest=4)


HINTS = [
    {
        "en": "Copy your `value` from above, and change it a line at a time, using the table.",
        "zh-Hans": "把上面写的 `value` 复制过来，对照表格，一行一行地改。",
        "zh-Hant": "把你在上面寫的 `value` 複製過來，對照表格，一行一行改。",
    },
    {
        "en": "The value of a child `b` is `minimax(b, other(mark))`.",
        "zh-Hans": "子节点 `b` 的值是 `minimax(b, other(mark))`。",
        "zh-Hant": "子節點 `b` 的值是 `minimax(b, other(mark))`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("min(found)", "max(found)"),
        {
            "en": "Here O helps X. When O is to move, O takes the lowest score.",
            "zh-Hans": "这样 O 是在帮 X。轮到 O 时，O 会选最小的分数。",
            "zh-Hant": "這樣 O 是在幫 X。輪到 O 時，O 會選最小的分數。",
        },
    ),
    (
        SOLUTION.replace('mark == "X"', 'mark == "O"'),
        {
            "en": "Both players are trying to lose: X wants the highest score.",
            "zh-Hans": "双方都在争着输：X 要的是最大的分数。",
            "zh-Hant": "雙方都在爭著輸：X 要的是最大的分數。",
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
]
