from exercises._positions import unfinished_position

FORMAT = 2
FUNCTION = "threats"

TASK = {
    "en": 'Write `threats(board, mark)`. It returns a list of the squares on which `mark` would win at once, lowest first. `free_squares(board)` lists the free squares, `place(board, square, mark)` gives a new board, and `winner(board)` gives `"X"`, `"O"` or `None`.',
    "zh-Hans": '写出 `threats(board, mark)`：返回一个列表，里面是 `mark` 一走就赢的所有格子，从小到大排列。`free_squares(board)` 会列出空格子，`place(board, square, mark)` 会给出一个新棋盘，`winner(board)` 会给出 `"X"`、`"O"` 或 `None`。',
    "zh-Hant": '請寫出 `threats(board, mark)`：傳回一個串列，裡面是 `mark` 下了就立刻獲勝的所有格子，由小到大排列。`free_squares(board)` 會列出空格，`place(board, square, mark)` 會傳回一個新棋盤，`winner(board)` 會傳回 `"X"`、`"O"` 或 `None`。',
}

STARTER = """
from noughts import free_squares
from noughts import place, winner

def threats(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in free_squares(board):
        after = place(board, n, mark)
        if winner(after) == mark:
            found.append(n)
    return found
""",
)

CASES = [("XX--O---O", "X", [3]), ("XX--O---O", "O", []), ("X-O-O-X-X", "X", [4, 8])]


def random_case(chance):
    return unfinished_position(chance)[0], chance.choice("XO")


HINTS = [
    {
        "en": "Start with an empty list, and loop over the free squares.",
        "zh-Hans": "先建一个空列表，再用循环遍历空格子。",
        "zh-Hant": "先建立一個空串列，再用迴圈走過每個空格。",
    },
    {
        "en": "For each square, make the board after that move. If its winner is `mark`, append the square.",
        "zh-Hans": "对每个格子，得出走完这一手的棋盘。如果胜者是 `mark`，就把这个格子添加进列表。",
        "zh-Hant": "對每一格，做出下完這一手的棋盤。如果贏家是 `mark`，就把這一格加進串列。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("found.append(n)", "return [n]"),
        {
            "en": "There may be more than one winning square. Collect them all.",
            "zh-Hans": "获胜点可能不止一个，要全部收集起来。",
            "zh-Hant": "獲勝點可能不只一個，要全部收集起來。",
        },
    )
]
