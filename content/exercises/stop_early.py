from noughts import random_position

FORMAT = 2
FUNCTION = "look"

TASK = "This is plain minimax, and it ignores `depth`. Change `look(board, mark, depth)` so that it looks only `depth` moves ahead. A finished game is worth 100 times its `score`. Any other board at depth 0 is worth `estimate(board)`."

STARTER = """
from estimates import estimate
from noughts import children, other
from noughts import is_over, score

def look(board, mark, depth):
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = look(b, other(mark), depth)
        found.append(v)
    if mark == "X":
        return max(found)
    return min(found)
"""

WON = "    if is_over(board):\n        return 100 * score(board)\n"
HORIZON = "    if depth == 0:\n        return estimate(board)\n"
SOLUTION = STARTER.replace(
    "    if is_over(board):\n        return score(board)\n", WON + HORIZON
).replace("look(b, other(mark), depth)", "look(b, other(mark),\n                 depth - 1)")

CASES = [
    ("X---O----", "X", 0, -1),
    ("XX-OO----", "X", 1, 100),
    ("XXXOO----", "O", 0, 100),
    ("----X----", "O", 0, 4),
    ("----X----", "O", 1, 1),
]


def random_case(chance):
    return *random_position(chance, fewest=3), chance.randint(0, 3)


HINTS = [
    "Add a second base case: if `depth` is 0, return `estimate(board)`.",
    "The call for a child needs `depth - 1`. And a finished game returns `100 * score(board)`.",
]

MISTAKES = [
    (
        SOLUTION.replace(WON + HORIZON, HORIZON + WON),
        "A game can end exactly at the horizon. Ask whether it is over before you estimate.",
    ),
    (
        SOLUTION.replace("100 * ", ""),
        "A win scores only 1, so an estimate can outweigh it. Multiply it by 100.",
    ),
    (
        SOLUTION.replace("depth - 1", "depth"),
        "The search never reaches its horizon. Each child must get `depth - 1`.",
    ),
]
