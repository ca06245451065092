from exercises._trees import random_tree

FORMAT = 2
FUNCTION = "biggest"

TASK = {
    "en": "Write `biggest(tree)`, which returns the biggest leaf. A tree is a whole number, which may be negative, or a list of one or more trees.",
    "zh-Hans": "编写 `biggest(tree)`，返回最大的叶子。一棵树要么是一个整数（可以是负数），要么是由一棵或多棵树组成的列表。",
    "zh-Hant": "寫出 `biggest(tree)`，傳回最大的葉節點。一棵樹可以是一個整數（可能是負的），也可以是裝著一棵或多棵樹的串列。",
}

STARTER = """
def biggest(tree):
    pass

print(biggest([3, [1, 4]]))
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    if type(tree) is int:
        return tree
    found = []
    for child in tree:
        found.append(biggest(child))
    return max(found)
""",
)

CASES = [
    (7, 7),
    ([3, 9, 2], 9),
    ([3, [1, 4]], 4),
    ([[[8], 2], [5, [6]]], 8),
    ([-5, [-2, -9]], -2),
    ([-5 * 10**12, [-(10**12)]], -(10**12)),
]


def random_case(chance):
    return random_tree(chance, chance.randint(1, 5))


HINTS = [
    {
        "en": "Start from `leaves` above. What is the biggest leaf of a tree that is just one number?",
        "zh-Hans": "从上面的 `leaves` 改起。如果一棵树只是一个数，它最大的叶子是什么？",
        "zh-Hant": "拿上面的 `leaves` 來改。如果一棵樹只是一個數字，它最大的葉節點是什麼？",
    },
    {
        "en": "Collect `biggest(child)` for each child in a list, and return the `max` of that list.",
        "zh-Hans": "把每个子节点的 `biggest(child)` 收集到一个列表里，再返回这个列表的 `max`。",
        "zh-Hant": "把每個子節點的 `biggest(child)` 收進一個串列，再傳回這個串列的 `max`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("found = []", "found = [0]"),
        {
            "en": "Starting from 0 goes wrong when every leaf is negative.",
            "zh-Hans": "从 0 开始比较，遇到叶子全是负数的树就会出错。",
            "zh-Hant": "從 0 開始比，遇到葉節點全是負數的樹就會出錯。",
        },
    ),
    (
        SOLUTION.replace("found.append(biggest(child))", "return biggest(child)"),
        {
            "en": "A `return` inside the loop ends it at the first child. Ask them all first.",
            "zh-Hans": "`return` 写在循环里，循环到第一个子节点就结束了。要先把它们全问一遍。",
            "zh-Hant": "`return` 放在迴圈裡，問到第一個子節點就結束了。要先把每一個都問過。",
        },
    ),
]
