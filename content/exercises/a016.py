from itertools import permutations, product

FORMAT = 2
JUDGE = "a016"

TASK = {
    "en": "Mend `solved(grid)`, so that it tests all 27 units. `is_good(unit)` tests one. `box(grid, n)` and `column(grid, n)` fetch one, counting from 0, and `chunks` cuts up the input.",
    "zh-Hans": "修改 `solved(grid)`，让它检查全部 27 个单元。`is_good(unit)` 检查一个单元；`box(grid, n)` 和 `column(grid, n)` 各取出一个单元，编号从 0 数起；`chunks` 用来切分输入。",
    "zh-Hant": "請修改 `solved(grid)`，讓它檢查全部 27 個單元。`is_good(unit)` 會檢查一個單元；`box(grid, n)` 和 `column(grid, n)` 各會取出一個單元，編號從 0 算起；`chunks` 負責把輸入切成小段。",
}

STARTER = """
import sys
from plain_sudoku import box, column
from plain_sudoku import chunks, is_good

def solved(grid):
    for n in range(9):
        if not is_good(box(grid, n)):
            return False
    return True

digits = []
for word in sys.stdin.read().split():
    digits.append(int(word))
rows = chunks(digits, 9)
for grid in chunks(rows, 9):
    if solved(grid):
        print("yes")
    else:
        print("no")
"""


def _test_of(unit):
    return f"        if not is_good({unit}):\n            return False\n"


BOX, ROW, COLUMN = map(_test_of, ["box(grid, n)", "grid[n]", "column(grid, n)"])
SOLUTION = STARTER.replace(BOX, BOX + ROW + COLUMN)


def drawn(digit_at):
    return [[digit_at(r, c) for c in range(9)] for r in range(9)]


def written(grid):
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def changed(grid, digits):
    return drawn(lambda r, c: digits.get((r, c), grid[r][c]))


def swapped(grid, *pairs):
    return changed(grid, {one: grid[r][c] for pair in pairs for one, (r, c) in (pair, pair[::-1])})


def renamed(grid, digits):
    return drawn(lambda r, c: digits[grid[r][c] - 1])


def flipped(grid):
    return drawn(lambda r, c: grid[c][r])


