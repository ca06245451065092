FORMAT = 2
FUNCTION = "use_pair"

TASK = {
    "en": 'Write `use_pair(unit)`. It returns the unit with the two digits of its naked pair taken out of every other cell. For `["26", "234", "2346", "26"]` that is `["26", "34", "34", "26"]`. There is at most one pair. With none, return the unit as it is.',
    "zh-Hans": '编写 `use_pair(unit)`：把显性数对的两个数字从其他所有格子里删去，再返回这个单元。例如 `["26", "234", "2346", "26"]` 的结果是 `["26", "34", "34", "26"]`。数对最多只有一个；如果没有，就原样返回这个单元。',
    "zh-Hant": '請寫出 `use_pair(unit)`：把顯性數對的兩個數字從其他每一格刪掉，再傳回這個單元。例如 `["26", "234", "2346", "26"]` 會得到 `["26", "34", "34", "26"]`。數對最多只有一組；如果沒有，就把單元原封不動地傳回。',
}

STARTER = """
def use_pair(unit):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    pair = ""
    for cell in unit:
        if len(cell) == 2:
            if unit.count(cell) == 2:
                pair = cell
    found = []
    for c in unit:
        if c != pair:
            for d in pair:
                c = c.replace(d, "")
        found.append(c)
    return found
""",
)

CASES = [
    (["26", "234", "2346", "26"], ["26", "34", "34", "26"]),
    (["12", "23", "13"], ["12", "23", "13"]),
    (["123", "123", "1234", "234"], ["123", "123", "1234", "234"]),
    (["15", "59", "59"], ["1", "59", "59"]),
]


def random_case(chance):
    digits = chance.sample("123456789", chance.randint(3, 7))
    while True:
        cells = [digits[:2]] * 2 + [[own, *chance.sample(digits, 3)] for own in digits[2:]]
        left = [frozenset(cell) - set(digits[:2]) for cell in cells[2:]]
        if len(set(left)) == len(left):  # or using the pair might make another
            return ["".join(sorted(set(cell))) for cell in chance.sample(cells, len(cells))]


HINTS = [
    {
        "en": 'Use two loops, one after the other. The first finds the pair, and keeps it in a variable that starts as `""`.',
        "zh-Hans": '用一先一后两个循环。第一个找出数对，把它存进一个初始值为 `""` 的变量。',
        "zh-Hant": '用一前一後兩個迴圈。第一個負責找出數對，存進一個初始值是 `""` 的變數。',
    },
    {
        "en": "The second builds a new list. A cell that equals the pair goes in unchanged.",
        "zh-Hans": "第二个循环生成一个新列表。和数对相同的格子，原样放进去。",
        "zh-Hant": "第二個迴圈建立新的串列。和數對相同的格子，原封不動放進去。",
    },
    {
        "en": 'For any other cell `c`, do `c = c.replace(d, "")` for each digit `d` of the pair.',
        "zh-Hans": '对于其他格子 `c`，依次取数对里的每个数字 `d`，执行 `c = c.replace(d, "")`。',
        "zh-Hant": '至於其他的格子 `c`，就對數對裡的每個數字 `d` 執行 `c = c.replace(d, "")`。',
    },
]

MISTAKES = [
    (
        SOLUTION.replace("c != pair", "True"),
        {
            "en": "The pair's own two cells must keep their candidates.",
            "zh-Hans": "数对自己的那两格，候选数必须保留。",
            "zh-Hant": "數對本身的那兩格，候選數必須留著。",
        },
    ),
    (
        SOLUTION.replace("len(cell) == 2", "True"),
        {
            "en": "Two cells with the same three candidates are not a pair. They do not use up all three.",
            "zh-Hans": "两个格子有同样的三个候选数，不算数对：两格占用不了三个数字。",
            "zh-Hant": "兩格有同樣的三個候選數，並不是數對，因為它們用不完這三個數字。",
        },
    ),
    (
        SOLUTION.replace("c = c.replace", "c.replace"),
        {
            "en": "`replace` gives a new string, and leaves the old one as it was. Keep the new one.",
            "zh-Hans": "`replace` 会返回一个新字符串，原来的不变。要把新的存下来。",
            "zh-Hant": "`replace` 會傳回新的字串，原本的不會改變。請把新的存起來。",
        },
    ),
    (
        SOLUTION.replace("c.replace(d, ", "c.replace(pair, "),
        {
            "en": 'Take out one digit at a time: `"26"` is not inside `"2346"`.',
            "zh-Hans": '要一次删一个数字：`"2346"` 里并没有 `"26"`。',
            "zh-Hant": '請一次刪一個數字：`"2346"` 裡面找不到 `"26"`。',
        },
    ),
]
