FORMAT = 2
FUNCTION = "bite"

TASK = {
    "en": "Write `bite(bar, row, col)`. `bar` lists the length of each row. Return the list after a bite at that row and column, both counted from 0. A row that is all eaten stays in the list, as 0.",
    "zh-Hans": "编写 `bite(bar, row, col)`。`bar` 列出了每一行的长度。请返回在指定的行和列咬一口之后的列表，行和列都从 0 数起。被吃光的行仍然留在列表里，记作 0。",
    "zh-Hant": "寫出 `bite(bar, row, col)`。`bar` 列出每個橫列的長度。請傳回在指定的橫列、直行咬一口之後的串列，兩者都從 0 算起。被吃光的橫列仍然留在串列裡，記成 0。",
}

STARTER = """
def bite(bar, row, col):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    left = []
    for r in range(len(bar)):
        length = bar[r]
        if r >= row:
            length = min(length, col)
        left.append(length)
    return left
""",
)

CASES = [([5, 5, 5], 1, 2, [5, 2, 2]), ([5, 4, 1], 0, 3, [3, 3, 1]), ([3, 3], 1, 0, [3, 0])]


def random_case(chance):
    bar = sorted(chance.choices(range(1, 8), k=chance.randint(1, 5)), reverse=True)
    row = chance.randrange(len(bar))
    return bar, row, chance.randrange(bar[row])


HINTS = [
    {
        "en": "Build a new list, a row at a time. A row above `row` keeps its length. Any other gets the smaller of its length and `col`.",
        "zh-Hans": "一行一行地建一个新列表。`row` 上方的行长度不变；其余的行，取原来的长度和 `col` 中较小的那个。",
        "zh-Hant": "建立一個新的串列，一次處理一個橫列。`row` 上方的橫列長度不變；其他的橫列，取原本的長度和 `col` 當中比較小的那個。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("min(length, col)", "col"),
        {
            "en": "A short row has grown. It keeps its length if that is less than `col`.",
            "zh-Hans": "有一个短的行反而变长了。长度小于 `col` 的行应该保持不变。",
            "zh-Hant": "有個短的橫列反而變長了。長度小於 `col` 的橫列應該維持不變。",
        },
    ),
    (
        SOLUTION.replace("r >= row", "r == row"),
        {
            "en": "A bite takes the squares below it too.",
            "zh-Hans": "咬一口时，下方的格子也会被一起咬掉。",
            "zh-Hant": "咬下去的時候，下方的格子也會一起被吃掉。",
        },
    ),
]
