from noughts import random_position

FORMAT = 2
FUNCTION = "look"

TASK = {
    "en": "This is plain minimax, and it ignores `depth`. Change `look(board, mark, depth)` so that it looks only `depth` moves ahead. A finished game is worth 100 times its `score`. Any other board at depth 0 is worth `estimate(board)`.",
    "zh-Hans": "这是普通的极小化极大，它并不理会 `depth`。修改 `look(board, mark, depth)`，让它只向前看 `depth` 步。终局的分数是它的 `score` 的 100 倍。其他棋盘在深度为 0 时，分数是 `estimate(board)`。",
    "zh-Hant": "這是一般的極小化極大，它完全不管 `depth`。修改 `look(board, mark, depth)`，讓它只往前看 `depth` 步。終局的分數是它的 `score` 的 100 倍。其他棋盤在深度為 0 時，分數是 `estimate(board)`。",
}

STARTER = """
from estimates import estimate
from noughts import children, other
from noughts import is_over, score

def look(board, mark, depth):
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = look(b, other(mark), depth)
        found.append(v)
    if mark == "X":
        return max(found)
    return min(found)
"""

WON = "    if is_over(board):\n        return 100 * score(board)\n"
HORIZON = "    if depth == 0:\n        return estimate(board)\n"
SOLUTION = STARTER.replace(
    "    if is_over(board):\n        return score(board)\n", WON + HORIZON
).replace("look(b, other(mark), depth)", "look(b, other(mark),\n                 depth - 1)")

CASES = [
    ("X---O----", "X", 0, -1),
    ("XX-OO----", "X", 1, 100),
    ("XXXOO----", "O", 0, 100),
    ("----X----", "O", 0, 4),
    ("----X----", "O", 1, 1),
]


def random_case(chance):
    return *random_position(chance, fewest=3), chance.randint(0, 3)


HINTS = [
    {
        "en": "Add a second base case: if `depth` is 0, return `estimate(board)`.",
        "zh-Hans": "再加一个终止条件：如果 `depth` 是 0，就返回 `estimate(board)`。",
        "zh-Hant": "再加一個終止條件：如果 `depth` 是 0，就傳回 `estimate(board)`。",
    },
    {
        "en": "The call for a child needs `depth - 1`. And a finished game returns `100 * score(board)`.",
        "zh-Hans": "对子节点调用时要传入 `depth - 1`。另外，终局要返回 `100 * score(board)`。",
        "zh-Hant": "對子節點呼叫時要傳入 `depth - 1`。另外，終局要傳回 `100 * score(board)`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace(WON + HORIZON, HORIZON + WON),
        {
            "en": "A game can end exactly at the horizon. Ask whether it is over before you estimate.",
            "zh-Hans": "一局棋可能恰好在视界上结束。先判断棋是否下完了，再估值。",
            "zh-Hant": "一局棋可能剛好在視界上結束。先判斷棋下完了沒有，再估值。",
        },
    ),
    (
        SOLUTION.replace("100 * ", ""),
        {
            "en": "A win scores only 1, so an estimate can outweigh it. Multiply it by 100.",
            "zh-Hans": "赢棋只得 1 分，估值就可能压过它。把它乘以 100。",
            "zh-Hant": "贏棋只有 1 分，估值就可能比它還大。把它乘上 100。",
        },
    ),
    (
        SOLUTION.replace("depth - 1", "depth"),
        {
            "en": "The search never reaches its horizon. Each child must get `depth - 1`.",
            "zh-Hans": "搜索永远到不了视界。传给每个子节点的必须是 `depth - 1`。",
            "zh-Hant": "搜尋永遠到不了視界。每個子節點拿到的必須是 `depth - 1`。",
        },
    ),
]
