from noughts import LINES, random_position

FORMAT = 2
FUNCTION = "marks_on"

TASK = 'Finish `marks_on(board, line)`. It returns what is on the three squares of the line, as one string. For the board `"O-X-OOX-X"` and the line `"159"`, that is `"OOX"`.'

STARTER = """
def marks_on(board, line):
    marks = ""
    for square in line:
        pass
    return marks

print(marks_on("O-X-OOX-X", "123"))
"""

SOLUTION = STARTER.replace("pass", "index = int(square) - 1\n        marks = marks + board[index]")

CASES = [("O-X-OOX-X", "123", "O-X"), ("O-X-OOX-X", "159", "OOX"), ("X---O----", "357", "-O-")]


def random_case(chance):
    return random_position(chance, fewest=3)[0], chance.choice(LINES)


HINTS = [
    "The cell above finds what is on one square: it works out `index`, and then reads `board[index]`.",
    "Inside the loop, add that character to the end: `marks = marks + board[index]`.",
]

MISTAKES = [
    (SOLUTION.replace(" - 1", ""), "Square 1 is `board[0]`. Take one off the square's number."),
    (
        SOLUTION.replace("marks + board", "board"),
        "Each square replaces the one before. Add it to `marks` instead.",
    ),
]
