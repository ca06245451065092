FORMAT = 2
PLAYER = "choose"
LADDER = ["random", "weighted"]

TASK = {
    "en": "Write `choose(board, mark)`, which returns the free square with the highest total. `total(board, n, mark)` adds up the `points` of the lines through square `n`. `free_squares(board)` lists the free squares.",
    "zh-Hans": "编写 `choose(board, mark)`，返回总分最高的空格子。`total(board, n, mark)` 会把经过格子 `n` 的各条线的 `points` 加起来。`free_squares(board)` 会列出所有空格子。",
    "zh-Hant": "請寫出 `choose(board, mark)`，傳回總分最高的空格。`total(board, n, mark)` 會把通過格子 `n` 的每條線的 `points` 加起來。`free_squares(board)` 會列出所有空格。",
}

STARTER = """
from noughts import LINES, marks_on
from noughts import free_squares, other
from estimates import points

def total(board, n, mark):
    found = 0
    for line in LINES:
        if str(n) in line:
            m = marks_on(board, line)
            found += points(m, mark)
    return found

def choose(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    best = None
    most = -1
    for n in free_squares(board):
        t = total(board, n, mark)
        if t > most:
            best = n
            most = t
    return best
""",
)

HINTS = [
    {
        "en": "Keep two variables: the best square so far, and its total. Start the total at −1, so that any square beats it.",
        "zh-Hans": "用两个变量，分别记住目前最好的格子和它的总分。总分从 −1 开始，这样任何格子都能超过它。",
        "zh-Hant": "用兩個變數，記住目前最好的格子和它的總分。總分從 −1 開始，這樣任何一格都能超過它。",
    },
    {
        "en": "For each free square, work out its total. If that beats the best so far, change both variables.",
        "zh-Hans": "对每个空格子，算出它的总分。如果超过了目前最好的，就把两个变量都更新。",
        "zh-Hant": "算出每個空格的總分。如果超過目前最好的，兩個變數就都要更新。",
    },
    {
        "en": "After the loop, return the square, and not its total.",
        "zh-Hans": "循环结束后，返回那个格子，而不是它的总分。",
        "zh-Hant": "迴圈結束後，要傳回的是那一格，不是它的總分。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("most = t", "pass"),
        {
            "en": "The best total is never raised, so the last free square always wins. Remember the total too.",
            "zh-Hans": "最高总分一直没有更新，所以选中的总是最后一个空格子。总分也要记下来。",
            "zh-Hant": "最高總分一直沒有更新，所以每次都選到最後一個空格。總分也要記下來。",
        },
    ),
    (
        SOLUTION.replace("most = -1", "most = 0"),
        {
            "en": "Every free square may total 0, and then none is chosen. Start the best total at −1.",
            "zh-Hans": "所有空格子的总分可能都是 0，那就一个也选不中了。让最高总分从 −1 开始。",
            "zh-Hant": "每個空格的總分可能都是 0，這時就一格也選不到。請讓最高總分從 −1 開始。",
        },
    ),
]
