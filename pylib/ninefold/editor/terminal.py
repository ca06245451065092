"""Printed text as a terminal shows it: with colours, and with what `\\r` wrote over gone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from ninefold.practice.events import RunEvent
from ninefold.ui.markup import Html, join, selector, tag

CONTROL = re.compile("[\r\b\a\033]")
# A command, another escape (such as a window's title), or one character.
PIECE = re.compile(
    r"\033\[([\d;?]*)([@-~]|$)|\033(?:\][^\a\033\n]*(?:\a|\033\\)?|[()]?[^\n]?)|(.)", re.DOTALL
)
MAX_COLUMN, MAX_ROW = 200, 200  # that a jump can reach beyond what is written
FLAGS = {1: "bold", 2: "dim", 3: "italic", 4: "underline", 7: "reverse", 9: "struck"}
FLAGS_OFF = {22: (1, 2), 23: (3,), 24: (4,), 27: (7,), 29: (9,)}


@dataclass(frozen=True)
class Style:
    kind: str = "text"  # or typed
    ink: str = ""  # in CSS
    paper: str = ""
    flags: frozenset[int] = frozenset()


BLANK = " ", Style()


def as_terminal(events: Sequence[RunEvent]) -> Html:
    """The events are `text` and `typed`."""
    if not any(CONTROL.search(event.text) for event in events):
        return join(_span(event.text, Style(event.kind)) for event in events)
    runs = groupby(_cells(events), key=lambda cell: cell[1])
    return join(_span("".join(character for character, _ in run), style) for style, run in runs)


def as_plain_text(events: Sequence[RunEvent]) -> str:
    return "".join(character for character, _ in _cells(events))


def _cells(events: Sequence[RunEvent]) -> list[tuple[str, Style]]:
    terminal = Terminal()
    for event in events:
        terminal.style = replace(terminal.style, kind=event.kind)
        terminal.write(event.text)
    return [cell for line in terminal.lines for cell in (*line, ("\n", Style()))][:-1]


class Terminal:
    def __init__(self) -> None:
        self.lines: list[list[tuple[str, Style]]] = [[]]
        self.row = self.column = 0
        self.style = Style()

    def write(self, text: str) -> None:
        for settings, command, character in PIECE.findall(text):
            if command and "?" not in settings:
                self._obey(command, [int(part[:4] or 0) for part in settings.split(";")])
            elif character == "\n":
                self._go(self.row + 1, 0)
            elif character in ("\r", "\b"):
                self._go(self.row, self.column - 1 if character == "\b" else 0)
            elif character not in ("", "\a"):
                line = self.lines[self.row]
                line += [BLANK] * (self.column - len(line))
                line[self.column : self.column + 1] = [(character, self.style)]
                self.column += 1

    def _obey(self, command: str, numbers: list[int]) -> None:
        row, column, line = self.row, self.column, self.lines[self.row]
        count = numbers[0] or 1
        down, right = min(row + count, max(len(self.lines) - 1, MAX_ROW)), min(count, MAX_COLUMN)
        match command, numbers[0]:
            case "m", _:
                self.style = _restyled(self.style, numbers)
            case "A" | "F", _:
                self._go(row - count, column if command == "A" else 0)
            case "B" | "E", _:
                self._go(down, column if command == "B" else 0)
            case "C", _:
                self._go(row, min(column + count, max(len(line), MAX_COLUMN)))
            case "D", _:
                self._go(row, column - count)
            case "G", _:
                self._go(row, right - 1)
            case "H" | "f", _:
                self._go(min(count, MAX_ROW) - 1, min([*numbers, 1][1], MAX_COLUMN) - 1)
            case "K" | "J", 0:
                del line[column:]
                del self.lines[row + 1 if command == "J" else len(self.lines) :]
            case "K", 1:
                line[: column + 1] = [BLANK] * len(line[: column + 1])
            case "K", _:
                line.clear()
            case "J", _:
                self.lines, self.row, self.column = [[]], 0, 0

    def _go(self, row: int, column: int) -> None:
        self.row, self.column = max(row, 0), max(column, 0)
        self.lines += [[] for _ in range(self.row + 1 - len(self.lines))]


def _restyled(style: Style, numbers: list[int]) -> Style:
    codes = iter(numbers)
    for code in codes:
        tens, units = divmod(code, 10)
        if code == 0:
            style = Style(style.kind)
        elif code in FLAGS:
            style = replace(style, flags=style.flags | {code})
        elif code in FLAGS_OFF:
            style = replace(style, flags=style.flags.difference(FLAGS_OFF[code]))
        elif tens in (3, 4, 9, 10):
            if units != 8:
                colour = _numbered(units) if units < 8 else ""
            elif next(codes, 0) == 5:
                colour = _numbered(next(codes, 0))
            else:
                colour = _rgb(next(codes, 0), next(codes, 0), next(codes, 0))
            style = replace(style, ink=colour) if tens in (3, 9) else replace(style, paper=colour)
    return style


def _numbered(number: int) -> str:
    """One of xterm's 256. The first eight and their bright forms follow the page's theme."""
    if number < 16:
        return f"var(--terminal-{number % 8})"
    if number >= 232:
        return _rgb(*[8 + 10 * (number - 232)] * 3)
    levels = (number - 16) // 36, (number - 16) // 6 % 6, (number - 16) % 6
    return _rgb(*(level and 55 + 40 * level for level in levels))


def _rgb(*parts: int) -> str:
    return "#" + "".join(f"{min(part, 255):02x}" for part in parts)


def _span(text: str, style: Style) -> Html:
    flags = {name: code in style.flags for code, name in FLAGS.items()}
    colours = {"--text-ink": style.ink, "--text-paper": style.paper}
    inline = ";".join(f"{name}:{colour}" for name, colour in colours.items() if colour)
    kind = selector(f"span.{style.kind}", filled=style.paper, **flags)
    return tag(kind, text, style=inline or None)
