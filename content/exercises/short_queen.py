FORMAT = 2
FUNCTION = "moves"

TASK = {
    "en": "`moves(row, col)` should return the set of squares that the short queen can reach. Add her diagonal moves, which go up and left together. She must stay on the board.",
    "zh-Hans": "`moves(row, col)` 应当返回短腿皇后能走到的所有格子的集合。请补上斜着走的着法，也就是同时向上、向左走。皇后不能走出棋盘。",
    "zh-Hant": "`moves(row, col)` 應該傳回短腿皇后走得到的所有格子的集合。請補上斜著走的棋步，也就是同時往上、往左走。她不能走出棋盤。",
}

STARTER = """
def moves(row, col):
    squares = set()
    for step in [1, 2, 3]:
        up = row - step
        left = col - step
        if up >= 0:
            squares.add((up, col))
        if left >= 0:
            squares.add((row, left))
    return squares
"""

SOLUTION = STARTER.replace(
    "    return",
    "        if up >= 0 and left >= 0:\n            squares.add((up, left))\n    return",
)

CASES = [
    (0, 0, set()),
    (1, 2, {(0, 2), (1, 1), (1, 0), (0, 1)}),
    (0, 5, {(0, 4), (0, 3), (0, 2)}),
]


def random_case(chance):
    return tuple(chance.randint(0, chance.choice([4, 4, 30])) for _ in range(2))


HINTS = [
    {
        "en": "Add a third `if` inside the loop, for the square `(up, left)`.",
        "zh-Hans": "在循环里加上第三个 `if`，处理 `(up, left)` 这一格。",
        "zh-Hant": "在迴圈裡加上第三個 `if`，處理 `(up, left)` 這一格。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace(" and ", " or "),
        {
            "en": "The queen can leave the board, and then the game need never end. Both numbers must be big enough.",
            "zh-Hans": "皇后会走出棋盘，游戏就可能永远不结束。两个数都得够大才行。",
            "zh-Hant": "皇后會走出棋盤，遊戲就可能永遠不結束。兩個數都得夠大才行。",
        },
    ),
    (
        SOLUTION.replace("add((up, left))", "add(up, left)"),
        {
            "en": "`add` takes one thing. A tuple needs its own brackets: `squares.add((up, left))`.",
            "zh-Hans": "`add` 只接受一个参数。元组要有自己的一层括号：`squares.add((up, left))`。",
            "zh-Hant": "`add` 只接受一個引數。tuple 要有自己的一層括號：`squares.add((up, left))`。",
        },
    ),
]
