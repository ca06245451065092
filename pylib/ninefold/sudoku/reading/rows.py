"""What one line of text is: a row of cells, whole grids, a border or a title."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

from ninefold.phrases import Refusal, excerpt
from ninefold.sudoku.grid import CELL_COUNTS, SIZES
from ninefold.sudoku.reading.cells import (
    BAR,
    BLANKS,
    CELL,
    DIGITS,
    LINE_MARKS,
    NULLS,
    QUOTES,
    SEPARATORS,
    VOID,
    cell_in,
    cells_of,
    has_digit,
    is_cell,
    is_nearly_whole,
    is_spaced_grid,
    is_whole_grid,
)
from ninefold.sudoku.reading.comments import without_comment

NEARLY_A_GRID = 26  # cells in one run; ids and dates are shorter
LONGEST_ROW = 14  # cells, with a spreadsheet's margins; a longer line is meant as a whole grid
LONGEST_BESIDE = 200  # characters kept of the text around a whole grid
LONGEST_LINE = 5_000  # characters, unless they are whole grids

RUN = re.compile(f"{CELL}{{16,}}")
BROKEN_RUN = re.compile(rf"(?<!{CELL})({CELL}*+)(?:#|[^\W\d])({CELL}*+)")  # by one stray character
# A number, a rating, a time or a date. None of these is as long as a row or a grid.
CAPTION = re.compile(
    r"\(?\d\d?[.):、]?|N[oO]\. ?\d+|\d{3}|\d\.\d|\.{3}|\d\d?:\d\d|"
    r"\d{4}([-/.]\d\d){2}|(\d\d[-/.]){2}\d{4}"
)
SPACES_AS_BLANKS = re.compile(r"^(?:[1-9 ]{9}\n){8}[1-9 ]{9}$", re.MULTILINE)
BANNER = re.compile(r"[-=*_]{10}")
ROW_LABEL = re.compile(r"^\s*([A-J]|(r|row ?)\d)\s*?[ \t,;:]|^\s*[A-J](?=\|)", re.IGNORECASE)
NAME = re.compile(r"(?=[^=:]{0,60}[^\W\dxX_]{2})[^=:]{2,80}[=:]")  # such as `board =`
ROUNDED = re.compile(r"\b\d([.,]\d+)?E\+[3-8]\d\b", re.IGNORECASE)

ITEM = rf"(?>\d+(?:\.0*)?|{CELL}|(?i:{'|'.join(NULLS)})|[{QUOTES}](?:{CELL}| )?[{QUOTES}])"
# An innermost list in a program or in JSON, which may run over several lines.
LIST = re.compile(rf"[\[{{(](\s*+{ITEM}(?>(?:[\s,]++{ITEM}){{2,}})[\s,]*+)[\]}})]")


@dataclass(frozen=True)
class Row:
    """A row of a grid, or a whole grid written on one line."""

    line: int
    cells: tuple[str, ...]  # as written, so a cell may still prove to be a mistake
    optional: bool = False  # it may be a heading or a margin instead
    damaged: bool = False  # it has stray letters, so it is a title unless its length fits
    beside: str = ""  # the rest of the line that a whole grid is on


@dataclass(frozen=True)
class Title:
    line: int
    text: str  # empty for a blank line


def pieces(text: str) -> Iterator[Row | Title | None]:
    """The rows and titles of a text, in order, with None for each border or comment."""
    text = SPACES_AS_BLANKS.sub(_with_dots, text)
    lines = map(without_comment, text.split("\n"))
    number = 1
    # The split alternates between other text and the items of a list.
    parts = LIST.split("\n".join(lines))
    for index, part in enumerate(parts):
        if index % 2:
            yield from _read_list(number, part)
        else:
            yield from _read_between_lists(number, part.split("\n"), len(parts) > 1)
        number += part.count("\n")


def _read_between_lists(
    first: int, lines: list[str], has_lists: bool
) -> Iterator[Row | Title | None]:
    for offset, line in enumerate(lines):
        marks = set(line) - set(" \t")
        at_edge = offset in (0, len(lines) - 1) and line.count(",") + line.count(";") < 2
        if not has_lists or marks - set(",;[]{}()"):
            yield from _read_line(first + offset, line)
        elif marks & set("]})"):  # the end of a list of rows
            yield Title(first + offset, "")
        elif not (at_edge or marks & set("[{(")):
            yield from _read_line(first + offset, line)


def _with_dots(block: re.Match[str]) -> str:
    """Spaces are empty cells only in nine lines of nine characters that no small grid explains."""
    return block[0].replace(" ", ".") if set(block[0]) & set("789") else block[0]


def _read_list(number: int, text: str) -> list[Row | Title | None]:
    items = re.findall(rf"[{QUOTES}].?[{QUOTES}]|[^\s,]+", text, re.DOTALL)
    if min(map(len, items)) >= min(CELL_COUNTS):
        return _read_line(number, " ".join(items))
    return [Row(number, tuple(map(cell_in, items)))]


def _read_line(number: int, line: str) -> list[Row | Title | None]:
    if not line.strip(" \f\v"):
        return [Title(number, "")]
    if grids := _whole_grids(number, line):
        return [*grids]
    if len(line) > LONGEST_LINE:
        raise Refusal("reading.long_line", line=number, limit=LONGEST_LINE)
    if is_spaced_grid(line):
        return [Row(number, tuple(line))]
    if CAPTION.fullmatch(line.strip(" ")):
        return [Title(number, line.strip())]
    if strings := _row_strings(line):
        return [Row(number, tuple(string)) for string in strings]
    cells = cells_of(ROW_LABEL.sub("", line, count=1))
    written = "".join(cells).replace(VOID, "")
    if not cells or (VOID not in cells and _is_border(line, written)):
        return [None]
    strays = sum(symbol not in DIGITS + BLANKS for symbol in written)
    if not strays and not (BANNER.search(line) and len(cells) not in CELL_COUNTS):
        return [Row(number, cells, optional=not written)]
    if name := NAME.match(line):
        named = cells_of(line[name.end() :])
        fits = len(named) == max(SIZES) or len(named) >= NEARLY_A_GRID
        if fits and has_digit(named) and all(map(is_cell, named)):
            return [Row(number, named, optional=True)]
    if _is_damaged_row(cells):
        return [Row(number, cells, damaged=True)]
    return [Title(number, line.strip())]


def _is_damaged_row(cells: tuple[str, ...]) -> bool:
    """Whether it is a row or a grid with a few slips, or with a blank that we do not know."""
    wrong = [cell for cell in cells if not is_cell(cell)]
    digits = sum(map(has_digit, cells))
    if not wrong or not digits or len(cells) < min(SIZES):
        return False
    if len(cells) in SIZES + CELL_COUNTS and len(set(wrong)) == 1:
        return True
    if len(wrong) == 1 and is_whole_grid("".join(re.findall(CELL, "".join(cells)))):
        return True
    if len(cells) <= LONGEST_ROW or len(cells) in CELL_COUNTS:
        return 3 * len(wrong) <= len(cells)
    return len(cells) > NEARLY_A_GRID and digits >= 10 and 8 * len(wrong) <= len(cells)


def _whole_grids(number: int, line: str) -> list[Row]:
    """Grids written as one run of cells, among any other fields."""
    if rounded := ROUNDED.search(line):
        raise Refusal("reading.rounded", line=number, text=excerpt(rounded[0]))
    if broken := _broken_grid(line):
        return [Row(number, tuple(broken))]
    runs = [run for run in RUN.findall(line) if has_digit(run) or set(run) <= set("0.xX")]
    grids = [run for run in runs if len(run) == max(CELL_COUNTS)] or [
        run for run in runs if len(run) in CELL_COUNTS and _is_small_grid(run, line)
    ]
    for run in runs:
        # Beside a grid, a long id is harmless, but a second grid that is damaged is not.
        if run not in grids and has_digit(run) and len(run) >= (60 if grids else NEARLY_A_GRID):
            return _damaged_grid(number, line, run)
    beside = RUN.sub("", line)[:LONGEST_BESIDE] if grids else ""
    return [Row(number, tuple(grid), beside=beside) for grid in grids]


def _broken_grid(line: str) -> str:
    """A run with a stray in it, to be refused: its first part could pass for a smaller grid."""
    for run in BROKEN_RUN.finditer(line[:LONGEST_LINE]):
        cells = run[1] + run[2]
        only_touches = cells in run.groups() and is_whole_grid(cells)
        if is_nearly_whole(cells) and not only_touches:
            return run[0]
    return ""


def _is_small_grid(run: str, line: str) -> bool:
    """Sixteen digits in a title are more often an id, unless they fit a 4 × 4 grid."""
    return run == line.strip() or (has_digit(run) and not set(run) & set(DIGITS[isqrt(len(run)) :]))


def _damaged_grid(number: int, line: str, run: str) -> list[Row]:
    """The word around a run of the wrong length; it is refused later, unless it is a band."""
    words = [word for word in SEPARATORS.split(line) if word]
    if len(run) == 27 and list(map(len, words)) == [27] * 3:
        return [Row(number, tuple("".join(words)))]
    return [Row(number, tuple(next(word for word in words if run in word)))]


def _row_strings(line: str) -> list[str]:
    """Several rows on one line, as in `1..4/.41./2..3/.32.` or a list of strings."""
    name = NAME.match(line)
    words = [word for word in SEPARATORS.split(line[name.end() if name else 0 :]) if word]
    size = len(words)
    fitting = sum(len(word) == size for word in words)
    is_grid = size in SIZES and 2 * fitting > size and has_digit(line) and not BAR.search(line)
    return words if is_grid and all(map(is_cell, "".join(words))) else []


def _is_border(line: str, written: str) -> bool:
    if has_digit(written) or not written or set(written) - set(BLANKS):
        return False
    if not set(written) & set(LINE_MARKS):
        return False
    return len(set(written)) > 1 or len(written) not in SIZES or bool(set(line) & set("+=:"))
