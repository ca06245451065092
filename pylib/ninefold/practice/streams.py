"""Standard input and output for a reader's code: real text streams, over a page or over text."""

import codecs
import io
from collections.abc import Callable
from typing import Any

from ninefold.practice.events import Ended

MAX_OUTPUT = 20_000  # characters


class Flooded(Ended):
    """More was printed than anyone would read."""


class Output(io.RawIOBase):
    """Hands on what is written, as text, up to a limit."""

    name = "<stdout>"

    def __init__(self, hand_on: Callable[[str], object], limit: int = MAX_OUTPUT) -> None:
        self.hand_on, self.room = hand_on, limit
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode

    def as_text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", newline="\n", write_through=True)

    def write(self, data: Any) -> int:
        view, room = memoryview(data).cast("B"), max(self.room, 0)
        text = self._decode(bytes(view[: 4 * room + 4]))  # enough to pass the limit
        if shown := text[:room]:
            self.hand_on(shown)
        self.spend(len(text))
        return len(view)

    def spend(self, characters: int) -> None:
        self.room -= characters
        if self.room < 0:
            self.overflow()

    def overflow(self) -> None:
        raise Flooded

    def clear_screen(self) -> None:
        """Only a cell's output is a screen. A check's is compared, and stays as it is."""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Several text streams share it, and each would close it when it is dropped."""


class Keyboard(io.RawIOBase):
    """Asks for a line whenever one is needed, and says whether the code reads to the end."""

    name = "<stdin>"

    def __init__(self, ask: Callable[[bool], str]) -> None:
        self.ask, self.unread, self.to_the_end = ask, b"", False

    def as_text(self) -> io.TextIOWrapper:
        stream = _TypedText(_TypedBytes(self), "utf-8")
        stream.keyboard = stream.buffer.keyboard = self
        return stream

    def readinto(self, space: Any) -> int:
        line = self.unread or self.ask(self.to_the_end).encode(errors="replace")
        count = min(len(line), len(space))
        space[:count], self.unread = line[:count], line[count:]
        return count

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0


class _EndsAtAnEmptyLine:
    """A page has no Ctrl+D. So for code that reads all of its input, an empty line is the end."""

    keyboard: Keyboard
    readline: Any

    def __next__(self) -> Any:
        self.keyboard.to_the_end = True
        line = self.readline()
        self.keyboard.to_the_end = False
        if len(line) == 1:
            raise StopIteration
        return line

    def read(self, size: int | None = -1, /) -> Any:
        stream: Any = super()
        return stream.read(0).join(self) if size is None or size < 0 else stream.read(size)


class _TypedBytes(_EndsAtAnEmptyLine, io.BufferedReader):
    pass


class _TypedText(_EndsAtAnEmptyLine, io.TextIOWrapper):
    buffer: _TypedBytes


class GivenBytes(io.BytesIO):
    name = "<stdin>"

    def fileno(self) -> int:
        return 0


def given_input(text: str) -> io.TextIOWrapper:
    return io.TextIOWrapper(GivenBytes(text.encode()), "utf-8")
