import importlib
import inspect
import re

from ninefold.authored.games import read_opening
from ninefold.games import Game
from ninefold.options import Options


def opening(moves="", **options):
    return read_opening(Options({"moves": moves} | {k: str(v) for k, v in options.items()}))


def reachable(line):
    """One line to each position that can follow."""
    found, stack = {}, [line]
    while stack:
        line = stack.pop()
        if (line.position, line.mover) not in found:
            found[line.position, line.mover] = line
            stack += [line.then(move) for move in line.legal]
    return list(found.values())


class Countdown(Game):
    """Take one or two counters; whoever cannot move loses. It gives only the required methods."""

    def __init__(self, counters=10):
        self.counters = counters

    def start(self):
        return self.counters

    def moves(self, position):
        return ["1", "2"][:position]

    def play(self, position, move):
        return position - int(move)

    def text(self, position):
        return str(position)


# Connect Four as written for the first release, with helpers that version 2 has names for.
PLAIN_CONNECT_FOUR = """
from ninefold import Game, Value

class Four(Game):
    def __init__(self, rows=6, cols=7, depth=0):
        self.rows, self.cols, self.size = rows, cols, rows * cols

    def start(self):
        return ("",) * self.cols

    def to_move(self, columns):
        return sum(map(len, columns)) % 2

    def at(self, columns, col, row):
        return columns[col][row] if 0 <= col < self.cols and 0 <= row < len(columns[col]) else ""

    def score(self, columns, mark):
        return sum(
            all(self.at(columns, col + n * across, row + n * up) == mark for n in range(4))
            for col, column in enumerate(columns)
            for row in range(len(column))
            for across, up in ((0, 1), (1, 0), (1, 1), (1, -1))
        )

    def evaluate(self, columns):
        raise NotImplementedError

    def moves(self, columns):
        if self.score(columns, "OX"[self.to_move(columns)]):
            return []
        return [str(n + 1) for n, column in enumerate(columns) if len(column) < self.rows]

    def play(self, columns, move):
        n = int(move) - 1
        return (*columns[:n], columns[n] + "XO"[self.to_move(columns)], *columns[n + 1 :])

    def outcome(self, columns):
        return Value.LOSS if self.score(columns, "OX"[self.to_move(columns)]) else Value.DRAW

    def grid(self, columns):
        rows = reversed(range(self.rows))
        return [[(self.at(columns, c, r), str(c + 1)) for c in range(self.cols)] for r in rows]
"""


def as_course_game(module):
    """The source of a built-in game, as a teacher would copy it."""
    source = inspect.getsource(importlib.import_module(f"ninefold.games.{module}"))
    imports = "from ninefold import Game, Value\nCell = Rectangle = tuple"
    return re.sub("from ninefold.*", imports, source)
