"""Whether a typed prediction is the answer, however its writer spaces and punctuates."""

import re

from ninefold.options import plain

GROUPED = re.compile(r"(?<![\d,.])\d{1,3}([, ])\d{3}(?:\1\d{3})*(?![\d]|,\d)")
QUANTITY = re.compile(r"(-?\d+(?:\.\d+)?) ?((?:[^\W\d]|[ -])*)[.。!]?")  # a number, and any words
WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d\u3400-\u9fff]+")  # in Chinese, a character
HOW_MANY = re.compile("多少|[几幾]")  # after a number, these would hedge it
COUNTERS = {"个", "個"}  # they go with any Chinese noun


def matches(prediction: str, answer: str, question: str) -> bool:
    given, right = _tidied(prediction), _tidied(answer)
    if _same_parts(given, right):
        return True
    if re.search(r"[\[({]|\d, \d", right):  # in a list, 1,234 is two numbers
        return False
    number = _number(answer, "")
    same_number = number is not None and number == _number(prediction, question)
    return same_number or _same_parts(_ungrouped(given), _ungrouped(right))


def matches_exactly(prediction: str, answer: str) -> bool:
    """But for what cannot be seen: spaces after a line, and blank lines around the whole."""
    return _visible(prediction) == _visible(answer)


def _visible(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


def is_unclear(prediction: str, answer: str, question: str) -> bool:
    """Whether a bare number was wanted, and these words might mean it or might not."""
    wordy = bool(WORD.search(prediction)) and _number(prediction, question) is None
    return wordy and _number(answer, "") is not None


def _number(text: str, context: str) -> str | None:
    """The number, if any words after it come from the context, as in `1440 games`."""
    quantity = QUANTITY.fullmatch(_ungrouped(_tidied(text)))
    words = WORD.findall(HOW_MANY.sub("", _tidied(context)))
    known = COUNTERS | {word for word in words if not re.fullmatch("[a-z]", word)}  # as in 2x
    return quantity[1] if quantity and known.issuperset(WORD.findall(quantity[2])) else None


def _ungrouped(text: str) -> str:
    return GROUPED.sub(lambda number: number[0].replace(number[1], ""), text)


def _tidied(text: str) -> str:
    return " ".join(plain(text).casefold().replace("`", "").replace("−", "-").split())


def _same_parts(one: str, other: str) -> bool:
    """Commas and spaces may be left out, but not between digits, and may not be moved."""
    if re.findall(r"\d+|[^, 、]", one) != re.findall(r"\d+|[^, 、]", other):
        return False
    breaks = _breaks(one), _breaks(other)
    return breaks[0] <= breaks[1] or breaks[1] <= breaks[0]


def _breaks(text: str) -> set[int]:
    """Where words are parted, counted in letters."""
    gaps = re.finditer(r"(?<=\w)[, 、]+(?=\w)", text)
    return {len(re.findall(r"\w", text[: gap.start()])) for gap in gaps}
