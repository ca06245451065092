from exercises._grids import SOLVED, random_puzzle

FORMAT = 2
FUNCTION = "count_solutions"

TASK = {
    "en": "Write `count_solutions(grid)`, the number of ways to finish a 4 × 4 grid. The grid is a list of 16 digits, with 0 for an empty cell. `allowed(grid, cell)` lists the digits that fit.",
    "zh-Hans": "编写 `count_solutions(grid)`，数出一个 4 × 4 的盘面有几种填完的方法。盘面是 16 个数字组成的列表，0 表示空格子。`allowed(grid, cell)` 会列出能填的数字。",
    "zh-Hant": "請寫出 `count_solutions(grid)`，數出 4 × 4 的盤面有幾種填完的方法。盤面是 16 個數字的串列，空格用 0 表示。`allowed(grid, cell)` 會列出可以填的數字。",
}

STARTER = """
from plain_sudoku import allowed

def count_solutions(grid):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if 0 not in grid:
        return 1
    cell = grid.index(0)
    found = 0
    for digit in allowed(grid, cell):
        grid[cell] = digit
        found += count_solutions(grid)
    grid[cell] = 0
    return found
""",
)

CASES = [
    ([*SOLVED[:15], 0], 1),
    ([*SOLVED[:8], *[0] * 8], 4),
    ([0] * 16, 288),
    (SOLVED, 1),
    ([1, 2, 0, 0, 0, 0, 3, 0, *[0] * 8], 0),
]

random_case = random_puzzle

HINTS = [
    {
        "en": "Start from `solve`. A full grid now returns 1.",
        "zh-Hans": "在 `solve` 的基础上改。填满的盘面现在要返回 1。",
        "zh-Hant": "拿 `solve` 來改。填滿的盤面現在要傳回 1。",
    },
    {
        "en": "Do not return from inside the loop. Write each digit in, and add the number of solutions that follow from it.",
        "zh-Hans": "不要在循环里面返回。把每个数字依次填进去，再加上由此得到的解的个数。",
        "zh-Hant": "不要在迴圈裡面傳回。把每個數字輪流填進去，再加上由此得到的解的個數。",
    },
    {
        "en": "Leave the grid as you found it: empty the cell before you return the total.",
        "zh-Hans": "让盘面恢复原样：返回总数之前，把这一格清空。",
        "zh-Hant": "讓盤面恢復原樣：傳回總數之前，把這一格清空。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("    grid[cell] = 0\n", ""),
        {
            "en": "The guesses are never taken back, so later tries meet a grid full of old ones.",
            "zh-Hans": "猜过的数字没有撤回，后面的尝试碰到的全是残留的数字。",
            "zh-Hant": "猜過的數字沒有收回，後面的嘗試碰到的全是殘留的數字。",
        },
    )
]
