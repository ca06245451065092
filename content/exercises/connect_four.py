FORMAT = 2
EVALUATOR = "evaluate"
GAME = "connect4"
# A search of two plies can beat the first two with no estimate at all. The third is the real test.
LADDER = ["random", "mcts effort=10", "search depth=1"]

TASK = {
    "en": "Change `evaluate(board, mark)` to give a number that is higher the better the board is "
    'for `mark`, which is `"X"` (Red) or `"O"` (Yellow). `fours(board)` lists every line of four '
    'cells as a string, such as `"XX-O"`, where `-` is an empty cell.',
    "zh-Hans": "修改 `evaluate(board, mark)`，让它返回一个数：局面对 `mark` 越有利，这个数就越大。"
    '`mark` 是 `"X"`（红方）或 `"O"`（黄方）。`fours(board)` 会列出所有四格连线，'
    '每条是一个字符串，比如 `"XX-O"`，其中 `-` 表示空格子。',
    "zh-Hant": "修改 `evaluate(board, mark)`，讓它傳回一個數：局面對 `mark` 越有利，這個數就越大。"
    '`mark` 是 `"X"`（紅方）或 `"O"`（黃方）。`fours(board)` 會列出所有四格連線，'
    '每條是一個字串，例如 `"XX-O"`，其中 `-` 表示空格。',
}

STARTER = """
def fours(board):
    # board is 6 rows of 7, with
    # "/" between them. So a step
    # of 1 goes across, 8 down,
    # and 7 or 9 diagonally.
    found = []
    for step in [1, 7, 8, 9]:
        for at in range(len(board)):
            four = board[at::step][:4]
            if len(four) == 4:
                if "/" not in four:
                    found.append(four)
    return found

def evaluate(board, mark):
    total = 0
    for four in fours(board):
        mine = four.count(mark)
        empty = four.count("-")
        theirs = 4 - mine - empty
        # Change total here.
    return total
"""

GAP = "        # Change total here.\n"
FOR_ME = "        if theirs == 0:\n            total += mine * mine\n"
AGAINST_ME = "        if mine == 0:\n            total -= theirs * theirs\n"

SOLUTION = STARTER.replace(GAP, FOR_ME + AGAINST_ME)

HINTS = [
    {
        "en": "You can still win on a line only if `theirs == 0`. Add something for each such line.",
        "zh-Hans": "只有 `theirs == 0` 的连线，你才还有机会连成。每有一条这样的线，就加一些分。",
        "zh-Hant": "只有 `theirs == 0` 的連線，你才還有機會連成。每有一條這樣的線，就加一些分。",
    },
    {
        "en": "Three discs in one line are worth more than one in each of three. Try `mine * mine`.",
        "zh-Hans": "一条线上有三子，胜过三条线上各有一子。试试 `mine * mine`。",
        "zh-Hant": "一條線上有三子，勝過三條線上各有一子。試試 `mine * mine`。",
    },
    {
        "en": "Where `mine == 0`, score the line for the other player, and subtract that.",
        "zh-Hans": "遇到 `mine == 0` 的连线，就照样替对方算分，再从总分里减去。",
        "zh-Hant": "遇到 `mine == 0` 的連線，就照樣替對方算分，再從總分裡扣掉。",
    },
]

MISTAKES = [
    (
        STARTER.replace(GAP, FOR_ME),
        {
            "en": "This counts only your own lines. The other player's should count against you.",
            "zh-Hans": "这样只算了你自己的连线。对方的连线应该给你扣分。",
            "zh-Hant": "這樣只算了你自己的連線。對方的連線應該要扣你的分。",
        },
    ),
]
