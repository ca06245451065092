FORMAT = 2
JUDGE = "hdu1564"

TASK = {
    "en": "This program reads numbers until it meets 0. Make it print the right winner for each: `8600` for the first player, or `ailyanlu` for the second.",
    "zh-Hans": "这个程序不断读入数，直到遇到 0。请让它对每个数输出正确的胜者：先手是 `8600`，后手是 `ailyanlu`。",
    "zh-Hant": "這個程式會一直讀入數字，直到遇到 0。請讓它替每個數印出正確的贏家：先手是 `8600`，後手是 `ailyanlu`。",
}

STARTER = """
n = int(input())
while n != 0:
    print("ailyanlu")
    n = int(input())
"""

SOLUTION = STARTER.replace(
    '    print("ailyanlu")',
    '    if n % 2 == 0:\n        print("8600")\n    else:\n        print("ailyanlu")',
)

CASES = [
    ("1\n2\n3\n0\n", "ailyanlu\n8600\nailyanlu"),
    ("10000\n0\n", "8600"),
    ("".join(f"{n}\n" for n in range(1, 101)) + "0\n", "ailyanlu\n8600\n" * 50),
]


def random_case(chance):
    sizes = [chance.randint(1, 10 ** chance.randint(1, 4)) for _ in range(chance.randint(1, 15))]
    return "".join(f"{n}\n" for n in [*sizes, 0])


HINTS = [
    {
        "en": "For which n can dominoes cover the whole board? A number is even if `n % 2 == 0`.",
        "zh-Hans": "n 是什么数时，骨牌能铺满整个棋盘？如果 `n % 2 == 0`，这个数就是偶数。",
        "zh-Hant": "n 是什麼數時，骨牌能鋪滿整個棋盤？如果 `n % 2 == 0`，這個數就是偶數。",
    }
]

MISTAKES = [
    (
        STARTER,
        {
            "en": "The second player would win these small boards if the start did not count as visited. It does.",
            "zh-Hans": "如果起点不算走过，这些小棋盘确实都是后手赢。可是起点算走过。",
            "zh-Hant": "如果起點不算走過，這些小棋盤確實都是後手贏。可是起點算走過。",
        },
    ),
    (
        SOLUTION.replace("== 0:", "== 1:"),
        {
            "en": "The names are swapped: `8600` is the first player.",
            "zh-Hans": "名字写反了：`8600` 是先手。",
            "zh-Hant": "名字寫反了：`8600` 是先手。",
        },
    ),
]
