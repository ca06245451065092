from exercises._checks import titled

FORMAT = 2

TASK = 'Write `playout(board, mark)`. With `mark` moving first, it plays random moves until the game is over, and returns `"X"`, `"O"` or `"D"`. `random.choice` picks one item of a list. `children`, `is_over`, `other` and `winner` are as before.'

STARTER = """
import random
from noughts import children, other
from noughts import is_over, winner

def playout(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    while not is_over(board):
        boards = children(board, mark)
        board = random.choice(boards)
        mark = other(mark)
    if winner(board) is None:
        return "D"
    return winner(board)
""",
)


@titled("A finished game gives its result")
def test_finished(program):
    for board, result in [
        ("XXXOO----", "X"),
        ("XX-OOO--X", "O"),
        ("XOXXOOOXX", "D"),
        ("XOXOXXOOX", "X"),
    ]:
        assert program.playout(board, "O") == result, (
            f'The game `{board}` is over already, so return `"{result}"`.'
        )


@titled("It plays to the end")
def test_to_the_end(program):
    results = {program.playout("O-X-OOX-X", "X") for _ in range(80)}
    assert results == {"X", "O", "D"}, (
        "On `O-X-OOX-X` with X to move, every result should come up sometimes. Keep making random moves, for each player in turn, until the game is over."
    )


@titled("Every move is equally likely")
def test_chances(program):
    results = [program.playout("-" * 9, "X") for _ in range(1500)]
    # The exact chances are 737/1260, 121/420 and 8/63. The margin is four standard errors.
    for result, chance in [("X", 0.585), ("O", 0.288), ("D", 0.127)]:
        assert abs(results.count(result) / 1500 - chance) < 0.05, (
            "From the empty board, X should win about 58% of the playouts, and O about 29%."
        )


TESTS = [test_finished, test_to_the_end, test_chances]

HINTS = [
    "Begin with `while not is_over(board):`. The new board is `random.choice(children(board, mark))`.",
    'Change sides inside the loop. After it, `winner(board)` is `None` for a draw, and you must return `"D"` instead.',
]
