"""Bytes into text, for courses and commands alike. charset-normalizer tells the encoding."""

from dataclasses import dataclass
from math import inf

from charset_normalizer import from_bytes

# The encodings in the manual. Left to choose among all, the library takes short GBK for Korean.
NAMES = {
    "ascii": "ASCII",
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_32": "UTF-32",
    "utf_16_le": "UTF-16LE",
    "utf_16_be": "UTF-16BE",
    "gb18030": "GBK",
    "cp950": "Big5",
    "cp932": "Shift-JIS",
    "cp1252": "Windows-1252",
    "cp437": "DOS",
}
LIKELY_CHAOS = 0.5  # the library's measure of garbling: prose scores under 0.1, and mojibake over 1


@dataclass(frozen=True)
class Decoded:
    text: str  # by the likeliest encoding
    guesses: tuple[str, ...] = ()  # the names that fit, likeliest first; none if there is no doubt
    likely: tuple[str, ...] = ()  # those of them that give ordinary text


def codec_named(name: str) -> str:
    """Python's codec for one of our names or of its own. Raises LookupError."""
    codec = next((codec for codec, ours in NAMES.items() if ours.lower() == name.lower()), name)
    "".encode(codec)
    return codec


def decode(data: bytes, encoding: str = "") -> Decoded:
    """UTF-8, and Unicode with a byte-order mark, are certain. `encoding` is the codec for the rest.

    Raises UnicodeDecodeError if the data is not in that encoding.
    """
    matches = from_bytes(data, cp_isolation=list(NAMES), threshold=inf, preemptive_behaviour=False)
    for match in matches:
        if match.bom or ({"ascii", "utf_8"} & set(match.could_be_from_charset) and 0 not in data):
            return Decoded(str(match))
    if encoding:
        return Decoded(data.decode(encoding))
    guesses = tuple(NAMES[match.encoding] for match in matches)
    likely = tuple(NAMES[match.encoding] for match in matches if match.chaos < LIKELY_CHAOS)
    return Decoded(str(matches.best()), guesses, likely)
