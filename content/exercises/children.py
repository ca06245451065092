from noughts import random_position

FORMAT = 2
FUNCTION = "children"

TASK = {
    "en": "Write `children(board, mark)`. It returns a list of the boards that `mark` can make with one move, lowest square first. `free_squares(board)` lists the free squares in order, and `place(board, square, mark)` gives a new board.",
    "zh-Hans": "写出 `children(board, mark)`：返回一个列表，里面是 `mark` 走一手能得到的所有棋盘，按落子的格子编号从小到大排列。`free_squares(board)` 会按顺序列出空格子，`place(board, square, mark)` 会给出一个新棋盘。",
    "zh-Hant": "請寫出 `children(board, mark)`：傳回一個串列，裡面是 `mark` 再下一手能得到的所有棋盤，依所下的格子編號由小到大排列。`free_squares(board)` 會依序列出空格，`place(board, square, mark)` 會傳回一個新棋盤。",
}

STARTER = """
from noughts import free_squares, place

def children(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in free_squares(board):
        child = place(board, n, mark)
        found.append(child)
    return found
""",
)

CASES = [
    ("O-X-OOX-X", "X", ["OXX-OOX-X", "O-XXOOX-X", "O-X-OOXXX"]),
    ("OXX-OOX-X", "O", ["OXXOOOX-X", "OXX-OOXOX"]),
    ("XOXXOOOXX", "O", []),
]


def random_case(chance):
    return random_position(chance, most=4)


HINTS = [
    {
        "en": "Start with an empty list. For each free square, append the board that `place` gives. Then return the list.",
        "zh-Hans": "先建一个空列表。对每个空格子，把 `place` 给出的棋盘添加进去。最后返回这个列表。",
        "zh-Hant": "先建立一個空串列。對每個空格，把 `place` 傳回的棋盤加進去。最後傳回這個串列。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("child = place", "child = board = place"),
        {
            "en": "The marks pile up. Each child is made from the same board, so do not change `board`.",
            "zh-Hans": "棋子越堆越多了。每个子节点都要从同一个棋盘得到，所以不要改动 `board`。",
            "zh-Hant": "棋子越堆越多了。每個子節點都是從同一個棋盤產生的，所以不要更動 `board`。",
        },
    ),
]
