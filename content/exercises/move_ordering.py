from exercises._positions import unfinished_position

FORMAT = 2
FUNCTION = "in_order"

TASK = {
    "en": "Write `in_order(board, mark)`. It lists each free square once: first the winning squares of `mark`, then those of the other player, and then the rest as they come in `ORDER`. `threats(board, mark)` lists a player's winning squares: keep those in the order that it gives.",
    "zh-Hans": "编写 `in_order(board, mark)`，把每个空格子列出一次：先是 `mark` 的获胜点，再是对方的获胜点，其余的按 `ORDER` 里的顺序排。`threats(board, mark)` 会列出一方的获胜点，请保持它给出的顺序。",
    "zh-Hant": "請寫出 `in_order(board, mark)`，把每個空格各列出一次：先是 `mark` 的獲勝點，再來是對方的獲勝點，其餘照 `ORDER` 裡的順序。`threats(board, mark)` 會列出某一方的獲勝點，請維持它給的順序。",
}

STARTER = """
from noughts import free_squares
from noughts import other, threats
from plain_search import visits_with

ORDER = [5, 1, 3, 7, 9, 2, 4, 6, 8]

def in_order(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    wins = threats(board, mark)
    blocks = threats(board, other(mark))
    free = free_squares(board)
    found = []
    for n in wins + blocks + ORDER:
        if n in free and n not in found:
            found.append(n)
    return found
""",
)

CASES = [
    ("---------", "X", [5, 1, 3, 7, 9, 2, 4, 6, 8]),
    ("XX-OO----", "X", [3, 6, 7, 9, 8]),
    ("XX--O----", "O", [3, 7, 9, 4, 6, 8]),
    ("XX---O--O", "X", [3, 5, 7, 4, 8]),
]


def random_case(chance):
    return unfinished_position(chance)


HINTS = [
    {
        "en": "`+` joins lists. Make one long list of wins, then blocks, then `ORDER`, and loop over it.",
        "zh-Hans": "`+` 能把列表接起来。把获胜的格子、封堵的格子和 `ORDER` 依次接成一个长列表，再用循环遍历它。",
        "zh-Hant": "`+` 可以把串列接起來。把能贏的格子、要擋的格子和 `ORDER` 依序接成一個長串列，再用迴圈走訪它。",
    },
    {
        "en": "Append a square to your answer only if it is free, and is not in the answer already.",
        "zh-Hans": "一个格子必须是空的，而且还不在答案里，才把它加进答案。",
        "zh-Hant": "格子必須是空的，而且還不在答案裡，才把它加進答案。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace(" and n not in found", ""),
        {
            "en": "A square is listed twice. Skip any that is in your list already.",
            "zh-Hans": "有个格子列了两次。已经在列表里的格子要跳过。",
            "zh-Hant": "有一格列了兩次。已經在串列裡的格子要跳過。",
        },
    ),
    (
        SOLUTION.replace("wins + blocks", "blocks + wins"),
        {
            "en": "A win comes before a block.",
            "zh-Hans": "获胜要排在封堵前面。",
            "zh-Hant": "獲勝要排在阻擋前面。",
        },
    ),
]
