from exercises._positions import quiet_position

FORMAT = 2
FUNCTION = "safe_threats"

TASK = {
    "en": "Finish `safe_threats(board, mark)`. List each square where `mark` makes exactly one threat, and the block is not in `bad`, the other player's forking squares. `threats(board, mark)` lists the winning squares, which are where the block must go.",
    "zh-Hans": "补全 `safe_threats(board, mark)`，列出所有这样的格子：`mark` 走在那里恰好造出一个威胁，而且对方要堵的那一格不在 `bad`（对方的双杀点）里。`threats(board, mark)` 会列出获胜点，也就是对方非堵不可的地方。",
    "zh-Hant": "請完成 `safe_threats(board, mark)`，列出所有這樣的格子：`mark` 下在那裡恰好製造一個威脅，而且對方要擋的那一格不在 `bad`（對方的雙殺點）裡。`threats(board, mark)` 會列出獲勝點，也就是對方非擋不可的地方。",
}

STARTER = """
from noughts import forks, threats
from noughts import free_squares
from noughts import other, place

def safe_threats(board, mark):
    bad = forks(board, other(mark))
    found = []
    for n in free_squares(board):
        pass
    return found
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        after = place(board, n, mark)
        wins = threats(after, mark)
        if len(wins) == 1:
            if wins[0] not in bad:
                found.append(n)
""",
)

CASES = [("X---O---X", "O", [2, 4, 6, 8]), ("O---X---X", "O", [3, 7]), ("-X-------", "O", [])]


def random_case(chance):
    return quiet_position(chance)


HINTS = [
    {
        "en": "Place the mark on `n`, and keep `threats(after, mark)` in a variable, `wins`.",
        "zh-Hans": "把棋子放到 `n` 上，再把 `threats(after, mark)` 存进变量 `wins`。",
        "zh-Hant": "把棋子放到 `n`，再把 `threats(after, mark)` 存進變數 `wins`。",
    },
    {
        "en": "If `wins` has one item, the other player must block on `wins[0]`. Append `n` if `wins[0] not in bad`.",
        "zh-Hans": "如果 `wins` 只有一个元素，对方就必须堵 `wins[0]`。这时如果 `wins[0] not in bad`，就把 `n` 添加进列表。",
        "zh-Hant": "如果 `wins` 只有一個元素，對方就非擋 `wins[0]` 不可。這時如果 `wins[0] not in bad`，就把 `n` 加進串列。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("wins[0] not in", "n not in"),
        {
            "en": "It is the block that must not be a forking square. Your own move may be one.",
            "zh-Hans": "要看的是对方要堵的那一格，它不能是双杀点。你自己这一手可以走在双杀点上。",
            "zh-Hant": "不能是雙殺點的，是對方要擋的那一格。你自己這一手可以下在雙殺點。",
        },
    ),
    (
        SOLUTION.replace("append(n)", "append(wins[0])"),
        {
            "en": "List your own move, not the block that it forces.",
            "zh-Hans": "要列出的是你自己走的格子，而不是对方被迫去堵的格子。",
            "zh-Hant": "要列出的是你自己下的格子，而不是對方被迫去擋的格子。",
        },
    ),
    (
        SOLUTION.replace("wins[0] not", "wins not"),
        {
            "en": "`wins` is a list. The block is its one item, `wins[0]`.",
            "zh-Hans": "`wins` 是一个列表。要堵的格子是它唯一的元素 `wins[0]`。",
            "zh-Hant": "`wins` 是一個串列。要擋的格子是它唯一的元素 `wins[0]`。",
        },
    ),
]
