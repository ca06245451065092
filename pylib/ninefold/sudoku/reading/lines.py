"""What one line of text is: a row of cells, whole grids, a border or a title."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt

from ninefold.phrases import Refusal, excerpt
from ninefold.sudoku.grid import CELL_COUNTS, SIZES

BLANKS = "0.xXoO?*_-·•・。□○〇◯×–—−"
LINE_MARKS = "*_-–—−"  # blanks that also draw borders
NULLS = ("none", "null", "nil", "nan", "na", "n/a", "undefined")
QUOTES = "\"'`“”‘’"
DIGITS = "123456789"
VOID = " "  # a cell with nothing written in it, as in a spreadsheet
PENCIL_MARK_COUNT = 9 * 81
NEARLY_A_GRID = 24  # cells in one run; ids and dates are shorter

CELL = f"[1-9{re.escape(BLANKS)}]"
RUN = re.compile(f"{CELL}{{16,}}")
BAR = re.compile("[|!¦│┃║┆┊╎]")
SEPARATORS = re.compile(rf"[\s,;:、/\\+=~&()\[\]{{}}|!¦\u2500-\u257f{QUOTES}]+")
COMMENT = re.compile(r"(#|//|^\s*%).*")
NUMBERING = re.compile(r"\(?\d{1,3}[.):、]?|\d{4}([-/.]\d\d?){2}|(\d\d?[-/.]){2}\d{4}")
BANNER = re.compile(r"[-=*_]{10}")
ROW_LABEL = re.compile(r"^\s*([A-J]|(r|row ?)\d)\s*?[ \t,;:]|^\s*[A-J](?=\|)", re.IGNORECASE)
NAME = re.compile(r"[^=:]*[^\W\dxX_]{2}[^=:]*[=:]")  # such as `board =`
FLOAT = re.compile(r"\d\.0*")
ROUNDED = re.compile(r"\b\d([.,]\d+)?E\+[3-8]\d\b", re.IGNORECASE)

ITEM = rf"(?:\d+(?:\.0*)?|{CELL}|(?i:{'|'.join(NULLS)})|[{QUOTES}](?:{CELL}| )?[{QUOTES}])"
# An innermost list in a program or in JSON, which may run over several lines.
LIST = re.compile(rf"[\[{{(]\s*+((?>{ITEM})(?:[\s,]++(?>{ITEM})){{2,}}+)[\s,]*+[\]}})]")


@dataclass(frozen=True)
class Row:
    """A row of a grid, or a whole grid written on one line."""

    line: int
    cells: tuple[str, ...]  # as written, so a cell may still prove to be a mistake
    optional: bool = False  # it may be a heading or a margin instead
    damaged: bool = False  # it has stray letters, so it is a title unless its length fits
    has_extras: bool = False  # other figures on its line were passed over


@dataclass(frozen=True)
class Title:
    line: int
    text: str  # empty for a blank line


def is_cell(text: str) -> bool:
    return len(text) == 1 and text in DIGITS + BLANKS + VOID


def has_digit(text: str | tuple[str, ...]) -> bool:
    return any(digit in text for digit in DIGITS)


def pieces(text: str) -> Iterator[Row | Title | None]:
    """The rows and titles of a text, in order, with None for each border or comment."""
    lines = text.split("\n")
    commented = {number for number, line in enumerate(lines, 1) if COMMENT.search(line)}
    for number in commented:
        lines[number - 1] = COMMENT.sub("", lines[number - 1]).rstrip(" ") or "+"
    number = 1
    # Splitting on a pattern with one group alternates between other text and a list's items.
    parts = re.split(f"({LIST.pattern})", "\n".join(lines))
    for index in range(0, len(parts), 3):
        for offset, line in enumerate(parts[index].split("\n")):
            beside_list = len(parts) > 1 and not line.strip(" \t,;[]{}()")
            yield from [None] if beside_list else _read_line(number + offset, line)
        number += parts[index].count("\n")
        if index + 1 < len(parts):
            yield from _read_list(number, parts[index + 2])
            number += parts[index + 1].count("\n")


def _read_list(number: int, text: str) -> list[Row | Title | None]:
    items = re.findall(rf"[{QUOTES}].?[{QUOTES}]|[^\s,]+", text, re.DOTALL)
    if min(map(len, items)) >= min(CELL_COUNTS):
        return _read_line(number, " ".join(items))
    return [Row(number, tuple(map(_field, items)))]


def _read_line(number: int, line: str) -> list[Row | Title | None]:
    if not line.strip(" \f\v"):
        return [Title(number, "")]
    if grids := _whole_grids(number, line):
        return [*grids]
    if NUMBERING.fullmatch(line.strip()):
        return [Title(number, line.strip())]
    if strings := _row_strings(line):
        return [Row(number, tuple(string)) for string in strings]
    cells = _cells(ROW_LABEL.sub("", line, count=1))
    written = "".join(cells).replace(VOID, "")
    if not cells or _is_border(line, written):
        return [None]
    strays = sum(symbol not in DIGITS + BLANKS for symbol in written)
    if not strays and not (BANNER.search(line) and len(cells) not in CELL_COUNTS):
        return [Row(number, cells, optional=not written)]
    if name := NAME.match(line):
        named = _cells(line[name.end() :])
        if len(named) in (max(SIZES), *CELL_COUNTS[1:]) and all(map(is_cell, named)):
            return [Row(number, named, optional=True)]
    wrong = sum(not is_cell(cell) for cell in cells)
    if len(cells) in SIZES + CELL_COUNTS and 0 < 3 * wrong <= len(cells) and has_digit(cells):
        return [Row(number, cells, damaged=True)]
    return [Title(number, line.strip())]


def _whole_grids(number: int, line: str) -> list[Row]:
    """Grids written as one run of cells, among any other fields."""
    if rounded := ROUNDED.search(line):
        raise Refusal("reading.rounded", line=number, text=excerpt(rounded[0]))
    runs = [run for run in RUN.findall(line) if has_digit(run) or set(run) <= set("0.xX")]
    grids = [run for run in runs if len(run) == max(CELL_COUNTS)] or [
        run for run in runs if len(run) in CELL_COUNTS and _is_small_grid(run, line)
    ]
    for run in runs:
        # Beside a grid, a long id is harmless, but a second grid that is damaged is not.
        if run not in grids and has_digit(run) and len(run) >= (60 if grids else NEARLY_A_GRID):
            return _damaged_grid(number, line, run)
    rest = RUN.sub("", line) if grids else ""
    has_extras = has_digit(rest) and "<" not in rest
    return [Row(number, tuple(grid), has_extras=has_extras) for grid in grids]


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


def _cells(line: str) -> tuple[str, ...]:
    for delimiter in "\t,;":
        fields = [_field(field) for field in line.split(delimiter)]
        mostly_cells = len(fields) >= min(SIZES) and 2 * sum(map(is_cell, fields)) > len(fields)
        # Delimiters that only indent a line or pad it leave its cells in one field.
        if mostly_cells and not any(len(f) >= min(SIZES) and has_digit(f) for f in fields):
            return tuple(fields)
    return _between_bars(line) or _words(line)


def _field(text: str) -> str:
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
        return tuple(_field(re.sub(r"\*\*(\d)\*\*", r"\1", field)) for field in fields)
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
    singles = sum(len(word) == 1 for word in words)
    one_a_cell = len(words) in SIZES and len(set(map(len, words))) > 1
    if len(words) >= min(SIZES) and (one_a_cell or 2 * singles > len(words)):
        return tuple(cell for word in words for cell in ([word] if word.isalnum() else word))
    return tuple("".join(words))
