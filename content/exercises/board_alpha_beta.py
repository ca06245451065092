from exercises._cuts import forgetting_the_parent
from noughts import random_position

FORMAT = 2
FUNCTION = "measure"

TASK = {
    "en": "Finish `search(board, mark, alpha, beta)`, trying the children in the order that `children(board, mark)` gives, and using only the three rules. `is_over` and `score` are as in minimax. Leave `measure` alone: it runs your search, and gives the value and the number of nodes visited.",
    "zh-Hans": "补全 `search(board, mark, alpha, beta)`。按 `children(board, mark)` 给出的顺序试子节点，并且只用那三条规则。`is_over` 和 `score` 与极小化极大里的一样。不要改动 `measure`：它会运行你的搜索，给出值和访问的节点数。",
    "zh-Hant": "請完成 `search(board, mark, alpha, beta)`。照 `children(board, mark)` 給的順序試子節點，而且只用那三條規則。`is_over` 和 `score` 都和極小化極大裡的一樣。不要更動 `measure`：它會執行你的搜尋，給出棋盤的值和走訪的節點數。",
}

STARTER = """
from math import inf
from noughts import children, other
from noughts import is_over, score

visits = []

def search(board, mark, alpha, beta):
    visits.append(board)
    pass

def measure(board, mark):
    visits.clear()
    v = search(board, mark, -inf, inf)
    return [v, len(visits)]

print(measure("X---O-O-X", "X"))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = search(b, other(mark),
                   alpha, beta)
        found.append(v)
        if mark == "X":
            alpha = max(alpha, v)
        else:
            beta = min(beta, v)
        if alpha >= beta:
            break
    if mark == "X":
        return max(found)
    return min(found)
""",
)

CASES = [("XXXOO----", "O", [1, 1]), ("OXX-OOX-X", "O", [-1, 4]), ("O-X-OOX-X", "X", [1, 11])]


def random_case(chance):
    return random_position(chance, fewest=4)


HINTS = [
    {
        "en": "Copy the body of your last `search`. A leaf is now a board for which `is_over(board)`, and its value is `score(board)`.",
        "zh-Hans": "把上一个 `search` 的函数体复制过来。现在，叶子是让 `is_over(board)` 为真的棋盘，它的值是 `score(board)`。",
        "zh-Hant": "把上一個 `search` 的內容複製過來。現在的葉節點，是讓 `is_over(board)` 成立的棋盤，它的值是 `score(board)`。",
    },
    {
        "en": 'Loop over `children(board, mark)`. Write `mark == "X"` for `high`, and `other(mark)` for `not high`.',
        "zh-Hans": '用循环遍历 `children(board, mark)`。把 `high` 换成 `mark == "X"`，把 `not high` 换成 `other(mark)`。',
        "zh-Hant": '用迴圈走訪 `children(board, mark)`。把 `high` 換成 `mark == "X"`，把 `not high` 換成 `other(mark)`。',
    },
]

MISTAKES = [
    (
        SOLUTION.replace(">=", ">"),
        {
            "en": "The value is right, but there are too many visits. Cut on a tie as well.",
            "zh-Hans": "值是对的，但访问的节点太多了。相等时也该剪。",
            "zh-Hant": "值是對的，但走訪的節點太多了。相等時也該剪。",
        },
    ),
    (
        SOLUTION.replace("alpha >= beta", "False"),
        {
            "en": "The value is right, but nothing was cut. Change `alpha` or `beta` inside the loop, and then `break` if α ≥ β.",
            "zh-Hans": "值是对的，但什么也没剪掉。在循环里更新 `alpha` 或 `beta`，然后如果 α ≥ β 就 `break`。",
            "zh-Hant": "值是對的，但什麼都沒剪掉。請在迴圈裡更新 `alpha` 或 `beta`，接著如果 α ≥ β 就 `break`。",
        },
    ),
    *forgetting_the_parent(SOLUTION),
]
