"""How well and how fast `search` and `mcts` play, and what a big game adds to a build.

NINEFOLD_CORPUS=DIR .venv/bin/python tests/benchmarks/opponent_strength.py [RIVAL_PYTHON]

RIVAL_PYTHON is a Python that has the package open_spiel.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from math import sqrt
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from ninefold.jobs import finish
from ninefold.players import PLAYERS, Tuning
from support.games import PLAIN_CONNECT_FOUR, opening

RIVAL = """
import json, sys, time
import numpy, pyspiel
from open_spiel.python.algorithms import mcts

game, chance, moves = pyspiel.load_game("connect_four"), numpy.random.RandomState(0), []
bot = mcts.MCTSBot(game, 2, 1000, mcts.RandomRolloutEvaluator(1, chance), random_state=chance)
begun = time.process_time()
for line in json.load(sys.stdin):
    state = game.new_initial_state()
    for column in line:
        state.apply_action(int(column) - 1)
    moves.append(str(bot.step(state) + 1))
print(json.dumps([moves, time.process_time() - begun]))
"""
FIGURES = {
    "Connect Four": "game: connect4\nstarts: opponent\nshow: values",
    "Gomoku": "rows: 15\ncols: 15\nk: 5\nstarts: opponent",
    "Dots and Boxes, 4 × 4": "game: dots\nrows: 4\ncols: 4\nstarts: opponent",
    "A course's own Connect Four": "game: four",
    "The same, moving first": "game: four\nstarts: opponent",
}


def move(name, line, **tuning):
    return finish(PLAYERS[name].decide(line, Tuning(**tuning))).move


def report(name, moves, seconds, values):
    pairs = zip(moves, values, strict=True)
    kept = sum(v[int(m) - 1] == max(v, key="-LDW".index) for m, v in pairs) / len(values)
    error = sqrt(kept * (1 - kept) / len(values))
    print(
        f"{name}: keeps the value in {kept:.1%} ± {error:.1%}, {seconds / len(values):.3f} s a move"
    )
    return seconds


def connect_four():
    file = Path(os.environ["NINEFOLD_CORPUS"]) / "connect4/positions.txt"
    lines, values = zip(*(row.split() for row in file.read_text().splitlines()), strict=True)

    def ours(name, **tuning):
        begun = process_time()
        moves = [move(name, opening(line, game="connect4"), **tuning) for line in lines]
        return report(f"{name} {tuning}", moves, process_time() - begun, values)

    seconds = ours("mcts", effort=1000)
    for rival in sys.argv[1:]:
        done = subprocess.run(
            [rival, "-c", RIVAL],
            input=json.dumps(lines),
            capture_output=True,
            text=True,
            check=True,
        )
        theirs = report("OpenSpiel, 1,000 playouts", *json.loads(done.stdout), values)
        print(f"mcts takes {seconds / theirs:.2f} of OpenSpiel's time")
    ours("random")
    for effort in 400, 4000, 100_000:
        ours("search", effort=effort)


def gomoku():
    wins = 0
    for seed in range(20):
        line, mark = opening(rows=15, cols=15, k=5), "XO"[seed % 2]
        while not line.over:
            line = line.then(move("search" if line.mover == mark else "random", line, seed=seed))
        wins += line.winner == mark
    print(f"Gomoku: search wins {wins} of 20 against random")


def build_seconds(options):
    """CPU time, with a name that keeps any earlier build's first moves from being used."""
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder) / "course"
        (course / "games").mkdir(parents=True)
        (course / "games/four.py").write_text(f"{PLAIN_CONNECT_FOUR}\n# {folder}")
        (course / "index.md").write_text(f"# Lesson\n\n```play\n{options}\n```\n")
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-m", "ninefold_site", "build", course, "-o", f"{folder}/site"]
        subprocess.run(command, check=True, capture_output=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def builds():
    least = "rows: 1\ncols: 1\nk: 1\nopponent: human\ncontrols: none"
    base = min(build_seconds(least) for _ in range(3))
    for name, options in FIGURES.items():
        added = min(build_seconds(options) for _ in range(3)) - base
        print(f"{name} adds {added:.2f} CPU seconds, {added / base:.2f} of the least build")


if __name__ == "__main__":
    builds()
    gomoku()
    connect_four()
