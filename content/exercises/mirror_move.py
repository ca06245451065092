FORMAT = 2
FUNCTION = "winning_move"

TASK = {
    "en": "Write `winning_move(n, x)`. The numbers are 1 to `n`, and `x` has the skull. Return the number to name that leaves equal heaps, or `None` if they are equal already.",
    "zh-Hans": "编写 `winning_move(n, x)`。数的范围是 1 到 `n`，骷髅在 `x` 上。要让两堆一样多，该说哪个数？返回这个数；如果两堆已经一样多，就返回 `None`。",
    "zh-Hant": "寫出 `winning_move(n, x)`。數的範圍是 1 到 `n`，骷髏頭在 `x` 上。要說哪個數，兩堆才會一樣多？請傳回那個數；如果兩堆已經一樣多，就傳回 `None`。",
}

STARTER = """
def winning_move(n, x):
    below = x - 1
    above = n - x
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if above > below:
        return x + below + 1
    if below > above:
        return x - above - 1
    return None
""",
)

CASES = [(11, 4, 8), (11, 8, 4), (7, 4, None), (2, 1, 2), (2, 2, 1)]


def random_case(chance):
    n = chance.randint(1, chance.choice([9, 1000]))
    return n, chance.randint(1, n)


HINTS = [
    {
        "en": "If `above` is the larger, keep `below` numbers above the skull. The last one that you keep is `x + below`.",
        "zh-Hans": "如果 `above` 更大，比骷髅大的数就要留下 `below` 个。留下的最后一个是 `x + below`。",
        "zh-Hant": "如果 `above` 比較大，比骷髏頭大的數就要留下 `below` 個。留下的最後一個是 `x + below`。",
    },
    {
        "en": "The number that you name is cut off too, so name the one just beyond the last that you keep.",
        "zh-Hans": "你说出的数也会被切掉，所以要从留下的最后一个数再往外数一个。",
        "zh-Hant": "你說的數也會被切掉，所以要從留下的最後一個數，再往外多數一個。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("below + 1", "below").replace("above - 1", "above"),
        {
            "en": "The number that you name is cut off too. Go one further from the skull.",
            "zh-Hans": "你说出的数也会被切掉。要朝远离骷髅的方向再数一个。",
            "zh-Hant": "你說的數也會被切掉。請往遠離骷髏頭的方向再多數一個。",
        },
    )
]
