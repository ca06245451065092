"""A Sudoku grid as every widget draws it, and as authors and readers give it."""
