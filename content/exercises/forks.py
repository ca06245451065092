from exercises._positions import quiet_position

FORMAT = 2
FUNCTION = "forks"

TASK = "Write `forks(board, mark)`. It returns a list of the squares after which `mark` has two or more winning squares, lowest first. `threats(board, mark)` lists the winning squares."

STARTER = """
from noughts import free_squares
from noughts import place, threats

def forks(board, mark):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    found = []
    for n in free_squares(board):
        after = place(board, n, mark)
        wins = threats(after, mark)
        if len(wins) >= 2:
            found.append(n)
    return found
""",
)

CASES = [
    ("X---O---X", "X", [3, 7]),
    ("X---OX---", "X", [3]),
    ("X---O---X", "O", []),
    ("-X-X-O-OX", "X", [1]),  # which makes three threats
]


def random_case(chance):
    return quiet_position(chance)[0], chance.choice("XO")


HINTS = [
    "It is your `threats` with another test: is the length of `threats(after, mark)` at least 2?"
]

MISTAKES = [(SOLUTION.replace(">= 2", ">= 1"), "One threat is not a fork. It takes two.")]
