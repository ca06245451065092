"""Input that is not in an online judge's format."""

PHRASES = {
    "in_input": "standard input: {cause}",
    "too_long": "The input is longer than the limit of {limit:,} characters.",
    "not_a_digit": "Line {line} holds “{text}”. This judge takes only the digits 1 to 9, with spaces between them.",
    "row_length": (
        "Line {line} has {count:,} number, not 9.",
        "Line {line} has {count:,} numbers, not 9.",
    ),
    "short_grid": (
        "The grid that starts on line {line} has {count} row, not 9.",
        "The grid that starts on line {line} has {count} rows, not 9.",
    ),
}
