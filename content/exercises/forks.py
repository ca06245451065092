from exercises._positions import quiet_position

FORMAT = 2
FUNCTION = "forks"

TASK = {
    "en": "Write `forks(board, mark)`. It returns a list of the squares after which `mark` has two or more winning squares, lowest first. `threats(board, mark)` lists the winning squares.",
    "zh-Hans": "写出 `forks(board, mark)`：返回一个从小到大排列的格子列表，`mark` 走了其中任何一格，都会有两个或更多获胜点。`threats(board, mark)` 会列出获胜点。",
    "zh-Hant": "請寫出 `forks(board, mark)`：傳回一個由小到大排列的格子串列，`mark` 下了其中任何一格，都會有至少兩個獲勝點。`threats(board, mark)` 會列出獲勝點。",
}

STARTER = """
from noughts import free_squares
from noughts import place, threats

def forks(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in free_squares(board):
        after = place(board, n, mark)
        wins = threats(after, mark)
        if len(wins) >= 2:
            found.append(n)
    return found
""",
)

CASES = [
    ("X---O---X", "X", [3, 7]),
    ("X---OX---", "X", [3]),
    ("X---O---X", "O", []),
    ("-X-X-O-OX", "X", [1]),  # which makes three threats
]


def random_case(chance):
    return quiet_position(chance)[0], chance.choice("XO")


HINTS = [
    {
        "en": "It is your `threats` with another test: is the length of `threats(after, mark)` at least 2?",
        "zh-Hans": "和你写的 `threats` 一样，只是换个判断条件：`threats(after, mark)` 的长度是不是至少为 2？",
        "zh-Hant": "和你寫的 `threats` 一樣，只是換個判斷條件：`threats(after, mark)` 的長度是不是至少有 2？",
    }
]

MISTAKES = [
    (
        SOLUTION.replace(">= 2", ">= 1"),
        {
            "en": "One threat is not a fork. It takes two.",
            "zh-Hans": "一个威胁不算双杀，得有两个。",
            "zh-Hant": "一個威脅不算雙殺，要有兩個才行。",
        },
    )
]
