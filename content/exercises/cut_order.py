FORMAT = 2
FUNCTION = "cut"

TASK = 'Write `cut(order)`. Given an order of all nine squares, it returns the MOVES of the game. `LINES` lists the eight lines, and `times("142536789", "456")` gives the moves on which that line is taken, `[2, 4, 6]`.'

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
    "Start with `end = 9`, and lower it when you find a line that is complete sooner. Return the slice `order[:end]`.",
    "Count how many of a line's three times are odd. The line is one player's if that is 0 or 3.",
    "Such a line is complete at the `max` of its times. Keep the `min` of that and `end`.",
]

MISTAKES = [
    (
        SOLUTION.replace("min(end, max(t))", "max(t)"),
        "An order can complete several lines. You keep the last in the list, not the earliest.",
    ),
    (SOLUTION.replace("odd == 0 or ", ""), "O can win too, with three even moves."),
    (
        SOLUTION.replace("max(t))", "t[2])"),
        "A line's squares may be taken in any order. It is complete at the `max` of its times.",
    ),
    (
        SOLUTION.replace("end = min(end, max(t))", "return order[:max(t)]"),
        "That stops at the first such line in the list. Another may be complete sooner, so look at them all.",
    ),
]
