from exercises._cuts import CUT_ON_A_TIE, forgetting_the_parent
from exercises._trees import random_tree

FORMAT = 2
FUNCTION = "leaves_seen"

TASK = {
    "en": "Change `search`, at the end of its loop: raise `alpha` if `high`, or else lower `beta`, and then cut if α ≥ β. Leave `leaves_seen` alone. It runs your search, and lists the leaves that were looked at, for the check.",
    "zh-Hans": "修改 `search`，在循环体的末尾加上：如果 `high` 为真就提高 `alpha`，否则降低 `beta`；然后，如果 α ≥ β 就剪枝。不要改动 `leaves_seen`。它会运行你的搜索，列出看过的叶子，供检查使用。",
    "zh-Hant": "請修改 `search`，在迴圈主體的最後加上：如果 `high` 成立就提高 `alpha`，否則降低 `beta`；接著，如果 α ≥ β 就剪枝。不要更動 `leaves_seen`。它會執行你的搜尋，列出看過的葉子，供檢查使用。",
}

STARTER = """
from math import inf

seen = []

def search(tree, high, alpha, beta):
    if type(tree) is int:
        seen.append(tree)
        return tree
    found = []
    for child in tree:
        v = search(child, not high,
                   alpha, beta)
        found.append(v)
    if high:
        return max(found)
    return min(found)

def leaves_seen(tree):
    seen.clear()
    search(tree, True, -inf, inf)
    return list(seen)
"""

SOLUTION = STARTER.replace(
    "        found.append(v)\n",
    """\
        found.append(v)
        if high:
            alpha = max(alpha, v)
        else:
            beta = min(beta, v)
        if alpha >= beta:
            break
""",
)

CASES = [
    ([[3, 12, 8], [2, 4, 6], [14, 5, 2]], [3, 12, 8, 2, 14, 5, 2]),
    ([[[4, 6], [7, 9]], [[1, 2], [8, 3]]], [4, 6, 7, 1, 2]),
    ([[0, 1], [0, -1]], [0, 1, 0]),
    ([[[1], [1, 0]]], [1, 1]),
    ([0, [[[-1, 1]]]], [0, -1]),
    ([[0, [[[1, -1]]]]], [0, 1]),
]


def random_case(chance):
    # A narrow range of scores makes ties, and a deep tree makes cuts by a far ancestor's bound.
    return random_tree(chance, chance.randint(2, 5), chance.choice([1, 9, 999]))


HINTS = [
    {
        "en": "Rule 2 for Max is `alpha = max(alpha, v)`. Write the same for Min, with `beta` and `min`.",
        "zh-Hans": "对极大方，规则 2 就是 `alpha = max(alpha, v)`。用 `beta` 和 `min`，照样给极小方写一句。",
        "zh-Hant": "極大方的規則 2 是 `alpha = max(alpha, v)`。請用 `beta` 和 `min`，照樣寫出極小方的。",
    },
    {
        "en": "Rule 3 comes next, still inside the loop: `break` if `alpha >= beta`.",
        "zh-Hans": "接下来是规则 3，仍然写在循环里：如果 `alpha >= beta`，就 `break`。",
        "zh-Hant": "再來是規則 3，一樣寫在迴圈裡：如果 `alpha >= beta`，就 `break`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace(">=", ">"),
        CUT_ON_A_TIE,
    ),
    *forgetting_the_parent(SOLUTION),
]
