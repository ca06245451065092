"""Cutting one line into cells, however they are set apart."""

import re
from math import isqrt

from ninefold.sudoku.grid import CELL_COUNTS, SIZES

BLANKS = "0.xXoO?*_-·•・。□○〇◯×–—−"
LINE_MARKS = "*_-–—−"  # blanks that also draw borders
NULLS = ("none", "null", "nil", "nan", "na", "n/a", "undefined")
QUOTES = "\"'`“”‘’"
DIGITS = "123456789"
VOID = " "  # a cell with nothing written in it, as in a spreadsheet
MOST_STRAYS = 3  # in a line that is still taken for a damaged grid

CELL = f"[1-9{re.escape(BLANKS)}]"
BAR = re.compile("[|!¦│┃║┆┊╎]")
SEPARATORS = re.compile(rf"[\s,;:、/\\+=~&>()\[\]{{}}|!¦\u2500-\u257f{QUOTES}]+")
FLOAT = re.compile(r"\d\.0*")


def is_cell(text: str) -> bool:
    return len(text) == 1 and text in DIGITS + BLANKS + VOID


def has_digit(text: str | tuple[str, ...]) -> bool:
    return any(digit in text for digit in DIGITS)


def is_whole_grid(cells: str) -> bool:
    """Whether there are as many cells as a grid has, and digits that fit it, as a date's do not."""
    too_large = DIGITS[isqrt(len(cells)) :]
    return len(cells) in CELL_COUNTS and has_digit(cells) and not set(cells) & set(too_large)


def is_nearly_whole(cells: str) -> bool:
    """Whether they are what a stray character leaves of a grid, having replaced a cell or not."""
    return is_whole_grid(cells) or is_whole_grid(cells + ".")


def is_spaced_grid(line: str) -> bool:
    """Whether a line is a 9 × 9 grid with spaces for its empty cells, give or take a few strays."""
    if not 0 <= len(line) - max(CELL_COUNTS) <= MOST_STRAYS or not has_digit(line):
        return False
    strays = [symbol for symbol in line if symbol not in DIGITS + VOID]
    # Blanks and separators would make it some other form, padded with spaces.
    foreign = not any(symbol in BLANKS or SEPARATORS.match(symbol) for symbol in strays)
    return foreign and len(line) - max(CELL_COUNTS) <= len(strays) <= MOST_STRAYS


def cells_of(line: str) -> tuple[str, ...]:
    """As written: a title's letters count as cells too, and a mistaken cell stays in one piece."""
    for delimiter in "\t,;":
        fields = [cell_in(field) for field in line.split(delimiter)]
        mostly_cells = len(fields) >= min(SIZES) and 2 * sum(map(is_cell, fields)) > len(fields)
        written = [field for field in fields if field != VOID]
        # Delimiters that only indent a line or pad it leave all its text in one field.
        if mostly_cells and not (len(written) == 1 and len(written[0]) >= min(SIZES)):
            return tuple(fields)
    return _between_bars(line) or _words(line)


def cell_in(text: str) -> str:
    text = text.strip().strip(QUOTES + "[]{}()").strip()
    if not text:
        return VOID
    if text.lower() in NULLS:
        return "."
    return text[0] if FLOAT.fullmatch(text) else text


def _between_bars(line: str) -> tuple[str, ...]:
    """Cells in a drawn table, where a space may stand for an empty cell."""
    before, *fields = BAR.split(line.strip())
    if before or len(fields) < 3 or fields.pop():
        return ()
    if "" in fields and any(field.isspace() or len(field) > 1 for field in fields):
        fields = [field for field in fields if field]  # a double bar marks a box
    if len(fields) >= min(SIZES):
        return tuple(cell_in(re.sub(r"\*\*(\d)\*\*", r"\1", field)) for field in fields)
    widths = {len(field) for field in fields}
    if widths in ({2}, {3}):
        return tuple("".join(fields))
    if widths in ({5}, {7}) and all(field[::2].isspace() for field in fields):
        return tuple("".join(field[1::2] for field in fields))
    return ()


def _words(line: str) -> tuple[str, ...]:
    """Cells run together, or set apart singly or in groups."""
    words = [word for word in SEPARATORS.split(line) if word]
    if all(map(FLOAT.fullmatch, words)) and all(len(word) > 2 for word in words):
        return tuple(word[0] for word in words) if len(words) > 3 else tuple("".join(words))
    # Where cells stand apart, `10` or `257` is one mistaken cell and not several good ones.
    lengths = list(map(len, words))
    is_numbered_row = len(words) <= 4 and lengths[:1] == [1] and set(lengths[1:]) == {3}
    one_a_cell = len(words) in SIZES and set(lengths) != {len(words)} and not is_numbered_row
    if one_a_cell or (len(words) >= min(SIZES) and 2 * lengths.count(1) > len(words)):
        return tuple(cell for word in words for cell in ([word] if word.isalnum() else word))
    return tuple("".join(words))
