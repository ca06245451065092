FORMAT = 2
PLAYER = "choose"
GAME = "dots rows=3 cols=3"
LADDER = ["random", "greedy"]

TASK = "This player is greedy. Change `choose(board, mark)` so that, when it can take no box, it plays a safe line if there is one. It must beat a random player, and then the greedy one. `takes(board)` lists the moves that take a box."

STARTER = """
def takes(board):
    mark = board.to_move
    now = board.score[mark]
    found = []
    for move in board.moves:
        after = board.play(move)
        if after.score[mark] > now:
            found.append(move)
    return found

def choose(board, mark):
    boxes = takes(board)
    if len(boxes) > 0:
        return boxes[0]
    return board.moves[0]
"""

SOLUTION = STARTER.replace(
    "    return board.moves[0]",
    """\
    for move in board.moves:
        after = board.play(move)
        if len(takes(after)) == 0:
            return move
    return board.moves[0]""",
)

HINTS = [
    "Before the last line, loop over `board.moves`, and make the board after each move.",
    "If `takes` of that board is an empty list, return the move. Keep the last line, for when no line is safe.",
]

MISTAKES = [
    (
        SOLUTION.replace("len(takes(after)) == 0", "False"),
        "It never finds a safe line, so it is still greedy. A line is safe if `takes(after)` is an empty list.",
    ),
    (
        SOLUTION.replace("len(takes(after)) == 0", "len(takes(after)) > 0"),
        "The test is the wrong way round: this looks for a line that gives a box away.",
    ),
]
