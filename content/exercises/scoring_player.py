FORMAT = 2
PLAYER = "choose"
LADDER = ["random", "weighted"]

TASK = "Write `choose(board, mark)`, which returns the free square with the highest total. `total(board, n, mark)` adds up the `points` of the lines through square `n`. `free_squares(board)` lists the free squares."

STARTER = """
from noughts import LINES, marks_on
from noughts import free_squares, other
from estimates import points

def total(board, n, mark):
    found = 0
    for line in LINES:
        if str(n) in line:
            m = marks_on(board, line)
            found += points(m, mark)
    return found

def choose(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    best = None
    most = -1
    for n in free_squares(board):
        t = total(board, n, mark)
        if t > most:
            best = n
            most = t
    return best
""",
)

HINTS = [
    "Keep two variables: the best square so far, and its total. Start the total at −1, so that any square beats it.",
    "For each free square, work out its total. If that beats the best so far, change both variables.",
    "After the loop, return the square, and not its total.",
]

MISTAKES = [
    (
        SOLUTION.replace("most = t", "pass"),
        "The best total is never raised, so the last free square always wins. Remember the total too.",
    ),
    (
        SOLUTION.replace("most = -1", "most = 0"),
        "Every free square may total 0, and then none is chosen. Start the best total at −1.",
    ),
]
