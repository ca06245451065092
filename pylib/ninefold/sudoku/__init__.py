"""Sudoku on 4 × 4, 6 × 6 and 9 × 9 grids: reading, checking, solving, explaining, generating."""
