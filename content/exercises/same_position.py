from noughts import marks_on, random_position

FORMAT = 2
FUNCTION = "same"

TASK = {
    "en": "Write `same(a, b)`. It returns `True` if board `a` can be made into board `b` by turning, mirroring or both, and otherwise `False`. `turn(board)` gives a board after a quarter turn, and `mirror(board)` gives its mirror image.",
    "zh-Hans": "写出 `same(a, b)`：如果棋盘 `a` 经过旋转、翻转，或者两样都做，能变成棋盘 `b`，就返回 `True`，否则返回 `False`。`turn(board)` 会给出旋转 90° 后的棋盘，`mirror(board)` 会给出它的镜像。",
    "zh-Hant": "請寫出 `same(a, b)`：如果棋盤 `a` 經過旋轉、鏡射，或兩者並用，可以變成棋盤 `b`，就傳回 `True`，否則傳回 `False`。`turn(board)` 會傳回轉了 90 度的棋盤，`mirror(board)` 會傳回它的鏡像。",
}

STARTER = """
from noughts import mirror, turn

def same(a, b):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    for step in range(4):
        if b in [a, mirror(a)]:
            return True
        a = turn(a)
    return False
""",
)

CASES = [
    ("X--------", "X--------", True),
    ("X--------", "--------X", True),
    ("X--------", "-X-------", False),
    ("XO-------", "X--O-----", True),
    ("XO-------", "X----O---", False),
    ("XO-------", "OX-------", False),
    ("XO-------", "XO--X----", False),
    ("XO-------", "-XO------", False),
    ("---------", "---------", True),
]


def random_case(chance):
    a = b = random_position(chance, fewest=2)[0]
    for _ in range(chance.randint(0, 7)):
        b = marks_on(b, chance.choice(["741852963", "321654987"]))
    # Half are near misses: two squares change places, or the edges turn without the corners.
    order = list("123456789")
    one, two = chance.sample(range(9), 2)
    order[one], order[two] = order[two], order[one]
    return a, chance.choice([b, marks_on(b, chance.choice([order, order, "143852769"]))])


HINTS = [
    {
        "en": "Use a loop that runs four times, and ends each time with `a = turn(a)`.",
        "zh-Hans": "写一个执行四次的循环，每次的最后都做 `a = turn(a)`。",
        "zh-Hant": "寫一個跑四次的迴圈，每一次的最後都做 `a = turn(a)`。",
    },
    {
        "en": "In the loop, return `True` if `b` equals `a` or `mirror(a)`. After it, return `False`.",
        "zh-Hans": "在循环里，如果 `b` 等于 `a` 或 `mirror(a)`，就返回 `True`。循环结束后，返回 `False`。",
        "zh-Hant": "在迴圈裡，如果 `b` 等於 `a` 或 `mirror(a)`，就傳回 `True`。迴圈結束後，傳回 `False`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("b in [a, mirror(a)]", "b == a"),
        {
            "en": "Turns are only half of the symmetries. Some boards match only in a mirror.",
            "zh-Hans": "旋转只是对称的一半，有些棋盘要照镜子才能对上。",
            "zh-Hant": "旋轉只是對稱的一半，有些棋盤要經過鏡射才能對上。",
        },
    ),
    (
        SOLUTION.replace("a = turn(a)", "turn(a)"),
        {
            "en": "The board never turns. `turn` gives a new board, so keep it: `a = turn(a)`.",
            "zh-Hans": "棋盘根本没有转。`turn` 给出的是一个新棋盘，要把它存下来：`a = turn(a)`。",
            "zh-Hant": "棋盤根本沒有轉。`turn` 傳回的是新棋盤，要把它存起來：`a = turn(a)`。",
        },
    ),
    (
        STARTER.replace(
            "pass", "return b in [a, turn(a), turn(turn(a)), turn(turn(turn(a))), mirror(a)]"
        ),
        {
            "en": "Mirror each of the four turns, and not only the first.",
            "zh-Hans": "四种旋转都要取镜像，不能只取第一种的。",
            "zh-Hant": "四種旋轉都要鏡射，不能只做第一種。",
        },
    ),
]
