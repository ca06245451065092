FORMAT = 2
EVALUATOR = "evaluate"
GAME = "connect4"
LADDER = ["random", "mcts effort=10", "search depth=1"]

STARTER = """
def evaluate(board, mark):
    return 0
"""
SOLUTION = """
def fours(rows):
    for r in range(6):
        for c in range(7):
            for dr, dc in (0, 1), (1, 0), (1, 1), (1, -1):
                if r + 3 * dr < 6 and 0 <= c + 3 * dc < 7:
                    yield [rows[r + n * dr][c + n * dc] for n in range(4)]

def evaluate(board, mark):
    total = 0
    for four in fours(board.rows):
        mine, empty = four.count(mark), four.count("-")
        theirs = 4 - mine - empty
        if not theirs:
            total += mine**2
        if not mine:
            total -= theirs**2
    return total
"""
