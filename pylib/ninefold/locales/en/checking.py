"""What a Sudoku grid is found to be."""

PHRASES = {
    "row": "row {number}",
    "column": "column {number}",
    "box": "box {number}",
    "clash": "{digit} is repeated in {unit}: {cells}.",
    "solved": "Solved: every row, column and box holds each digit once.",
    "unfinished": "Unfinished, with no clash so far.",
    "conflict": "In conflict: a digit is repeated.",
    "no_solution": "This grid has no solution.",
    "one_solution": "This grid has exactly one solution.",
    "several_solutions": "This grid has several solutions. Two of them differ in {cells}.",
    "heading": "Grid {number} (line {line})",
}
