from noughts import random_position

FORMAT = 2
FUNCTION = "winner"

TASK = 'Mend `winner(board)`, so that it returns `"X"` or `"O"` if that player has a line, and otherwise `None`. `marks_on(board, line)` gives what is on a line, such as `"OOX"`.'

STARTER = """
from noughts import marks_on

LINES = ["123", "456", "789", "147",
         "258", "369", "159", "357"]

def winner(board):
    for line in LINES:
        marks = marks_on(board, line)
        first = marks[0]
        if marks == first * 3:
            return first
    return None
"""

SOLUTION = STARTER.replace("marks == first * 3", 'marks in ["XXX", "OOO"]')

CASES = [
    ("XXXOO----", "X"),
    ("---OO-XXX", "X"),
    ("XXO-O-O-X", "O"),
    ("X---O----", None),
    ("XOXXOOOXX", None),
]


def random_case(chance):
    # Most games are played to the end, so that each mark wins on each line.
    return random_position(chance, fewest=chance.choice([0, 9, 9]))[0]


HINTS = [
    '`first * 3` is `first` three times over, such as `"XXX"`. What is it for the top row of the board that fails?',
    'Only `"XXX"` and `"OOO"` win. Make the `if` ask `marks == "XXX" or marks == "OOO"`.',
]

MISTAKES = [
    (STARTER, "Three blanks are equal too, so they count as a line and end the search early."),
    (
        STARTER.replace("return first", 'return None if first == "-" else first'),
        "A blank line should be passed over. Returning there misses any real line after it.",
    ),
    (
        STARTER.replace("first * 3", '"XXX" or "OOO"'),
        'Each side of `or` must be a whole test: `marks == "XXX" or marks == "OOO"`.',
    ),
]
