FORMAT = 2
PLAYER = "choose"

TASK = {
    "en": "Write `choose(board, mark)`, a player that never loses. Have it return the free square with the best value for `mark`. `minimax(board, mark)` is a quick version of yours. Remember that after your move it is the other player's turn.",
    "zh-Hans": "编写 `choose(board, mark)`，做一个永远不输的棋手：哪个空格子的值对 `mark` 最有利，就返回哪个。`minimax(board, mark)` 和你写的那个作用相同，只是更快。别忘了，你走完以后就轮到对方了。",
    "zh-Hant": "請寫出 `choose(board, mark)`，做一個永遠不會輸的棋手：哪個空格的值對 `mark` 最有利，就傳回哪一格。`minimax(board, mark)` 和你寫的功能相同，只是比較快。別忘了，你下完就輪到對方了。",
}

STARTER = """
from noughts import free_squares
from noughts import other, place
from plain_search import minimax

def choose(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    best = None
    most = -2
    for n in free_squares(board):
        after = place(board, n, mark)
        v = minimax(after, other(mark))
        if mark == "O":
            v = -v
        if v > most:
            best = n
            most = v
    return best
""",
)

HINTS = [
    {
        "en": "Keep the best square so far, and its value. Start the value at −2, below every real one.",
        "zh-Hans": "记住目前最好的格子和它的值。值从 −2 开始，比任何可能的值都小。",
        "zh-Hant": "記住目前最好的格子和它的值。值從 −2 開始，比所有可能的值都低。",
    },
    {
        "en": "The value of square `n` is `minimax(place(board, n, mark), other(mark))`.",
        "zh-Hans": "格子 `n` 的值是 `minimax(place(board, n, mark), other(mark))`。",
        "zh-Hant": "格子 `n` 的值是 `minimax(place(board, n, mark), other(mark))`。",
    },
    {
        "en": 'If `mark == "O"`, change its sign with `v = -v` before you compare.',
        "zh-Hans": '如果 `mark == "O"`，先用 `v = -v` 取相反数，再比较。',
        "zh-Hant": '如果 `mark == "O"`，先用 `v = -v` 把正負號反過來，再做比較。',
    },
]

MISTAKES = [
    (
        SOLUTION.replace("v = -v", "pass"),
        {
            "en": "As O, this plays the best move for X. O wants the lowest value.",
            "zh-Hans": "执 O 时，它走的是对 X 最有利的着法。O 要的是最小的值。",
            "zh-Hant": "執 O 時，它下的是對 X 最有利的棋步。O 要的是最低的值。",
        },
    )
]