def moved(grid, bands, stacks):
    return drawn(lambda r, c: grid[3 * bands[r // 3] + r % 3][3 * stacks[c // 3] + c % 3])


def next_in_box(line):
    return line - line % 3 + (line + 1) % 3


GOOD = drawn(lambda r, c: (3 * r + r // 3 + c) % 9 + 1)
SHIFTED = drawn(lambda r, c: (r + c) % 9 + 1)
ONE_BOX = drawn(lambda r, c: 3 * (r % 3) + c % 3 + 1)
BAD_COLUMNS = drawn(lambda r, c: (3 * r + c) % 9 + 1)
BAD_ROWS = flipped(BAD_COLUMNS)

ROWS = "123456789 456987321 987123564 564231897 371869452 298574613 619345278 835712946 742698135"
SOLVED = [[int(digit) for digit in row] for row in ROWS.split()]
# These hold 1 and 6 by turns. Each shares a row or a column with the next, and none shares a box.
RING = [(1, 8), (1, 2), (4, 2), (4, 4), (7, 4), (7, 8)]
ALONG_RING = [changed(SOLVED, {(r, c): 7 - SOLVED[r][c] for r, c in RING[:n]}) for n in range(1, 7)]
# In each of these two, the only bad units have 1, 2, 3 in place of 4, 5, 6, or the reverse.
TWO_ROWS = swapped(SOLVED, *(((0, c), (1, c)) for c in range(3)))
FOUR_BOXES = swapped(SOLVED, *(((0, c), (3, c)) for c in range(9)))

# No unit can be bad alone: if five of a band's rows and boxes are good, so is the sixth.
# The least that can be bad is two rows, two columns, one unit of each kind, or four or six boxes.
CELLS = list(product(range(9), repeat=2))
TURNS = [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
LOCAL_FAULTS = [
    *(swapped(SOLVED, ((r, c), (next_in_box(r), c))) for r, c in CELLS),
    *(swapped(SOLVED, ((r, c), (r, next_in_box(c)))) for r, c in CELLS),
    *(changed(SOLVED, {(r, c): SOLVED[r][c] % 9 + 1}) for r, c in CELLS),
    *(moved(FOUR_BOXES, bands, stacks) for bands, stacks in product(TURNS, TURNS)),
    *(moved(ALONG_RING[-1], bands, (0, 1, 2)) for bands in permutations(range(3))),
]

# The first three digits of each pass for the next three, in some test by arithmetic.
DISGUISES = [
    (2, 6, 7, 3, 4, 8, 1, 5, 9),  # sum and sum of squares, with the unit's least and greatest kept
    (1, 6, 8, 2, 4, 9, 3, 5, 7),  # sum, sum of squares and exclusive or
    (1, 8, 9, 3, 4, 6, 2, 5, 7),  # product
]
HIDDEN_FAULTS = [
    *(renamed(g, names) for names in DISGUISES for g in (TWO_ROWS, flipped(TWO_ROWS), FOUR_BOXES)),
    renamed(SOLVED, (1, 2, 4, 4, 4, 5, 7, 9, 9)),  # every unit has the right sum and product
]

CASES = [
    (written(GOOD), "yes"),
    *((written(grid), "no") for grid in (SHIFTED, ONE_BOX, BAD_COLUMNS, BAD_ROWS)),
    (f"{written(SHIFTED)}\n{written(GOOD)}", "no\nyes"),
    (written(SOLVED), "yes"),
    *((written(grid), "no") for grid in HIDDEN_FAULTS + LOCAL_FAULTS),
]


def shuffled(grid, chance):
    """A grid with as many bad units as this one, elsewhere."""
    rows, cols = (
        [3 * third + line for third in chance.sample(range(3), 3) for line in chance.choice(TURNS)]
        for _ in range(2)
    )
    grid = chance.choice([grid, flipped(grid)])
    return renamed(drawn(lambda r, c: grid[rows[r]][cols[c]]), chance.sample(range(1, 10), 9))


def random_case(chance):
    grids = chance.choices([GOOD, SOLVED] * 3 + ALONG_RING, k=chance.randint(1, 12))
    return "\n".join(written(shuffled(grid, chance)) for grid in grids)


HINTS = [
    {
        "en": "Row `n` is simply `grid[n]`.",
        "zh-Hans": "下标为 `n` 的那一行就是 `grid[n]`。",
        "zh-Hant": "索引是 `n` 的橫列，就是 `grid[n]`。",
    },
    {
        "en": "Add two more `if`s to the loop in `solved`, like the one for the box.",
        "zh-Hans": "仿照检查宫的写法，在 `solved` 的循环里再加两个 `if`。",
        "zh-Hant": "照著檢查宮的寫法，在 `solved` 的迴圈裡再加兩個 `if`。",
    },
]

MISTAKES = [
    (
        STARTER,
        {
            "en": "Only the boxes are checked. Nine copies of one good box fool that.",
            "zh-Hans": "只检查了宫。把同一个正确的宫复制九份，就能骗过它。",
            "zh-Hant": "只檢查了宮。把同一個正確的宮複製九份，就能騙過它。",
        },
    ),
    (
        SOLUTION.replace(COLUMN, ""),
        {
            "en": "The columns are not checked.",
            "zh-Hans": "没有检查列。",
            "zh-Hant": "沒有檢查直行。",
        },
    ),
    (
        SOLUTION.replace(ROW, ""),
        {
            "en": "The rows are not checked.",
            "zh-Hans": "没有检查行。",
            "zh-Hant": "沒有檢查橫列。",
        },
    ),
    (
        SOLUTION.replace(BOX, ""),
        {
            "en": "The boxes are not checked.",
            "zh-Hans": "没有检查宫。",
            "zh-Hant": "沒有檢查宮。",
        },
    ),
    (
        SOLUTION.replace("    return True", "        return True"),
        {
            "en": "`return True` is inside the loop, so only the first row, column and box are tested.",
            "zh-Hans": "`return True` 写在了循环里面，所以只检查了第一行、第一列和第一宫。",
            "zh-Hant": "`return True` 寫在迴圈裡面了，所以只檢查到第一個橫列、直行和宮。",
        },
    ),
]
