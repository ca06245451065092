"""Pasted text and the text of files, without the differences that do not show."""

import re
import unicodedata

from ninefold.phrases import Refusal

LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
# NUL is here because browsers read UTF-32 as UTF-16, with a NUL beside each character.
INVISIBLE = re.compile("[\0\ufeff\u200b-\u200f\u202a-\u202e\u2060\xad\x1a]")
CONTROL = re.compile("[\x01-\x08\x0e-\x19]")


def plain_text(text: str) -> str:
    """The text with ordinary digits, spaces and line ends. Refuses that of a binary file."""
    if "\0" in text and CONTROL.search(text):
        raise Refusal("reading.not_text")
    return unicodedata.normalize("NFKC", INVISIBLE.sub("", LINE_END.sub("\n", text)))
