FORMAT = 2
PLAYER = "choose"
GAME = "dots rows=3 cols=3"
LADDER = ["random", "greedy"]

TASK = {
    "en": "This player is greedy. Change `choose(board, mark)` so that, when it can take no box, it plays a safe line if there is one. It must beat a random player, and then the greedy one. `takes(board)` lists the moves that take a box.",
    "zh-Hans": "这是个贪心的棋手。修改 `choose(board, mark)`：拿不到方格时，如果有安全的边，就画安全的边。它要先战胜随机的棋手，再战胜贪心的棋手。`takes(board)` 会列出能拿到方格的着法。",
    "zh-Hant": "這是個貪婪的棋手。修改 `choose(board, mark)`：拿不到方格時，如果有安全的邊，就畫安全的邊。它要先打敗隨機的棋手，再打敗貪婪的棋手。`takes(board)` 會列出能拿到方格的棋步。",
}

STARTER = """
def takes(board):
    mark = board.to_move
    now = board.score[mark]
    found = []
    for move in board.moves:
        after = board.play(move)
        if after.score[mark] > now:
            found.append(move)
    return found

def choose(board, mark):
    boxes = takes(board)
    if len(boxes) > 0:
        return boxes[0]
    return board.moves[0]
"""

SOLUTION = STARTER.replace(
    "    return board.moves[0]",
    """\
    for move in board.moves:
        after = board.play(move)
        if len(takes(after)) == 0:
            return move
    return board.moves[0]""",
)

HINTS = [
    {
        "en": "Before the last line, loop over `board.moves`, and make the board after each move.",
        "zh-Hans": "在最后一行代码之前，用循环遍历 `board.moves`，得出每种着法走完以后的棋盘。",
        "zh-Hant": "在最後一行程式之前，用迴圈走過 `board.moves`，做出每種棋步下完之後的棋盤。",
    },
    {
        "en": "If `takes` of that board is an empty list, return the move. Keep the last line, for when no line is safe.",
        "zh-Hans": "如果 `takes` 对这个棋盘返回空列表，就返回这个着法。最后一行代码要留着，没有安全的边时还用得上。",
        "zh-Hant": "如果 `takes` 對這個棋盤傳回空串列，就傳回這個棋步。最後一行程式要留著，沒有安全的邊時還用得到。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("len(takes(after)) == 0", "False"),
        {
            "en": "It never finds a safe line, so it is still greedy. A line is safe if `takes(after)` is an empty list.",
            "zh-Hans": "它从来找不到安全的边，所以仍然是贪心的。如果 `takes(after)` 是空列表，这条边就是安全的。",
            "zh-Hant": "它永遠找不到安全的邊，所以還是貪婪的。如果 `takes(after)` 是空串列，這條邊就是安全的。",
        },
    ),
    (
        SOLUTION.replace("len(takes(after)) == 0", "len(takes(after)) > 0"),
        {
            "en": "The test is the wrong way round: this looks for a line that gives a box away.",
            "zh-Hans": "判断条件写反了：这样找的是会把方格送出去的边。",
            "zh-Hant": "判斷條件寫反了：這樣找到的是會把方格送出去的邊。",
        },
    ),
]
