"""Times the solver against a textbook one, in one interpreter, and prints the ratios.

Usage: sudoku_speed.py [FILE]. FILE holds 9 × 9 puzzles; the default is top95 in the folder named
by NINEFOLD_CORPUS, or else puzzles from our own generator.
"""

import os
import sys
from pathlib import Path
from time import perf_counter

from ninefold.jobs import finish
from ninefold.sudoku.generating import generate
from ninefold.sudoku.grid import Grid, geometry
from ninefold.sudoku.reading import read_grids
from ninefold.sudoku.solving import solutions

ROUNDS = 3
TRAP = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

SHAPE = geometry(9)
UNITS = {SHAPE.names[c]: [SHAPE.named(u.cells) for u in SHAPE.units_of[c]] for c in SHAPE.cells}
PEERS = {SHAPE.names[c]: SHAPE.named(SHAPE.peers[c]) for c in SHAPE.cells}


def textbook(grid):
    """Propagate and search, over a dictionary from each cell to a string of its digits."""
    options = dict.fromkeys(SHAPE.names, "123456789")
    for name, digit in zip(SHAPE.names, grid.text, strict=True):
        if digit != "." and not fix(options, name, digit):
            return None
    solved = search(options)
    return solved and Grid.from_text("".join(solved.values()))


def fix(options, name, digit):
    return all(strike(options, name, other) for other in options[name] if other != digit)


def strike(options, name, digit):
    """Removes a candidate and follows up the singles. False on a contradiction."""
    if digit not in options[name]:
        return True
    options[name] = left = options[name].replace(digit, "")
    if not left or (len(left) == 1 and not all(strike(options, p, left) for p in PEERS[name])):
        return False
    for unit in UNITS[name]:
        homes = [other for other in unit if digit in options[other]]
        if not homes or (len(homes) == 1 and not fix(options, homes[0], digit)):
            return False
    return True


def search(options):
    undecided = [(len(digits), name) for name, digits in options.items() if len(digits) > 1]
    if not undecided:
        return options
    _, name = min(undecided)
    for digit in options[name]:
        attempt = dict(options)
        if fix(attempt, name, digit) and (solved := search(attempt)):
            return solved
    return None


def best_time(solve, grids):
    """The shortest of a few rounds, and the answers."""
    times = []
    for _ in range(ROUNDS):
        start = perf_counter()
        answers = [solve(grid) for grid in grids]
        times.append(perf_counter() - start)
    return min(times), answers


def puzzles():
    if len(sys.argv) > 1:
        file = Path(sys.argv[1])
    elif corpus := os.environ.get("NINEFOLD_CORPUS"):
        file = Path(corpus) / "sudoku" / "top95.txt"
    else:
        return "generated", [finish(generate(9, "expert", seed)) for seed in range(30)]
    return file.name, read_grids(file.read_text("utf-8")).grids


def main():
    name, grids = puzzles()
    baseline, expected = best_time(textbook, grids)
    print(f"{name}: {len(grids)} puzzles, Python {sys.version.split()[0]}")
    print(f"textbook, first solution: {baseline:.3f} s")
    for label, limit in (("first solution", 1), ("and proof that it is the only one", 2)):
        seconds, found = best_time(lambda grid, limit=limit: finish(solutions(grid, limit)), grids)
        if found != [(solution,) for solution in expected]:
            sys.exit("The solvers disagree, or a puzzle does not have exactly one solution.")
        print(f"ours, {label}: {seconds:.3f} s, {baseline / seconds:.1f} times as fast")
    trap, _ = best_time(lambda grid: finish(solutions(grid)), [Grid.from_text(TRAP)])
    print(f"ours, the sparse trap: {trap / (seconds / len(grids)):.2f} times an average puzzle")


if __name__ == "__main__":
    main()
