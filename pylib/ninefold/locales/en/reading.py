"""Why a text was not read as Sudoku grids, and what was set aside."""

PHRASES = {
    "in_file": "{file}: {cause}",
    "text_length": "A grid has 16, 36 or 81 cells, not {count:,}.",
    "text_symbol": "{cell} holds “{text}”, which is not a dot or a digit from 1 to {size}.",
    "too_many_bytes": "The file is larger than the limit of {limit:,} bytes. Split it.",
    "too_many_characters": "The text is longer than the limit of {limit:,} characters. Split it.",
    "too_many_lines": "The text has more lines than the limit of {limit:,}. Split it.",
    "long_line": "Line {line} holds no grid and is longer than the limit of {limit:,} characters.",
    "width": "Line {line} has {count:,} cells, and is neither a row nor a whole grid. Grids are 4 × 4, 6 × 6 or 9 × 9.",
    "cut_short": "{cause} Line {line}, “{text}”, could not be read as a row.",
    "not_text": "This is not a text file. Save the grid as text or CSV, or copy its cells and paste them.",
    "no_grid": "No grid was found. Write one row a line, or all the cells on one line, with . or 0 for an empty cell.",
    "cells": (
        "Line {line} has {count:,} cell, not {expected}.",
        "Line {line} has {count:,} cells, not {expected}.",
    ),
    "rows": (
        "The grid that starts on line {line} has {count} row, not {size}.",
        "The grid that starts on line {line} has {count} rows, not {size}.",
    ),
    "rows_of_several": "The {count:,} rows that start on line {line} do not make whole grids of {size} rows. Put a blank line between grids to find the faulty one.",
    "margins": "From line {line}, it is unclear which empty rows belong to the grid. Keep exactly {size} rows, or write 0 in the empty cells.",
    "not_a_digit": "Line {line} holds “{text}”, which is not a digit from 1 to {size}.",
    "pencil_marks": "Line {line} holds “{text}” in one cell. If these are pencil marks, they cannot be told from givens: write only the givens, with . for the other cells.",
    "rounded": "Line {line} holds “{text}”: a spreadsheet has rounded the grid as if it were a number. Format the column as text and enter the grid again.",
    "solution": (
        "The solution on line {line} was set aside.",
        "{count:,} solutions were set aside, the first on line {line}.",
    ),
    "saved_state": (
        "The saved section on line {line} was set aside; only the puzzle was read.",
        "{count:,} saved sections were set aside, the first on line {line}; only puzzles were read.",
    ),
    "extras": (
        "Other figures beside the grid on line {line} were set aside.",
        "Other figures beside {count:,} grids were set aside, the first on line {line}.",
    ),
    "labels": (
        "The numbers that label the grid on line {line} were set aside.",
        "The numbers that label {count:,} grids were set aside, the first on line {line}.",
    ),
    "commented": (
        "The grid on line {line} is behind a comment mark, and was set aside.",
        "{count:,} grids are behind comment marks and were set aside, the first on line {line}.",
    ),
    "maybe_a_row": (
        "Line {line} was not read as a row. If it is one, an empty margin has taken its place in the grid: mend the line.",
        "{count:,} lines were not read as rows, the first being line {line}. If they are rows, empty margins have taken their places: mend the lines.",
    ),
}
