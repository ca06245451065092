"""Telling a comment from a `#` that has strayed into a row or a grid."""

import re
from collections.abc import Iterator

from ninefold.sudoku.grid import CELL_COUNTS, SIZES
from ninefold.sudoku.reading.cells import (
    BAR,
    CELL,
    SEPARATORS,
    is_nearly_whole,
    is_spaced_grid,
    is_whole_grid,
)

# Neither a web address nor a spreadsheet's error, such as #N/A, starts a comment.
MARK = re.compile(r"#(?!N/A|[A-Z/0]{3,5}[!?])|(?<!:)//|^ *%")
HASHES_AS_CELLS = re.compile(r"(?=.*[1-9])(#|[1-9]){9,}")
CELLS = re.compile(f"{CELL}*")
LONG_RUN = re.compile(f"{CELL}{{{min(CELL_COUNTS) - 1},}}")
WORD = re.compile(r"[^\W\d_xXoO]")
DELIMITERS = (",", ";", "\t")
BORDER = "+"  # what a line of comment becomes, because a blank line could end a grid
LONGEST_PART = 1_000  # characters looked at on each side of a mark


def without_comment(line: str) -> str:
    """A stray `#` is kept, so that its row is refused and not read as far as the cut."""
    mark = MARK.search(line)
    if not mark or HASHES_AS_CELLS.fullmatch(line) or is_spaced_grid(line):
        return line
    before, after = line[: mark.start()], line[mark.end() :]
    if not before.strip(" ") and after[:1] not in DELIMITERS:
        return BORDER
    later = MARK.search(after)
    between = after[: later.start()] if later and WORD.search(after, later.end()) else after
    parts = before[-LONGEST_PART:], between[:LONGEST_PART]
    if mark[0] == "#" and (_cuts_a_table_row(*parts) or _cuts_a_grid(*parts)):
        return f"{before}#{between}"
    return before.rstrip(" ") or BORDER


def commented_grids(text: str) -> Iterator[int]:
    """The lines whose comment holds a grid, or all of one but a cell that the mark has replaced."""
    for number, line in enumerate(text.split("\n"), 1):
        if mark := MARK.search(line):
            comment = line[mark.end() :][:LONGEST_PART]
            runs = LONG_RUN.findall(f"{comment} {SEPARATORS.sub('', comment)}")
            if any(map(is_nearly_whole, runs)) and mark[0] not in without_comment(line):
                yield number


def _cuts_a_table_row(before: str, after: str) -> bool:
    if WORD.search(after):
        return False
    if BAR.search(before) and BAR.search(after):
        return True
    meant = after.startswith(" ")  # as in `5,0,7 # 1, 2`
    in_a_field = [d for d in DELIMITERS if d in after or before.endswith(d)]
    return not meant and any((before + after).count(d) >= min(SIZES) - 1 for d in in_a_field)


def _cuts_a_grid(before: str, after: str) -> bool:
    """Whether the cells on its two sides are one grid, run together or set apart."""
    for left, right in (before, after), (SEPARATORS.sub("", before), SEPARATORS.sub("", after)):
        head, tail = CELLS.findall(left[::-1])[0], CELLS.findall(right)[0]
        is_last_cell = not before.endswith(" ") and is_whole_grid(head + ".")
        if is_last_cell or (head and tail and is_nearly_whole(head + tail)):
            return True
    return False
