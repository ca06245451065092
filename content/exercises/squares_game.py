from exercises._checks import titled

FORMAT = 2

TASK = 'Finish the class `Squares`. The game starts with a heap of 20, and a move takes a square number: 1, 4, 9 or 16. It needs `moves`, which gives strings such as `["1", "4"]`, and `play`.'

STARTER = """
class Squares:
    def start(self):
        return 20
"""

SOLUTION = (
    STARTER
    + """
    def moves(self, heap):
        found = []
        for take in [1, 4, 9, 16]:
            if take <= heap:
                found.append(str(take))
        return found

    def play(self, heap, move):
        return heap - int(move)
"""
)


@titled("Starts with 20")
def test_start(program):
    assert program.Squares().start() == 20


@titled("Lists the moves, as strings")
def test_moves(program):
    game = program.Squares()
    assert hasattr(game, "moves"), (
        "Add `def moves(self, heap):` inside the class, indented like `start`."
    )
    assert set(game.moves(20)) == {"1", "4", "9", "16"}
    assert set(game.moves(9)) == {"1", "4", "9"}
    assert set(game.moves(8)) == {"1", "4"}
    assert list(game.moves(0)) == []


@titled("Plays a move")
def test_play(program):
    game = program.Squares()
    assert hasattr(game, "play"), (
        "Add `def play(self, heap, move):` inside the class, indented like `start`."
    )
    assert game.play(20, "16") == 4
    assert game.play(9, "9") == 0
    assert game.play(5, "1") == 4


TESTS = [test_start, test_moves, test_play]

HINTS = ["Follow `Counters` above. Each function goes inside the class, and lists `self` first."]

MISTAKES = [
    (
        SOLUTION.replace("moves(self, heap)", "moves(heap)").replace("play(self, ", "play("),
        "Every function in a class must list `self` first: `def moves(self, heap):`.",
    ),
]
