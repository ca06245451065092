from exercises._checks import titled

FORMAT = 2

TASK = {
    "en": 'Change the numbers in `points(marks, mark)`, so that a win is worth more than four blocks, and a block more than four threats. Keep the order of the table. `marks` is what is on a line, such as `"X-X"`.',
    "zh-Hans": '修改 `points(marks, mark)` 里的数字，让一次获胜的分数超过四次封堵，一次封堵的分数超过四个威胁。表中的高低顺序要保持不变。`marks` 是一条线上的棋子，比如 `"X-X"`。',
    "zh-Hant": '修改 `points(marks, mark)` 裡的數字，讓獲勝的分數高過四次阻擋，阻擋的分數高過四個威脅。表格裡的高低順序不能變。`marks` 是一條線上的棋子，例如 `"X-X"`。',
}

STARTER = """
from noughts import other

def points(marks, mark):
    mine = marks.count(mark)
    theirs = marks.count(other(mark))
    if mine == 2:
        return 5
    if theirs == 2:
        return 4
    if mine == 1 and theirs == 0:
        return 3
    if mine == 0 and theirs == 1:
        return 2
    if mine == 0 and theirs == 0:
        return 1
    return 0
"""

SOLUTION = STARTER.replace("return 5", "return 1000").replace("return 4", "return 100")


def tables(program):
    """For each mark, its points from a win down to a dead line."""
    yield [program.points(marks, "X") for marks in ("X-X", "OO-", "-X-", "--O", "---", "XO-")]
    yield [program.points(marks, "O") for marks in ("-OO", "X-X", "O--", "-X-", "---", "O-X")]


@titled(
    {
        "en": "A block outweighs four threats",
        "zh-Hans": "一次封堵胜过四个威胁",
        "zh-Hant": "一次阻擋勝過四個威脅",
    }
)
def test_block(program):
    for _, block, threat, *_ in tables(program):
        assert block > 4 * threat, {
            "en": "The points for two of theirs must be more than 4 times the points for one of mine.",
            "zh-Hans": "“对方两子”的分数，必须大于“我方一子”的 4 倍。",
            "zh-Hant": "「對方兩顆」的分數，必須大於「我方一顆」的 4 倍。",
        }


@titled(
    {
        "en": "A win outweighs four blocks",
        "zh-Hans": "一次获胜胜过四次封堵",
        "zh-Hant": "一次獲勝勝過四次阻擋",
    }
)
def test_win(program):
    for win, block, *_ in tables(program):
        assert win > 4 * block, {
            "en": "The points for two of mine must be more than 4 times the points for two of theirs.",
            "zh-Hans": "“我方两子”的分数，必须大于“对方两子”的 4 倍。",
            "zh-Hant": "「我方兩顆」的分數，必須大於「對方兩顆」的 4 倍。",
        }


@titled(
    {
        "en": "The order of the table is kept",
        "zh-Hans": "表中的高低顺序不变",
        "zh-Hant": "表格裡的高低順序不變",
    }
)
def test_order(program):
    for table in tables(program):
        assert table == sorted(set(table), reverse=True), {
            "en": "Each row of the table must be worth more than the row below it.",
            "zh-Hans": "表中每一行的分数，都必须比它下面一行高。",
            "zh-Hant": "表格裡每一項的分數，都必須比它下面那一項高。",
        }
        assert table[-1] == 0, {
            "en": "A line with one of each is worth 0.",
            "zh-Hans": "双方各有一子的线是 0 分。",
            "zh-Hant": "雙方各有一顆的線是 0 分。",
        }


TESTS = [test_block, test_win, test_order]

HINTS = [
    {
        "en": "Four threats are worth 4 × 3 = 12. Choose a bigger number for a block. Then choose one for a win.",
        "zh-Hans": "四个威胁是 4 × 3 = 12 分。给封堵选一个比它大的数，然后再给获胜选一个。",
        "zh-Hant": "四個威脅是 4 × 3 = 12 分。替阻擋挑一個更大的數，再替獲勝挑一個。",
    }
]
