FORMAT = 2
EVALUATOR = "evaluate"
GAME = "connect4"
# A search of two plies can beat the first two with no estimate at all. The third is the real test.
LADDER = ["random", "mcts effort=10", "search depth=1"]

TASK = {
    "en": 'Change `evaluate(board, mark)` to give a number that is higher the better the board is for `mark`, which is `"X"` (Red) or `"O"` (Yellow). `fours(board)` lists every line of four cells, each as a string such as `"XX-O"`. `line_score(four, mark)` is the function that you have just written.',
    "zh-Hans": '修改 `evaluate(board, mark)`，让它返回一个数：局面对 `mark` 越有利，这个数就越大。`mark` 是 `"X"`（红方）或 `"O"`（黄方）。`fours(board)` 会列出所有四格连线，每条是一个字符串，比如 `"XX-O"`。`line_score(four, mark)` 就是你刚写过的那个函数。',
    "zh-Hant": '修改 `evaluate(board, mark)`，讓它傳回一個數：局面對 `mark` 越有利，這個數就越大。`mark` 是 `"X"`（紅方）或 `"O"`（黃方）。`fours(board)` 會列出所有四格連線，每條是一個字串，例如 `"XX-O"`。`line_score(four, mark)` 就是你剛才寫的那個函式。',
}

STARTER = """
from estimates import fours, line_score

def evaluate(board, mark):
    return 0
"""

SOLUTION = STARTER.replace(
    "    return 0\n",
    """\
    total = 0
    for four in fours(board):
        total += line_score(four, mark)
    return total
""",
)

HINTS = [
    {
        "en": "Start a total at 0, and add the `line_score` of each line in `fours(board)`.",
        "zh-Hans": "让总分从 0 开始，再把 `fours(board)` 里每条线的 `line_score` 加上去。",
        "zh-Hant": "讓總分從 0 開始，再把 `fours(board)` 裡每條線的 `line_score` 加上去。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("line_score(four, mark)", "max(line_score(four, mark), 0)"),
        {
            "en": "This counts only your own lines. The other player's should count against you.",
            "zh-Hans": "这样只算了你自己的连线。对方的连线应该给你扣分。",
            "zh-Hant": "這樣只算了你自己的連線。對方的連線應該要扣你的分。",
        },
    ),
    (
        SOLUTION.replace("line_score(four, mark)", 'line_score(four, "X")'),
        {
            "en": "As Yellow, this helps Red. Score each line for `mark`.",
            "zh-Hans": "执黄方时，这样写是在帮红方。每条线都要站在 `mark` 一方打分。",
            "zh-Hant": "當黃方時，這樣寫是在幫紅方。每條線都要站在 `mark` 這一方打分數。",
        },
    ),
    (
        SOLUTION.replace("total +=", "total ="),
        {
            "en": "Each line replaces the one before. Add them up, with `+=`.",
            "zh-Hans": "每条线的分数都覆盖了前一条的。要用 `+=` 把它们加起来。",
            "zh-Hant": "每條線的分數都蓋掉了前一條的。要用 `+=` 把它們加起來。",
        },
    ),
    (
        SOLUTION.replace("    return total", "        return total"),
        {
            "en": "The `return` is inside the loop, so only the first line counts.",
            "zh-Hans": "`return` 写在了循环里面，所以只算了第一条线。",
            "zh-Hant": "`return` 寫在迴圈裡面，所以只算到第一條線。",
        },
    ),
    (
        SOLUTION.replace("total +=", "total -="),
        {
            "en": "The sign is the wrong way round. Higher must be better for `mark`.",
            "zh-Hans": "正负号反了。分数越高，应该对 `mark` 越有利。",
            "zh-Hant": "正負號相反了。分數越高，應該對 `mark` 越有利。",
        },
    ),
]
