from noughts import random_position

FORMAT = 2
FUNCTION = "is_legal"

TASK = "Write `is_legal(board, typed)`. It returns `True` if the text `typed` is exactly the number of a free square, and `False` for anything else. `free_squares(board)` gives a list of numbers, such as `[2, 7]`."

STARTER = """
from noughts import free_squares

def is_legal(board, typed):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    for square in free_squares(board):
        if typed == str(square):
            return True
    return False
""",
)

CASES = [
    ("X---O----", "2", True),
    ("X---O----", "9", True),
    ("X---O----", "5", False),
    *(("X---O----", typed, False) for typed in ["0", "10", "23", "-1", "five", ""]),
]


def random_case(chance):
    return random_position(chance)[0], str(chance.randint(0, 11))


HINTS = [
    "Loop over `free_squares(board)`, and compare `typed` with `str(square)`.",
    "One match is enough to return `True`. Return `False` only after the loop, when every square has been tried.",
]

MISTAKES = [
    (
        SOLUTION.replace("str(square)", "square"),
        'The text `"2"` is not equal to the number `2`. Compare with `str(square)`.',
    ),
    (
        SOLUTION.replace("    return False", "        return False"),
        "This gives up after the first free square. Return `False` only after the loop.",
    ),
    (
        SOLUTION.replace("typed == str(square)", "int(typed) == square"),
        "`int` fails on text that is no number. Turn the square into text instead.",
    ),
]
