"""Problems from online judges. Each is a function from the judge's input to its exact output."""

from collections.abc import Callable

from ninefold.phrases import Refusal
from ninefold.practice.judges import a016, hdu1564, hdu5591
from ninefold.sudoku.reading.decoding import decodings, ordinary

MAX_INPUT = 20_000_000  # bytes of a file, or characters of a text

JUDGES: dict[str, Callable[[str], str]] = {
    "a016": a016.answer,
    "hdu5591": hdu5591.answer,
    "hdu1564": hdu1564.answer,
}


def answer(name: str, source: str | bytes) -> str:
    """A judge's output, for input in any usual encoding and with any line ends."""
    if len(source) > MAX_INPUT:
        raise Refusal("judges.too_long", limit=MAX_INPUT)
    return JUDGES[name](ordinary(next(decodings(source))))
