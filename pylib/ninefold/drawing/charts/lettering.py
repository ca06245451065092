"""A chart's text, made to fit."""

import re

from ninefold.drawing.svg import element, escape, text_width

FONT_SIZE = 16  # 11 pixels when the chart is shrunk to 300
LINE_HEIGHT = 21
# Chinese breaks anywhere.
WORD = re.compile(r" ?(?:[^ \u2e80-\uffff]{1,24}|.)[，。、：；！？）」]?")
MAX_LETTERS = 400


def label(text: str, x: float, y: float, anchor: str | None = None, **more: str | float) -> str:
    return element("text", escape(text), x=x, y=y, text_anchor=anchor, **more)


def width_of(text: str) -> float:
    return text_width(text, FONT_SIZE)


def shortened(text: str, room: float) -> str:
    """The middle goes, because labels often differ only at their ends."""
    text = " ".join(text.split())
    if len(text) <= room and width_of(text) <= room:
        return text
    for kept in range(min(len(text), int(room / 4)), 2, -1):
        tail = kept // 3
        short = f"{text[: kept - tail].rstrip()}…{text[-tail:].lstrip()}"
        if width_of(short) <= room:
            return short
    return text[:1] + "…"


def words_of(text: str) -> list[str]:
    """The pieces between which a line may break, each with any space before it."""
    return WORD.findall(" ".join(text.split())[:MAX_LETTERS])


def wrapped(text: str, room: float, most_lines: int) -> list[str]:
    lines: list[str] = []
    for word in words_of(text):
        if lines and (len(lines) == most_lines or width_of(lines[-1] + word) <= room):
            lines[-1] += word
        else:
            lines.append(word.lstrip())
    return [shortened(line, room) for line in lines]
