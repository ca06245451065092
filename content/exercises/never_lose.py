FORMAT = 2
PLAYER = "choose"

TASK = {
    "en": "Change `choose(board, mark)` so that it never loses. It returns a square from 1 to 9. The helpers `threats`, `forks` and `safe_threats` each take a board and a mark, and give a list of squares.",
    "zh-Hans": "修改 `choose(board, mark)`，让它永远不输。它返回 1 到 9 的格子编号。辅助函数 `threats`、`forks` 和 `safe_threats` 的参数都是一个棋盘和一方的棋子，返回的都是格子的列表。",
    "zh-Hant": "請修改 `choose(board, mark)`，讓它永遠不輸。它要傳回 1 到 9 的格子編號。輔助函式 `threats`、`forks` 和 `safe_threats` 都會接收一個棋盤和一方的棋子，並傳回由格子組成的串列。",
}

STARTER = """
from noughts import forks, threats
from noughts import free_squares, other
from noughts import safe_threats

def choose(board, mark):
    them = other(mark)
    best = threats(board, mark)
    best += threats(board, them)

    best += [5, 1, 3, 7, 9, 2, 4, 6, 8]
    for n in best:
        if n in free_squares(board):
            return n
"""

FORK = "    best += forks(board, mark)\n"
STOP = """\
    bad = forks(board, them)
    if len(bad) > 1:
        bad = safe_threats(board, mark)
    best += bad
"""


def with_rules(rules):
    return STARTER.replace("them)\n\n", f"them)\n{rules}")


SOLUTION = with_rules(FORK + STOP)

HINTS = [
    {
        "en": "The new rules go in the empty line. Rule 3 is `best += forks(board, mark)`.",
        "zh-Hans": "新规则写在空着的那一行。规则 3 是 `best += forks(board, mark)`。",
        "zh-Hant": "新規則要寫在空白的那一行。規則 3 是 `best += forks(board, mark)`。",
    },
    {
        "en": "`forks(board, them)` lists the other player's forking squares. If there is just one, add that list to `best`.",
        "zh-Hans": "`forks(board, them)` 会列出对方的双杀点。如果只有一个，就把这个列表加到 `best` 后面。",
        "zh-Hant": "`forks(board, them)` 會列出對方的雙殺點。如果只有一個，就把這個串列加到 `best` 後面。",
    },
    {
        "en": "If there are more, add `safe_threats(board, mark)` instead.",
        "zh-Hans": "如果不止一个，就改加 `safe_threats(board, mark)`。",
        "zh-Hant": "如果不只一個，就改加 `safe_threats(board, mark)`。",
    },
]

MISTAKES = [
    (
        STARTER,
        {
            "en": "This player sees threats but not forks. If you have added them, use `+=`: `append` adds a whole list as one item.",
            "zh-Hans": "这个程序看得见威胁，却看不见双杀。如果你已经加了，请用 `+=`：`append` 会把整个列表当成一个元素。",
            "zh-Hant": "這個程式看得見威脅，卻看不見雙殺。如果你已經加了，請用 `+=`：`append` 會把整個串列當成一個元素。",
        },
    ),
    (
        with_rules(FORK),
        {
            "en": "This player makes forks, but does not stop them. Add those squares with `+=`: `append` would add a whole list as one item.",
            "zh-Hans": "这个程序会双杀，却不会防双杀。用 `+=` 把那些格子加进去：`append` 会把整个列表当成一个元素。",
            "zh-Hant": "這個程式會雙殺，卻不會防雙殺。請用 `+=` 把那些格子加進去：`append` 會把整個串列當成一個元素。",
        },
    ),
    (
        with_rules(FORK + "    best += forks(board, them)\n"),
        {
            "en": "Taking one of several forking squares leaves the others open.",
            "zh-Hans": "双杀点有好几个时，占住一个，其余的还在。",
            "zh-Hant": "雙殺點有好幾個時，佔住一個，其餘的還在。",
        },
    ),
]
