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
