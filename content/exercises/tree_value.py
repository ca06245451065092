from exercises._trees import random_tree

FORMAT = 2
FUNCTION = "value"

TASK = {
    "en": "This function still lets Max make every choice. Change `value(tree, high)` to give the minimax value. Max chooses at the top if `high` is `True`, and Min if it is `False`. Then they take turns.",
    "zh-Hans": "这个函数现在还是每次都让极大方来选。修改 `value(tree, high)`，让它返回极小化极大的值。`high` 是 `True` 时，最上面由极大方选；是 `False` 时，由极小方选。往下双方轮流。",
    "zh-Hant": "這個函式目前還是每次都讓極大方來選。請修改 `value(tree, high)`，讓它傳回極小化極大的值。`high` 是 `True` 時，最上面由極大方選；是 `False` 時，由極小方選。往下雙方輪流。",
}

STARTER = """
def value(tree, high):
    if type(tree) is int:
        return tree
    found = []
    for child in tree:
        v = value(child, high)
        found.append(v)
    return max(found)

print(value([[3, 5], [2, 9]], True))
"""

CHOOSING = STARTER.replace(
    "    return max(found)", "    if high:\n        return max(found)\n    return min(found)"
)
SOLUTION = CHOOSING.replace("child, high", "child, not high")

CASES = [
    ([3, 5], True, 5),
    ([3, 5], False, 3),
    ([[3, 5], [2, 9]], True, 3),
    ([[3, 5], [2, 9]], False, 5),
    ([[[4, 7], [9, 1]], [[2, 5], [8, 3]]], True, 7),
]


def random_case(chance):
    return random_tree(chance, chance.randint(1, 5)), chance.choice([True, False])


HINTS = [
    {
        "en": "At the end, return `max(found)` only if `high`. Otherwise return `min(found)`.",
        "zh-Hans": "最后，只有 `high` 为真时才返回 `max(found)`，否则返回 `min(found)`。",
        "zh-Hant": "最後，只有 `high` 成立時才傳回 `max(found)`，否則傳回 `min(found)`。",
    },
    {
        "en": "The call for a child needs `not high`.",
        "zh-Hans": "对子节点的调用要传入 `not high`。",
        "zh-Hant": "對子節點的呼叫要傳入 `not high`。",
    },
]

MISTAKES = [
    (
        CHOOSING,
        {
            "en": "One player makes every choice. Hand `not high` to the children.",
            "zh-Hans": "每次都是同一方在选。要把 `not high` 传给子节点。",
            "zh-Hant": "每次都是同一方在選。要把 `not high` 傳給子節點。",
        },
    )
]
