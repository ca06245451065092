from exercises._checks import titled

from ninefold import output_of

FORMAT = 2

TASK = "Finish `print_board(board)`. It prints three rows, with spaces between the squares. A taken square shows its mark, and a free one its number."

STARTER = """
def print_board(board):
    cells = []
    for index in range(9):
        cells.append(board[index])
    print(cells)

print_board("X---O---X")
"""

SOLUTION = """
def print_board(board):
    cells = []
    for index in range(9):
        if board[index] == "-":
            cells.append(index + 1)
        else:
            cells.append(board[index])
    for start in [0, 3, 6]:
        row = cells[start:start + 3]
        print(row[0], row[1], row[2])

print_board("X---O---X")
"""


def rows_printed(program, board):
    lines = output_of(lambda: program.print_board(board)).strip().split("\n")
    return " / ".join(" ".join(line.split()) for line in lines)


@titled("Prints a full board in three rows")
def test_full(program):
    assert rows_printed(program, "XOXXOOOXX") == "X O X / X O O / O X X", (
        "For `XOXXOOOXX`, print the three lines `X O X`, `X O O` and `O X X`."
    )


@titled("Numbers the free squares")
def test_numbers(program):
    assert rows_printed(program, "-" * 9) == "1 2 3 / 4 5 6 / 7 8 9", (
        "For the empty board, print `1 2 3`, `4 5 6` and `7 8 9`."
    )


@titled("Shows marks and numbers together")
def test_mixed(program):
    assert rows_printed(program, "-X--O-X--") == "1 X 3 / 4 O 6 / X 8 9", (
        "For `-X--O-X--`, print `1 X 3`, `4 O 6` and `X 8 9`."
    )


TESTS = [test_full, test_numbers, test_mixed]

HINTS = [
    "Do the rows first. Replace `print(cells)` with the loop from the cell above, slicing `cells` in place of `board`.",
    'In the first loop, if `board[index] == "-"`, append the square\'s number instead. That is `index + 1`.',
]
