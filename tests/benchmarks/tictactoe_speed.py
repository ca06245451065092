"""Solving from cold against plain minimax, as ratios from one run.

.venv/bin/python tests/benchmarks/tictactoe_speed.py
"""

from statistics import median
from time import perf_counter

from ninefold.analysis.solving import Solver
from ninefold.games.tictactoe import TicTacToe
from ninefold.jobs import finish

LINES = (0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
HAS_LINE = [any(mask & line == line for line in LINES) for mask in range(512)]


def minimax(mine=0, theirs=0):
    """As fast as plain minimax is likely to be written: bit masks, and a table of wins."""
    if HAS_LINE[theirs]:
        return -1
    taken = mine | theirs
    if taken == 511:
        return 0
    return max([-minimax(theirs, mine | 1 << n) for n in range(9) if not taken >> n & 1])


def solve(*rules):
    """All that `ninefold solve` prints, with a new game and so with every table empty."""
    game = TicTacToe(*rules)
    solver = Solver(game)
    return finish(solver.solve(game.start())), finish(solver.moves(game.start()))


def seconds(job, repeats):
    times = []
    for _ in range(repeats):
        begun = perf_counter()
        job()
        times.append(perf_counter() - begun)
    return median(times)


if __name__ == "__main__":
    plain = seconds(minimax, 7)
    print(f"3 × 3: {plain / seconds(solve, 7):.0f} times as fast as plain minimax")
    for rules in (4, 4, 3), (4, 4, 4), (4, 4, 3, True), (4, 4, 4, True):
        ratio = seconds(lambda rules=rules: solve(*rules), 1) / plain
        print(f"{rules}: {ratio:.2f} times as long as plain minimax takes on 3 × 3")
