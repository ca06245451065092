FUNCTION = "cut"

STARTER = """
from noughts import LINES

def cut(order):
    end = 9
    for line in LINES:
        times = [order.index(square) + 1 for square in line]
    return order[:end]
"""


def ending(rule):
    return STARTER.replace(
        "    return order",
        f"        if len({{t % 2 for t in times}}) == 1:\n            {rule}\n    return order",
    )


SOLUTION = ending("end = min(end, max(times))")

CASES = [("142536789", "14253"), ("317596824", "3175968"), ("152374689", "152374689")]


def random_case(chance):
    return "".join(chance.sample("123456789", 9))


HINTS = [
    {
        "en": "A line is one player's if its three times are all odd or all even.",
        "zh-Hans": "一条线的三个时刻全是奇数或全是偶数，它才属于同一个人。",
        "zh-Hant": "一條線上三格的步數全是奇數或全是偶數，這條線才屬於同一個人。",
    },
    {
        "en": "Such a line is complete at `max(times)`. The game ends at the earliest of those.",
        "zh-Hans": "这样的线在 `max(times)` 时连成。对局在其中最早的那一刻结束。",
        "zh-Hant": "這樣的線在 `max(times)` 時連成。對局在其中最早的那一刻結束。",
    },
]

MISTAKES = [
    (
        ending("end = max(times)"),
        {
            "en": "An order can complete several lines. You keep the last in the list, not the earliest.",
            "zh-Hans": "一个排列可能连成好几条线。你留下的是列表里最后的那条，而不是最早连成的。",
            "zh-Hant": "一個排列可能連成好幾條線。你留下的是串列裡最後的那條，而不是最早連成的。",
        },
    ),
]
