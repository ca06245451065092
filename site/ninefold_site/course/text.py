"""Reading an author's text file, however their editor saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from ninefold_site.problems import Report

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
# The same bytes are often valid in several, so these are named and never guessed between.
LEGACY_ENCODINGS = {"gb18030": "GBK", "cp950": "Big5", "cp1252": "Windows-1252"}
TWO_BYTE_PAIR = re.compile("[\u0370-\u07ff][\u0100-\u02af\u0370-\u07ff]")
SAVE = "Save the file as UTF-8."


def read_text(file: Path, report: Report) -> str:
    data = file.read_bytes()
    marked = (name for marks, name in BYTE_ORDER_MARKS.items() if data.startswith(marks))
    encoding = next(marked, "utf-8")
    try:
        text = _plain_lines(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = _plain_lines(data[: error.start].decode(encoding)).count("\n") + 1
        report.error(file, line, f"this is not {encoding.upper()} text.{_likely(data)} {SAVE}")
        return ""
    if "\0" in text:
        cause = "there is a NUL character here, as in UTF-16 with no byte-order mark."
        report.error(file, line_of(text, "\0"), f"{cause} {SAVE}")
        return ""
    if encoding == "utf-8" and (garbled := _gbk_by_chance(text, data)):
        cause = f"“{garbled}” looks like GBK text read as UTF-8."
        report.warn(file, line_of(text, garbled), f"{cause} {SAVE}")
    return text


def _plain_lines(text: str) -> str:
    # Joining files leaves a byte-order mark at the start of a line.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def _likely(data: bytes) -> str:
    if b"\0" in data:
        return " It may be UTF-16 with no byte-order mark, or not text at all."
    names = [name for encoding, name in LEGACY_ENCODINGS.items() if _is_valid(data, encoding)]
    return f" It may be {' or '.join(names)}." if names else ""


def _gbk_by_chance(text: str, data: bytes) -> str:
    """A word or two of GBK can be valid UTF-8, and then mixes alphabets: 学习 reads as ѧϰ."""
    if text.isascii() or not _is_valid(data, "gb2312"):
        return ""
    pairs: list[str] = TWO_BYTE_PAIR.findall(text)
    return next((pair for pair in pairs if len(set(map(_alphabet, pair))) > 1), "")


def _alphabet(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _is_valid(data: bytes, encoding: str) -> bool:
    with suppress(UnicodeDecodeError):
        data.decode(encoding)
        return True
    return False


def line_of(text: str, *needles: str) -> int:
    """The line of the first of these that occurs, for parsers that keep no line numbers."""
    for needle in needles:
        if needle in text:
            return text.count("\n", 0, text.index(needle)) + 1
    return 1
