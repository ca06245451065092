from exercises._checks import calls_itself

FORMAT = 2
FUNCTION = "cans"

TASK = {
    "en": "Write `cans(n)`, the number of cans in a stack of `n` rows, where `n` is 1 or more. Use recursion, and no loop.",
    "zh-Hans": "编写 `cans(n)`，求 `n` 层的一摞罐头共有多少个，其中 `n` 至少是 1。请用递归，不要用循环。",
    "zh-Hant": "寫出 `cans(n)`，算出疊 `n` 層要幾個罐頭，`n` 至少是 1。請用遞迴，不要用迴圈。",
}

STARTER = """
def cans(n):
    pass

print(cans(4))
"""

SOLUTION = STARTER.replace("pass", "if n == 1:\n        return 1\n    return n + cans(n - 1)")

CASES = [(1, 1), (2, 3), (3, 6), (4, 10)]
TESTS = [calls_itself("cans", 4)]


def random_case(chance):
    return chance.randint(1, 60)


HINTS = [
    {
        "en": "The base case: how many cans has a stack of one row?",
        "zh-Hans": "先想终止条件：只有一层时，有几个罐头？",
        "zh-Hant": "先想終止條件：只疊一層，有幾個罐頭？",
    },
    {
        "en": "Any other stack is its bottom row of `n` cans, with `cans(n - 1)` more on top.",
        "zh-Hans": "其他情况下，都是最底层有 `n` 个罐头，上面再摞 `cans(n - 1)` 个。",
        "zh-Hant": "其他情況都是最底層放 `n` 個罐頭，上面再疊 `cans(n - 1)` 個。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("n + cans", "n * cans"),
        {
            "en": "That counts orders. The bottom row is added to the rest.",
            "zh-Hans": "这样算的是排队的排法数。最底层和其余部分应当相加。",
            "zh-Hant": "這樣算的是排隊有幾種排法。最底層和其餘的部分要用加的。",
        },
    )
]
