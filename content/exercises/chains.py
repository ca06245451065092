FORMAT = 2
FUNCTION = "margin"

TASK = {
    "en": "Write `margin(chains)`. The list gives the chains' lengths, each 3 or more, in the order that they will be opened. Return the best margin for the player for whom the first is opened. With no chains, it is 0.",
    "zh-Hans": "编写 `margin(chains)`。列表按打开的先后顺序给出各条链的长度，每条至少 3 格。返回接手第一条链的一方能得到的最佳分差。没有链时，分差是 0。",
    "zh-Hant": "寫出 `margin(chains)`。串列依照打開的先後順序列出各條鏈的長度，每條至少 3 格。傳回接手第一條鏈的人能得到的最佳分差。沒有鏈的時候，分差是 0。",
}

STARTER = """
def margin(chains):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if len(chains) == 0:
        return 0
    n = chains[0]
    rest = margin(chains[1:])
    return max(n - rest, n - 4 + rest)
""",
)

CASES = [([], 0), ([5], 5), ([3, 3], 2), ([3, 6], 5), ([3, 3, 3], 1), ([3, 3, 3, 3], 2)]


def random_case(chance):
    return sorted(chance.choices([3, 3, 3, 3, 4, 5, 8], k=chance.randint(1, 7)))


HINTS = [
    {
        "en": "After the base case, set `n = chains[0]` and `rest = margin(chains[1:])`.",
        "zh-Hans": "在终止条件之后，令 `n = chains[0]`，`rest = margin(chains[1:])`。",
        "zh-Hant": "在終止條件之後，設 `n = chains[0]`，`rest = margin(chains[1:])`。",
    },
    {
        "en": "The two choices give `n - rest` and `n - 4 + rest`. Return the larger.",
        "zh-Hans": "两种选择分别得到 `n - rest` 和 `n - 4 + rest`。返回较大的那个。",
        "zh-Hant": "兩種選擇分別得到 `n - rest` 和 `n - 4 + rest`。傳回比較大的那個。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("max(n - rest, n - 4 + rest)", "n - rest"),
        {
            "en": "That always takes the whole chain. Leaving two is often better.",
            "zh-Hans": "这样总是把整条链全部拿走。留下两格往往更好。",
            "zh-Hant": "這樣每次都把整條鏈拿走。留下兩格常常比較好。",
        },
    ),
    (
        SOLUTION.replace("n - 4", "n - 2"),
        {
            "en": "The two boxes that you leave count against you, so they cost 4 from the margin.",
            "zh-Hans": "你留下的两格会算给对手，所以分差要减 4。",
            "zh-Hant": "你留下的兩格會算給對手，所以分差要扣 4。",
        },
    ),
]
