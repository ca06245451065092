FORMAT = 2
FUNCTION = "cut"

TASK = {
    "en": 'Write `cut(order)`. Given an order of all nine squares, it returns the MOVES of the game. `LINES` lists the eight lines, and `times("142536789", "456")` gives the moves on which that line is taken, `[2, 4, 6]`.',
    "zh-Hans": '写出 `cut(order)`：给定九个格子的一个排列，返回这局棋的 MOVES。`LINES` 列出了八条线；`times("142536789", "456")` 会给出这条线的三个格子各是第几步被占的，即 `[2, 4, 6]`。',
    "zh-Hant": '請寫出 `cut(order)`：給它九個格子的一個排列，傳回這一局的 MOVES。`LINES` 列出了八條線；`times("142536789", "456")` 會傳回這條線的三格各在第幾手被佔走，也就是 `[2, 4, 6]`。',
}

STARTER = """
from noughts import LINES

def times(order, line):
    found = []
    for square in line:
        index = order.index(square)
        found.append(index + 1)
    return found

def cut(order):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    end = 9
    for line in LINES:
        t = times(order, line)
        odd = 0
        for move in t:
            odd += move % 2
        if odd == 0 or odd == 3:
            end = min(end, max(t))
    return order[:end]
""",
)

CASES = [
    ("142536789", "14253"),
    ("342516789", "34251"),
    ("317596824", "3175968"),
    ("152374689", "152374689"),
]


def random_case(chance):
    return "".join(chance.sample("123456789", 9))


HINTS = [
    {
        "en": "Start with `end = 9`, and lower it when you find a line that is complete sooner. Return the slice `order[:end]`.",
        "zh-Hans": "先令 `end = 9`，发现有一条线连成得更早，就把它改小。最后返回切片 `order[:end]`。",
        "zh-Hant": "先設 `end = 9`，發現有一條線更早連成，就把它調小。最後傳回切片 `order[:end]`。",
    },
    {
        "en": "Count how many of a line's three times are odd. The line is one player's if that is 0 or 3.",
        "zh-Hans": "数一数 `times` 给出的三个数里有几个奇数。有 0 个或 3 个，这条线就属于同一方。",
        "zh-Hant": "數數看 `times` 傳回的三個數裡有幾個奇數。如果是 0 個或 3 個，這條線就屬於同一方。",
    },
    {
        "en": "Such a line is complete at the `max` of its times. Keep the `min` of that and `end`.",
        "zh-Hans": "对这三个数取 `max`，就是这条线连成的那一步。再把它和 `end` 取 `min`，留下较小的。",
        "zh-Hant": "對這三個數取 `max`，就是這條線連成的那一手。再拿它和 `end` 取 `min`，留下比較小的。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("min(end, max(t))", "max(t)"),
        {
            "en": "An order can complete several lines. You keep the last in the list, not the earliest.",
            "zh-Hans": "一个排列可能连成好几条线。你留下的是列表里最后的那条，而不是最早连成的。",
            "zh-Hant": "一個排列可能連成好幾條線。你留下的是串列裡最後的那條，而不是最早連成的。",
        },
    ),
    (
        SOLUTION.replace("odd == 0 or ", ""),
        {
            "en": "O can win too, with three even moves.",
            "zh-Hans": "O 也可能获胜，这时三个步数都是偶数。",
            "zh-Hant": "O 也可能獲勝，這時三手都是偶數。",
        },
    ),
    (
        SOLUTION.replace("max(t))", "t[2])"),
        {
            "en": "A line's squares may be taken in any order. It is complete at the `max` of its times.",
            "zh-Hans": "一条线的三个格子，哪个先被占都有可能。对三个数取 `max`，才是它连成的那一步。",
            "zh-Hant": "一條線的三格，哪一格先被佔走都有可能。對三個數取 `max`，才是它連成的那一手。",
        },
    ),
    (
        SOLUTION.replace("end = min(end, max(t))", "return order[:max(t)]"),
        {
            "en": "That stops at the first such line in the list. Another may be complete sooner, so look at them all.",
            "zh-Hans": "这样写，一遇到列表里第一条连成的线就停了。别的线可能连成得更早，所以每条都要看。",
            "zh-Hant": "這樣寫，一遇到串列裡第一條連成的線就停了。別的線可能更早連成，所以每一條都要看。",
        },
    ),
]
