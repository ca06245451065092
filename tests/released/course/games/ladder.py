"""A game that draws itself, and can end in a draw."""

from ninefold.games import Game, Value


class Ladder(Game):
    def start(self):
        return 4

    def moves(self, rung):
        return {"1", "2"} if rung > 1 else ()

    def play(self, rung, move):
        return rung - int(move)

    def outcome(self, rung):
        return Value.DRAW if rung else Value.LOSS

    def svg(self, rung):
        return f'<circle cx="50" cy="{90 - 20 * rung}" r="8" fill="var(--accent)"/>'
