from exercises._units import random_unit

FORMAT = 2
FUNCTION = "hidden_singles"

TASK = 'Finish `hidden_singles(unit)`. It returns a dict from each digit that has exactly one place to that place. For `["12", "12", "123"]` that is `{"3": 2}`. `places(unit, digit)` lists where a digit can go.'

STARTER = """
from plain_sudoku import places

def hidden_singles(unit):
    found = {}
    for digit in "123456789":
        pass
    return found
"""

SOLUTION = STARTER.replace(
    "        pass\n",
    """\
        cells = places(unit, digit)
        if len(cells) == 1:
            found[digit] = cells[0]
""",
)

CASES = [
    (["12", "12", "123"], {"3": 2}),
    (["47", "479", "78", "48"], {"9": 1}),
    (["12", "23", "13"], {}),
]

random_case = random_unit

HINTS = [
    "Get the list of the digit's places. If its length is 1, store its only item under `found[digit]`."
]

MISTAKES = [
    (
        SOLUTION.replace("len(cells) == 1", "cells and len(unit[cells[0]]) == 1"),
        "That looks for a cell with one digit, a naked single. Look for a digit with one cell.",
    ),
    (
        SOLUTION.replace("len(cells) == 1", "cells"),
        "A digit with several places is not forced into the first of them.",
    ),
    (
        SOLUTION.replace("cells[0]", "cells"),
        "Store the place itself, and not a list that holds it.",
    ),
]
