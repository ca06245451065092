from exercises._grids import SMALL, SOLVED, random_puzzle

FORMAT = 2
FUNCTION = "propagate"
SECONDS = 5  # a loop that never ends is the likeliest slip

TASK = {
    "en": "Write `propagate(grid)`, for a list of 16 digits with 0 for an empty cell. It fills each *empty* cell in which only one digit fits, again and again, until there is no such cell. Then it returns the grid, which may be unfinished: stop when a pass changes nothing. `allowed(grid, cell)` lists the digits that fit in an empty cell.",
    "zh-Hans": "编写 `propagate(grid)`。盘面是 16 个数字组成的列表，0 表示空格子。哪个**空**格子只能填一个数字，就把它填上，如此反复，直到没有这样的格子，然后返回盘面。这时盘面可能还没填满：只要某一遍没有任何变化，就该停下。`allowed(grid, cell)` 会列出一个空格子能填的数字。",
    "zh-Hant": "請寫出 `propagate(grid)`。盤面是 16 個數字的串列，空格用 0 表示。只要有**空的**格子只剩一個數字可以填，就填上去，一再重複，直到沒有這樣的格子，再傳回盤面。這時盤面可能還沒填滿：掃完一遍什麼都沒改變，就要停下來。`allowed(grid, cell)` 會列出某個空格可以填的數字。",
}

STARTER = """
from plain_sudoku import allowed

def propagate(grid):
    return grid
"""

SOLUTION = STARTER.replace(
    "    return grid\n",
    """\
    changed = True
    while changed:
        changed = False
        for n in range(16):
            if grid[n] == 0:
                fit = allowed(grid, n)
                if len(fit) == 1:
                    grid[n] = fit[0]
                    changed = True
    return grid
""",
)

STUCK = [1, 2, 0, 0, 0, 0, 3, 4, *[0] * 8]  # nothing fits in some of its cells
CASES = [
    ([0, *SOLVED[1:]], SOLVED),
    ([1, *[0] * 15], [1, *[0] * 15]),
    (SMALL, [4, 3, 1, 2, 2, 1, 4, 3, 1, 2, 3, 4, 3, 4, 2, 1]),
    (
        [0, 0, 0, 2, 0, 0, 4, 0, 0, 0, 0, 0, 3, 4, 2, 0],
        [4, 3, 1, 2, 0, 0, 4, 3, 0, 0, 3, 4, 3, 4, 2, 1],
    ),  # it takes four passes
    (STUCK, STUCK),
]

random_case = random_puzzle

HINTS = [
    {
        "en": "Write one pass first: for each `n` in `range(16)`, if the cell is empty and `allowed` gives one digit, write it in.",
        "zh-Hans": "先写出扫一遍的代码：对 `range(16)` 里的每个 `n`，如果这一格是空的，而且 `allowed` 只给出一个数字，就把它填上。",
        "zh-Hant": "先寫掃一遍的部分：對 `range(16)` 裡的每個 `n`，如果這一格是空的，而且 `allowed` 只列出一個數字，就把它填上去。",
    },
    {
        "en": "Put the pass inside `while changed:`, and start with `changed = True` so that it runs at least once.",
        "zh-Hans": "把这段代码放进 `while changed:` 里，并在开头写上 `changed = True`，保证它至少执行一次。",
        "zh-Hant": "把這一段放進 `while changed:` 裡，並且先設定 `changed = True`，讓它至少執行一次。",
    },
    {
        "en": "At the top of that loop set `changed = False`. Set it to `True` where you write a digit.",
        "zh-Hans": "在这个循环体的开头写 `changed = False`，在填数字的地方把它设为 `True`。",
        "zh-Hant": "每次進入這個迴圈，先設定 `changed = False`；在填上數字的地方，再把它設成 `True`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("fit[0]\n                    changed = True", "fit[0]"),
        {
            "en": "That is only one pass. A digit written late can force a cell that you have already passed.",
            "zh-Hans": "这样只扫了一遍。后填的数字，可能让前面已经扫过的格子也确定下来。",
            "zh-Hant": "這樣只掃了一遍。後來才填的數字，可能會讓前面掃過的格子只剩一個數字可以填。",
        },
    ),
    (
        SOLUTION.replace("len(fit) == 1", "len(fit) > 0"),
        {
            "en": "That guesses. A digit is forced only when it is the only one that fits.",
            "zh-Hans": "这是在猜。一个格子只能填一个数字时，这个数字才是非填不可的。",
            "zh-Hant": "這樣是在猜。一格只剩一個數字可以填的時候，那個數字才是非填不可的。",
        },
    ),
]
