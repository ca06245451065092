"""Reading an author's text file, however their editor saved it."""

from functools import cache
from pathlib import Path

from ninefold_site.course.encoding import decode
from ninefold_site.problems import Report, tell

SAVE = "Save the file as UTF-8"


def read_text(file: Path, encoding: str, report: Report) -> str:
    """`encoding` is that of `--encoding`. A file that cannot be read is reported, and is empty."""
    data = file.read_bytes()

    def refuse(cause: str) -> str:
        as_utf8 = _plain_lines(data.decode(errors="replace"))
        report.error(file, line_of(as_utf8, "\ufffd", "\0"), cause)
        return ""

    try:
        decoded = decode(data, encoding)
    except UnicodeError:
        return refuse(f"this is neither UTF-8 nor {encoding} text. {SAVE}.")
    if decoded.guesses:
        # Any bytes at all can be read as DOS text, so that fit alone says nothing.
        if len(decoded.likely) != 1 or decoded.likely == ("DOS",):
            maybe = f" It may be {' or '.join(decoded.likely)}." if decoded.likely else ""
            return refuse(f"this is not UTF-8 text.{maybe} {SAVE}, or give --encoding.")
        _tell_encoding(file, decoded.likely[0])
    if "\0" in decoded.text:
        return refuse(f"there is a NUL character here. {SAVE}.")
    return _plain_lines(decoded.text)


@cache  # once, though `check` and `serve` read a file again
def _tell_encoding(file: Path, name: str) -> None:
    tell(f"{file}: read as {name}. If that is wrong, give --encoding.")


def _plain_lines(text: str) -> str:
    # Joining files leaves a byte-order mark at the start of a line.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def line_of(text: str, *needles: str) -> int:
    """The line of the first of these that occurs, for parsers that keep no line numbers."""
    for needle in needles:
        if needle in text:
            return text.count("\n", 0, text.index(needle)) + 1
    return 1
