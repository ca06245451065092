FORMAT = 2
FUNCTION = "win_rate"

TASK = {
    "en": 'Write `win_rate(results, mark)`, a number from 0 to 1. `results` is a list of `"X"`, `"O"` and `"D"`, and `results.count("D")` counts its draws.',
    "zh-Hans": '编写 `win_rate(results, mark)`，返回一个 0 到 1 之间的数。`results` 是由 `"X"`、`"O"` 和 `"D"` 组成的列表，`results.count("D")` 能数出其中有几局平局。',
    "zh-Hant": '寫出 `win_rate(results, mark)`，傳回一個 0 到 1 之間的數。`results` 是由 `"X"`、`"O"` 和 `"D"` 組成的串列，`results.count("D")` 會數出其中有幾局平手。',
}

STARTER = """
def win_rate(results, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    won = results.count(mark)
    drawn = results.count("D")
    points = won + drawn / 2
    return points / len(results)
""",
)

CASES = [
    (["X", "O"], "X", 0.5),
    (["X", "D", "O", "X"], "X", 0.625),
    (["X", "D", "O", "X"], "O", 0.375),
    (["D"], "O", 0.5),
]


def random_case(chance):
    return chance.choices("XOD", k=chance.randint(1, 12)), chance.choice("XO")


HINTS = [
    {
        "en": "Add the wins and half the draws. Then divide by `len(results)`, with `/`.",
        "zh-Hans": "用获胜的局数加上平局数的一半，再用 `/` 除以 `len(results)`。",
        "zh-Hant": "把獲勝的局數加上平手局數的一半，再用 `/` 除以 `len(results)`。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace(" + drawn / 2", ""),
        {
            "en": "A draw counts as half a win.",
            "zh-Hans": "平局要算半胜。",
            "zh-Hant": "平手要算半勝。",
        },
    )
]
