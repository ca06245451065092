"""The mistakes that the exercises on alpha-beta share."""

CUT_ON_A_TIE = {
    "en": "Cut on a tie as well: a move that can at best equal one you have is no use.",
    "zh-Hans": "相等时也该剪：一种着法最多只能和已有的一样好，就不必再看了。",
    "zh-Hant": "相等時也該剪：一個棋步再好也只是和現有的一樣好，就不必再看了。",
}
KEEP_THE_PARENTS = {
    "en": "α must never go down, nor β up. Keep what came from the parent too: `alpha = max(alpha, v)`.",
    "zh-Hans": "α 不能变小，β 不能变大。从父节点传下来的值也要留着：`alpha = max(alpha, v)`。",
    "zh-Hant": "α 不能變小，β 不能變大。從父節點傳下來的值也要留著：`alpha = max(alpha, v)`。",
}


def forgetting_the_parent(solution):
    """Known mistakes, for a solution that has `max(alpha, v)` and `min(beta, v)`."""
    slips = ("max(found)", "min(found)"), ("v", "v")
    return [
        (solution.replace("max(alpha, v)", alpha).replace("min(beta, v)", beta), KEEP_THE_PARENTS)
        for alpha, beta in slips
    ]
