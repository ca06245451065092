"""Reading an author's text file, however their editor saved it."""

from pathlib import Path

from ninefold_site.course.encoding import decode
from ninefold_site.problems import Report

SAVE = "Save the file as UTF-8"
# Nearly any bytes fit these, as does UTF-8 with one stray byte, so a fit alone says nothing.
SINGLE_BYTE = {"Windows-1252", "DOS"}


def read_text(file: Path, encoding: str, report: Report) -> str:
    """`encoding` is that of `--encoding`. A file that cannot be read is reported, and is empty."""
    data = file.read_bytes()

    def refuse(cause: str) -> str:
        report.error(file, _first_odd_line(data), cause)
        return ""

    try:
        decoded = decode(data, encoding)
    except UnicodeError:
        return refuse(f"this is neither UTF-8 nor {encoding} text. {SAVE}.")
    if decoded.guesses:
        likely, advice = " or ".join(decoded.likely), f"{SAVE}, or give --encoding."
        if len(decoded.likely) != 1 or likely in SINGLE_BYTE:
            maybe = likely and f" It may be {likely}, or be damaged here."
            return refuse(f"this is not UTF-8 text.{maybe} {advice}")
        cause = f"this is not UTF-8 text, and was read as {likely}. {advice}"
        report.warn(file, _first_odd_line(data), cause)
    if "\0" in decoded.text:
        return refuse(f"there is a NUL character here. {SAVE}.")
    return _plain_lines(decoded.text)


def _first_odd_line(data: bytes) -> int:
    return line_of(_plain_lines(data.decode(errors="replace")), "\ufffd", "\0")


def _plain_lines(text: str) -> str:
    # Joining files leaves a byte-order mark at the start of a line.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def line_of(text: str, *needles: str) -> int:
    """The line of the first of these that occurs, for parsers that keep no line numbers."""
    for needle in needles:
        if needle in text:
            return text.count("\n", 0, text.index(needle)) + 1
    return 1
