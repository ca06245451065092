FORMAT = 2
EVALUATOR = "evaluate"
GAME = "connect4"
# A search of two plies can beat the first two with no estimate at all. The third is the real test.
LADDER = ["random", "mcts effort=10", "search depth=1"]

TASK = 'Change `evaluate(board, mark)` to give a number that is higher the better the board is for `mark`, which is `"X"` (Red) or `"O"` (Yellow). `fours(board)` lists every line of four cells, each as a string such as `"XX-O"`. `line_score(four, mark)` is the function that you have just written.'

STARTER = """
from estimates import fours, line_score

def evaluate(board, mark):
    return 0
"""

SOLUTION = STARTER.replace(
    "    return 0\n",
    """\
    total = 0
    for four in fours(board):
        total += line_score(four, mark)
    return total
""",
)

HINTS = ["Start a total at 0, and add the `line_score` of each line in `fours(board)`."]

MISTAKES = [
    (
        SOLUTION.replace("line_score(four, mark)", "max(line_score(four, mark), 0)"),
        "This counts only your own lines. The other player's should count against you.",
    ),
    (
        SOLUTION.replace("line_score(four, mark)", 'line_score(four, "X")'),
        "As Yellow, this helps Red. Score each line for `mark`.",
    ),
    (
        SOLUTION.replace("total +=", "total ="),
        "Each line replaces the one before. Add them up, with `+=`.",
    ),
    (
        SOLUTION.replace("    return total", "        return total"),
        "The `return` is inside the loop, so only the first line counts.",
    ),
    (
        SOLUTION.replace("total +=", "total -="),
        "The sign is the wrong way round. Higher must be better for `mark`.",
    ),
]
