JUDGE = "a016"

STARTER = """
import sys

def solved(grid):
    boxes = [
        [grid[top + r][left + c] for r in range(3) for c in range(3)]
        for top in (0, 3, 6) for left in (0, 3, 6)
    ]
    units = boxes
    return all(sorted(unit) == list(range(1, 10)) for unit in units)

digits = [int(word) for word in sys.stdin.read().split()]
for start in range(0, len(digits), 81):
    grid = [digits[start + 9 * row : start + 9 * row + 9] for row in range(9)]
    print("yes" if solved(grid) else "no")
"""


def with_units(units):
    return STARTER.replace("units = boxes", f"units = {units}")


SOLUTION = with_units("boxes + grid + list(zip(*grid))")


def written(digit_at):
    return "".join(" ".join(str(digit_at(r, c) % 9 + 1) for c in range(9)) + "\n" for r in range(9))


GOOD = written(lambda r, c: 3 * r + r // 3 + c)
SHIFTED = written(lambda r, c: r + c)
ONE_BOX = written(lambda r, c: 3 * (r % 3) + c % 3)
BAD_COLUMNS = written(lambda r, c: 3 * r + c)
BAD_ROWS = written(lambda r, c: r + 3 * c)

CASES = [
    (GOOD, "yes"),
    (SHIFTED, "no"),
    (ONE_BOX, "no"),
    (BAD_COLUMNS, "no"),
    (BAD_ROWS, "no"),
    (f"{SHIFTED}\n{GOOD}", "no\nyes"),
]


def random_case(chance):
    grids = chance.choices([GOOD, GOOD, SHIFTED, ONE_BOX, BAD_COLUMNS, BAD_ROWS], k=5)
    return "\n".join(grids).translate(
        str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
    )


HINTS = [
    {
        "en": "The rows are simply the lists in `grid`.",
        "zh-Hans": "各行就是 `grid` 里的那些列表。",
        "zh-Hant": "各個橫列就是 `grid` 裡的那些串列。",
    },
    {
        "en": "`zip(*grid)` gives the columns.",
        "zh-Hans": "`zip(*grid)` 会给出各列。",
        "zh-Hant": "用 `zip(*grid)` 就能取得各個直行。",
    },
]

MISTAKES = [
    (
        STARTER,
        {
            "en": "Only the boxes are checked. Nine copies of one good box fool that.",
            "zh-Hans": "只检查了宫。把同一个合格的宫复制九份，就能骗过它。",
            "zh-Hant": "只檢查了宮。把同一個合格的宮複製九份，就能騙過它。",
        },
    ),
    (
        with_units("boxes + grid"),
        {
            "en": "The columns are not checked.",
            "zh-Hans": "没有检查列。",
            "zh-Hant": "沒有檢查直行。",
        },
    ),
    (
        with_units("grid + list(zip(*grid))"),
        {
            "en": "The boxes are not checked.",
            "zh-Hans": "没有检查宫。",
            "zh-Hant": "沒有檢查宮。",
        },
    ),
]
