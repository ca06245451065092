from exercises._grids import SMALL, SOLVED, random_puzzle

FORMAT = 2
FUNCTION = "allowed"

TASK = {
    "en": "Write `allowed(grid, cell)`. It lists the digits from 1 to 4 that no neighbour of this empty cell holds, lowest first. `neighbours(cell)` gives the indexes of those cells.",
    "zh-Hans": "编写 `allowed(grid, cell)`：在 1 到 4 中，找出这个空格子的邻居里都没有的数字，从小到大列出来。`neighbours(cell)` 会给出这些邻居的下标。",
    "zh-Hant": "請寫出 `allowed(grid, cell)`：從 1 到 4 當中，找出這個空格的鄰居都沒有的數字，由小到大列出來。`neighbours(cell)` 會傳回這些鄰居的索引。",
}

STARTER = """
from plain_sudoku import neighbours

def allowed(grid, cell):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    seen = []
    for n in neighbours(cell):
        seen.append(grid[n])
    found = []
    for digit in [1, 2, 3, 4]:
        if digit not in seen:
            found.append(digit)
    return found
""",
)

CASES = [(SMALL, 1, [2, 3]), (SMALL, 9, [2]), (SMALL, 7, [2, 3, 4]), ([0, *SOLVED[1:]], 0, [1])]


def random_case(chance):
    grid, cell = random_puzzle(chance), chance.randrange(16)
    grid[cell] = 0
    return grid, cell


HINTS = [
    {
        "en": "First make a list of what the neighbours hold: `grid[n]` for each `n` in `neighbours(cell)`.",
        "zh-Hans": "先把邻居里的数字收集成一个列表：对 `neighbours(cell)` 里的每个 `n`，取出 `grid[n]`。",
        "zh-Hant": "先把鄰居的數字收集成一個串列：對 `neighbours(cell)` 裡的每個 `n`，取出 `grid[n]`。",
    },
    {
        "en": "Then loop over `[1, 2, 3, 4]`, and keep each digit that is not in that list.",
        "zh-Hans": "再遍历 `[1, 2, 3, 4]`，留下不在那个列表里的数字。",
        "zh-Hant": "再用迴圈走過 `[1, 2, 3, 4]`，留下不在那個串列裡的數字。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("append(grid[n])", "append(n)"),
        {
            "en": "`neighbours` gives indexes, not digits. The digit in cell `n` is `grid[n]`.",
            "zh-Hans": "`neighbours` 给出的是下标，不是格子里的数字。`n` 号格里的数字是 `grid[n]`。",
            "zh-Hant": "`neighbours` 傳回的是索引，不是格子裡的數字。`n` 號格的數字是 `grid[n]`。",
        },
    )
]
