"""The sudoku widget."""

PHRASES = {
    "grid": "Sudoku grid",
    "cell": "Row {row}, column {column}",
    "empty": "empty",
    "erase": "Erase",
    "solved": "Solved",
    "unfinished": "Unfinished",
    "conflict": "Clash",
    "locked": "{cell} is a given, so it cannot change.",
    "paste": "Paste a grid",
    "paste_help": "One line or several; a dot or 0 for an empty cell",
    "load": "Check it",
    "pasted": ("The grid was read.", "The first of {count:,} grids was read."),
    "one_grid": "This holds {count:,} grids; a figure shows one.",
}
