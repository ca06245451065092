"""From a file's bytes to plain text."""

import re
import unicodedata
from collections.abc import Iterator

from ninefold.phrases import Refusal

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
BYTE_ORDER_MARKS = {
    (b"\xff\xfe\0\0", b"\0\0\xfe\xff"): "utf-32",
    (b"\xff\xfe", b"\xfe\xff"): "utf-16",
}
# Simplified and Traditional Chinese, Japanese and Western Windows, and DOS with its box drawing.
LEGACY_ENCODINGS = ("gb18030", "cp950", "cp932", "cp1252", "cp437")
# Zip (and so Office), old Office, PDF, PNG, JPEG, GIF and gzip.
BINARY_STARTS = (b"PK\3\4", b"\xd0\xcf\x11", b"%PDF", b"\x89PNG", b"\xff\xd8", b"GIF8", b"\x1f\x8b")

LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]")


def decodings(source: str | bytes) -> Iterator[str]:
    """The texts that a source may be, likeliest first. Only legacy encodings leave a doubt."""
    if isinstance(source, str):
        yield source
        return
    if source.startswith(BINARY_STARTS):
        raise Refusal("reading.not_text")
    if wide := _wide_encoding(source):
        yield source.decode(wide, errors="replace")
        return
    for encoding in ("utf-8", *LEGACY_ENCODINGS):
        try:
            text = source.decode(encoding)
        except UnicodeDecodeError:
            continue
        yield text
        if encoding == "utf-8":
            return


def _wide_encoding(source: bytes) -> str | None:
    for marks, encoding in BYTE_ORDER_MARKS.items():
        if source.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows itself by the zero byte in every ASCII character.
    even, odd = source[0::2].count(0), source[1::2].count(0)
    if 8 * max(even, odd) > len(source):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def ordinary(text: str) -> str:
    """Text with ordinary digits, spaces and line ends, and nothing invisible."""
    if "\0" in text:
        raise Refusal("reading.not_text")
    return unicodedata.normalize("NFKC", INVISIBLE.sub("", LINE_END.sub("\n", text)))
