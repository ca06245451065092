FORMAT = 2
FUNCTION = "ways"

TASK = {
    "en": "Finish `ways(n)`: the number of ways that a game with `n` counters can go, if a move takes 1, 2 or 3. `n` may be 0, and `ways(0)` is 1. It needs that base case, and something inside the loop.",
    "zh-Hans": "补全 `ways(n)`：每手可以拿 1、2 或 3 颗时，有 `n` 颗石子的一局共有多少种走法。`n` 可能是 0，而 `ways(0)` 是 1。你要补上这个终止条件，还有循环里的内容。",
    "zh-Hant": "完成 `ways(n)`：一手可以拿 1、2 或 3 顆時，`n` 顆石子的一局有幾種走法。`n` 可能是 0，而 `ways(0)` 是 1。你要補上這個終止條件，還有迴圈裡的內容。",
}

STARTER = """
def ways(n):
    total = 0
    for take in [1, 2, 3]:
        pass
    return total
"""

SOLUTION = """
def ways(n):
    if n == 0:
        return 1
    total = 0
    for take in [1, 2, 3]:
        if take <= n:
            total += ways(n - take)
    return total
"""

# Each is the sum of the three before it.
CASES = list(enumerate([1, 1, 2, 4, 7, 13, 24, 44, 81, 149]))


def random_case(chance):
    return chance.randint(0, 11)


HINTS = [
    {
        "en": "Before the loop: if `n` is 0, return 1.",
        "zh-Hans": "在循环之前：如果 `n` 是 0，就返回 1。",
        "zh-Hant": "在迴圈之前：如果 `n` 是 0，就傳回 1。",
    },
    {
        "en": "A move is possible if `take <= n`. It leaves `n - take` counters, so add `ways(n - take)` to the total.",
        "zh-Hans": "`take <= n` 时，这一手才能走。走完剩下 `n - take` 颗石子，所以把 `ways(n - take)` 加到总数里。",
        "zh-Hant": "`take <= n` 時，這一手才可行。走完會剩下 `n - take` 顆石子，所以把 `ways(n - take)` 加進總數。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("return 1", "return 0"),
        {
            "en": "Every sum is a sum of zeros. A finished game counts as one way.",
            "zh-Hans": "这样加来加去都是 0。走完的一局要算作一种走法。",
            "zh-Hant": "這樣加來加去都是 0。已經結束的一局要算一種走法。",
        },
    ),
    (
        SOLUTION.replace("take <= n", "take < n"),
        {
            "en": "A move may take all the counters that are left.",
            "zh-Hans": "一手可以把剩下的石子全拿走。",
            "zh-Hant": "一手可以把剩下的石子全部拿走。",
        },
    ),
    (
        SOLUTION.replace("take <= n", "True"),
        {
            "en": "You cannot take more counters than there are. Skip a move if `take` is more than `n`.",
            "zh-Hans": "拿的石子不能比现有的还多。如果 `take` 大于 `n`，就跳过这一手。",
            "zh-Hant": "拿的石子不能比現有的還多。如果 `take` 大於 `n`，就跳過這一手。",
        },
    ),
    (
        SOLUTION.replace("take <= n", "True").replace("n == 0", "n <= 0"),
        {
            "en": "This counts moves that take more counters than there are. Skip those.",
            "zh-Hans": "这样把石子不够拿的着法也算进去了。请跳过它们。",
            "zh-Hant": "這樣連石子不夠拿的棋步也算進去了。請跳過它們。",
        },
    ),
]
