"""Grids with known answers, for the tests of the Sudoku widgets."""

# The example in Wikipedia's article on Sudoku, with its published solution.
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# That solution less r4c6, r4c9, r5c6 and r5c9, whose 1s and 3s can be swapped.
TWO_WAYS = SOLUTION[:32] + ".42.42685.79." + SOLUTION[45:]
SHIFTED = "".join(str((row + column) % 9 + 1) for row in range(9) for column in range(9))
SAME_BOXES = ("123" * 3 + "456" * 3 + "789" * 3) * 3
# It has no single. Box 7 has its 7 in column 1, which leaves row 1 only r1c9 for it.
POINTING = "..438.56..8.5.6..46..4.938..72.6843.8...476..469235718..86...4.24.79.856..68541.."
SMALL = "4.1..1....3..4.1"


def for_the_judge(*grids):
    rows = ([" ".join(grid[at : at + 9]) for at in range(0, 81, 9)] for grid in grids)
    return "\n\n".join(map("\n".join, rows))
