FORMAT = 2
FUNCTION = "line_score"

TASK = {
    "en": 'Write `line_score(four, mark)`, the score of one line for `mark`, as in the table. `four` is a string such as `"XX-O"`, and `four.count("X")` counts its Xs. `other(mark)` gives the other mark.',
    "zh-Hans": '编写 `line_score(four, mark)`，照表里的办法，站在 `mark` 一方给一条线打分。`four` 是一个字符串，比如 `"XX-O"`，`four.count("X")` 能数出里面有几个 X。`other(mark)` 给出另一方。',
    "zh-Hant": '寫出 `line_score(four, mark)`，照表格的算法，站在 `mark` 這一方替一條線打分數。`four` 是一個字串，例如 `"XX-O"`，`four.count("X")` 會數出裡面有幾個 X。`other(mark)` 會傳回另一方。',
}

STARTER = """
from noughts import other

def line_score(four, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    mine = four.count(mark)
    theirs = four.count(other(mark))
    if theirs == 0:
        return mine * mine
    if mine == 0:
        return -theirs * theirs
    return 0
""",
)

CASES = [
    ("X---", "X", 1),
    ("XX--", "X", 4),
    ("XXO-", "X", 0),
    ("OO-O", "X", -9),
    ("OO-O", "O", 9),
    ("----", "O", 0),
]


def random_case(chance):
    return "".join(chance.choices("XO--", k=4)), chance.choice("XO")


HINTS = [
    {
        "en": "Count your own discs and the other player's, into `mine` and `theirs`.",
        "zh-Hans": "数出自己和对方的棋子数，分别存进 `mine` 和 `theirs`。",
        "zh-Hant": "數出自己和對方各有幾顆棋子，分別存進 `mine` 和 `theirs`。",
    },
    {
        "en": "There are three cases: `theirs` is 0, `mine` is 0, or both players have a disc there.",
        "zh-Hans": "有三种情况：`theirs` 是 0，`mine` 是 0，或者这条线上双方都有棋子。",
        "zh-Hant": "有三種情況：`theirs` 是 0、`mine` 是 0，或是這條線上雙方都有棋子。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("return 0", "return mine * mine - theirs * theirs"),
        {
            "en": "Nobody can fill a line that has both colours, so it is worth 0.",
            "zh-Hans": "一条线上两种颜色都有，就谁也连不成，所以它值 0 分。",
            "zh-Hant": "一條線上兩種顏色都有，就誰也連不成，所以是 0 分。",
        },
    )
]
