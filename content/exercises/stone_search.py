from stone_board import beside

FORMAT = 2
FUNCTION = "wins"

TASK = {
    "en": "Write `wins(path, n)`. It returns `True` if the player to move can make sure of winning on an n × n board, and otherwise `False`. `beside(square, n)` lists the squares next to a square, whether or not the stone has been there.",
    "zh-Hans": "编写 `wins(path, n)`。在 n × n 的棋盘上，如果轮到走的一方有办法确保获胜，就返回 `True`，否则返回 `False`。`beside(square, n)` 会列出与某一格相邻的格子，不管石子有没有到过。",
    "zh-Hant": "寫出 `wins(path, n)`。在 n × n 的棋盤上，如果輪到的人有辦法保證獲勝，就傳回 `True`，否則傳回 `False`。`beside(square, n)` 會列出和某一格相鄰的格子，不管石子有沒有走過。",
}

STARTER = """
from stone_board import beside

def wins(path, n):
    pass

for n in [1, 2, 3, 4]:
    print(n, wins([1], n))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    for to in beside(path[-1], n):
        if to not in path:
            if not wins(path + [to], n):
                return True
    return False
""",
)

CASES = [
    ([1, 2, 4, 3], 2, False),
    ([1, 2, 4], 2, True),
    ([1, 2], 2, False),
    *(([1], n, n % 2 == 0) for n in range(1, 5)),
]


def random_case(chance):
    n, path = chance.randint(3, 4), [1]
    for _ in range(chance.randint(2, 9)):
        if free := [square for square in beside(path[-1], n) if square not in path]:
            path.append(chance.choice(free))
    return path, n


HINTS = [
    {
        "en": "Loop over `beside(path[-1], n)`, and pass over any square that is in `path`.",
        "zh-Hans": "用循环遍历 `beside(path[-1], n)`，跳过已经在 `path` 里的格子。",
        "zh-Hant": "用迴圈走過 `beside(path[-1], n)`，略過已經在 `path` 裡的格子。",
    },
    {
        "en": "A move to the square `to` wins if `wins(path + [to], n)` is `False`. Then return `True` at once.",
        "zh-Hans": "如果 `wins(path + [to], n)` 是 `False`，走到 `to` 这一格就能赢，这时立刻返回 `True`。",
        "zh-Hant": "如果 `wins(path + [to], n)` 是 `False`，走到 `to` 這一格就會贏，這時馬上傳回 `True`。",
    },
    {
        "en": "If no move wins, or there is no move, return `False` after the loop. That is the base case too.",
        "zh-Hans": "如果哪种着法都赢不了，或者根本无路可走，就在循环结束后返回 `False`。这同时也是终止条件。",
        "zh-Hant": "如果沒有棋步能贏，或是根本沒有棋步可走，就在迴圈結束後傳回 `False`。這同時也是終止條件。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("not wins", "wins"),
        {
            "en": "After your move it is the other player's turn. You want a position that they do not win.",
            "zh-Hans": "你走完就轮到对方了。你要找的是对方赢不了的局面。",
            "zh-Hant": "你走完就換對方了。你要的是對方贏不了的局面。",
        },
    )
]
