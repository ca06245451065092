from noughts import random_position

FORMAT = 2
FUNCTION = "mirror"

TASK = "Write `mirror(board)`, which returns the board with left and right swapped. `marks_on(board, squares)` reads the squares in the order that you give."

STARTER = """
from noughts import marks_on

def mirror(board):
    pass
"""

SOLUTION = STARTER.replace("pass", 'return marks_on(board, "321654987")')

CASES = [("XO-------", "-OX------"), ("---X--O--", "-----X--O"), ("-X--O----", "-X--O----")]


def random_case(chance):
    return random_position(chance, fewest=3)[0]


HINTS = ["In the mirror, the top row reads 3, 2, 1. Write down the other two rows after it."]

MISTAKES = [
    (
        SOLUTION.replace("321654987", "987654321"),
        "Reading the whole board backwards is half a turn. Reverse each row, and keep the rows in order.",
    ),
    (SOLUTION.replace("321654987", "789456123"), "That swaps top and bottom. Swap left and right."),
]
