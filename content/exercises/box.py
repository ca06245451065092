FORMAT = 2
FUNCTION = "box"

TASK = {
    "en": "Write `box(grid, n)`. It returns the nine digits of box `n` as one list, row by row. The boxes are numbered from 0 to 8.",
    "zh-Hans": "编写 `box(grid, n)`，把 `n` 号宫的九个数字逐行放进一个列表并返回。宫的编号是 0 到 8。",
    "zh-Hant": "請寫出 `box(grid, n)`，把 `n` 號宮的九個數字依橫列順序放進一個串列，再傳回來。宮的編號是 0 到 8。",
}

STARTER = """
def box(grid, n):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    top = 3 * (n // 3)
    left = 3 * (n % 3)
    found = []
    for r in range(top, top + 3):
        for c in range(left, left + 3):
            found.append(grid[r][c])
    return found
""",
)

ROWS = "729413865 543876192 816925347 351248679 674359218 298167534 987632451 135784926 462591783"
GRID = [[int(digit) for digit in row] for row in ROWS.split()]

CASES = [
    (GRID, 0, [7, 2, 9, 5, 4, 3, 8, 1, 6]),
    (GRID, 5, [6, 7, 9, 2, 1, 8, 5, 3, 4]),
    (GRID, 7, [6, 3, 2, 7, 8, 4, 5, 9, 1]),
]


def random_case(chance):
    return chance.sample(GRID, 9), chance.randrange(9)


HINTS = [
    {
        "en": "First work out `top` and `left`, as the lesson did for box 5.",
        "zh-Hans": "仿照课文里 5 号宫的例子，先算出 `top` 和 `left`。",
        "zh-Hant": "照著課文裡 5 號宮的做法，先算出 `top` 和 `left`。",
    },
    {
        "en": "`range(top, top + 3)` gives the box's three rows. Inside that loop, put another for its three columns.",
        "zh-Hans": "`range(top, top + 3)` 给出这一宫的三行。在这个循环里再套一个循环，遍历它的三列。",
        "zh-Hant": "`range(top, top + 3)` 就是這一宮的三個橫列。在這個迴圈裡再放一個迴圈，走過它的三個直行。",
    },
    {
        "en": "Append `grid[r][c]` to a list, and return the list after both loops.",
        "zh-Hans": "把 `grid[r][c]` 添加到一个列表里，等两层循环都结束，再返回这个列表。",
        "zh-Hant": "把 `grid[r][c]` 加進一個串列，等兩層迴圈都結束，再傳回這個串列。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("top = 3 * (n // 3)", "top = 3 * (n % 3)").replace(
            "left = 3 * (n % 3)", "left = 3 * (n // 3)"
        ),
        {
            "en": "The two are swapped: `//` gives the row, and `%` the column.",
            "zh-Hans": "两个弄反了：`//` 算的是行，`%` 算的是列。",
            "zh-Hant": "兩個弄反了：`//` 算的是橫列，`%` 算的是直行。",
        },
    ),
    (
        SOLUTION.replace("3 * (", "("),
        {
            "en": "Each box is three cells wide and high, so multiply by 3.",
            "zh-Hans": "每一宫的宽和高都是三格，所以要乘 3。",
            "zh-Hant": "每個宮的寬和高都是三格，所以要乘以 3。",
        },
    ),
    (
        SOLUTION.replace("3 * (n // 3)", "3 * n // 3").replace("3 * (n % 3)", "3 * n % 3"),
        {
            "en": "Without brackets, Python multiplies first. Write `3 * (n // 3)` and `3 * (n % 3)`.",
            "zh-Hans": "不加括号，Python 会先算乘法。要写成 `3 * (n // 3)` 和 `3 * (n % 3)`。",
            "zh-Hant": "少了括號，Python 會先做乘法。請寫成 `3 * (n // 3)` 和 `3 * (n % 3)`。",
        },
    ),
]
