FORMAT = 2
JUDGE = "hdu5591"

TASK = {
    "en": "This program reads the number of cases, and then each `n`. Make it print how many values of x let the second player win.",
    "zh-Hans": "这个程序先读入数据的组数，再读入每个 `n`。请让它输出能让后手获胜的 x 有多少个。",
    "zh-Hant": "這個程式先讀入資料的筆數，再讀入每一個 `n`。請讓它印出能讓後手獲勝的 x 有幾個。",
}

STARTER = """
cases = int(input())
for case in range(cases):
    n = int(input())
    print(0)
"""

SOLUTION = STARTER.replace("print(0)", "print(n % 2)")

CASES = [
    ("3\n1\n2\n3\n", "1\n0\n1"),
    ("2\n9999999\n10000000\n", "1\n0"),
    ("100\n" + "".join(f"{n}\n" for n in range(1, 101)), "1\n0\n" * 50),
]


def random_case(chance):
    sizes = [chance.randint(1, 10 ** chance.randint(1, 7)) for _ in range(chance.randint(1, 15))]
    return "".join(f"{n}\n" for n in [len(sizes), *sizes])


HINTS = [
    {
        "en": "The second player wins only when x is the middle number. How many middles has 1 to 7? And 1 to 8?",
        "zh-Hans": "只有 x 在正中间时后手才赢。1 到 7 有几个正中间的数？1 到 8 呢？",
        "zh-Hant": "只有 x 在正中間時後手才贏。1 到 7 有幾個正中間的數？1 到 8 呢？",
    }
]

MISTAKES = [
    (
        STARTER.replace("print(0)", "print(n if n % 2 else 0)"),
        {
            "en": "For an odd n the second player does not win for every x, but only for one.",
            "zh-Hans": "n 是奇数时，后手并不是对每个 x 都赢，只对其中一个。",
            "zh-Hant": "n 是奇數時，並不是每個 x 都能讓後手獲勝，只有一個可以。",
        },
    )
]
