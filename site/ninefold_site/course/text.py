"""Reading an author's text file, however their editor saved it."""

import codecs
from pathlib import Path

from ninefold_site.problems import Report


def read_text(file: Path, report: Report) -> str:
    data = file.read_bytes()
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        report.error(file, line, "this is not UTF-8 text. Save the file as UTF-8.")
        return ""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def line_of(text: str, *needles: str) -> int:
    """The line of the first of these that occurs, for parsers that keep no line numbers."""
    for needle in needles:
        if needle in text:
            return text.count("\n", 0, text.index(needle)) + 1
    return 1
