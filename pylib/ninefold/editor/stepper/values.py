"""A recorded program's values at one step, as short texts and as boards."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ninefold.editor.stepper.recorded_run import Held, RecordedRun
from ninefold.phrases import excerpt
from ninefold.practice.showing import as_board_or_grid
from ninefold.practice.value_watcher import HEADING, UNSEEN, Slot
from ninefold.ui.markup import Html

BRACKETS = {"list": ("[", "]"), "tuple": ("(", ")"), "object": ("(", ")")}
BRACKETS |= dict.fromkeys(["set", "dict"], ("{", "}"))
SEQUENCES = ("list", "tuple")
ROWS_AS_TEXT = re.compile(r"[-.XO]{2,19}((/|\\n)[-.XO]{2,19})+( [XO])?")


class RecordedObject(NamedTuple):
    shape: str
    name: str  # of its class
    length: int
    parts: dict[Slot, Held]

    @property
    def missing(self) -> int:
        """How many of its parts were not recorded."""
        return self.length - len(self.parts) // (2 if self.shape == "dict" else 1)


@dataclass(frozen=True)
class ValuePicture:
    drawn: Html | None
    is_grid: bool = False  # or else it is a board


@dataclass(frozen=True)
class Values:
    run: RecordedRun
    step: int

    def object_in(self, box: int) -> RecordedObject:
        heading = self.run.held(box, HEADING, self.step)
        found = re.fullmatch(r"(\w+) (.*) ([0-9]{1,20})", str(heading and heading.content))
        if not found or found[1] not in BRACKETS:
            return RecordedObject(UNSEEN, found[2] if found else "", 0, {})
        return RecordedObject(found[1], found[2], int(found[3]), self.run.slots(box, self.step))

    def brief(self, content: str | int, room: int) -> str:
        """Much as Python would write it, in about this many characters."""
        if isinstance(content, str):
            return excerpt(content, room)
        one = self.object_in(content)
        if one.shape in ("object", UNSEEN) or room < 3:
            return excerpt(one.name, room) if room >= 3 else "…"
        text = ""
        for index, held in enumerate(one.parts.values()):
            if len(text) >= room - 2:
                text += "…"
                break
            text += (": " if one.shape == "dict" and index % 2 else ", ") if index else ""
            text += self.brief(held.content, room - 2 - len(text))
        opening, closing = BRACKETS[one.shape]
        return opening + re.sub("…+", "…", text) + closing

    def picture(self, content: str | int, before: "Values | None" = None) -> ValuePicture | None:
        """A board or a Sudoku grid. A grid's cells that were otherwise `before` are marked."""
        from ninefold.boards.thumbnails import board_of_rows, thumbnail  # not for a plain run

        plain = self._plain(content, 2)
        found = as_board_or_grid(plain)
        if found and found.kind == "board":
            return ValuePicture(thumbnail("board", found.text))
        if found and _is_sudoku(found.text):
            earlier = before and as_board_or_grid(before._plain(content, 2))
            grid = thumbnail("grid", found.text, earlier.text if earlier else "")
            return ValuePicture(grid, is_grid=True)
        if isinstance(plain, str) and ROWS_AS_TEXT.fullmatch(plain):
            return ValuePicture(board_of_rows(re.split(r"/|\\n", plain.partition(" ")[0])))
        return None

    def _plain(self, content: str | int, depth: int) -> object:
        """Strings, and lists of them."""
        if isinstance(content, str):
            return content[1:-1] if content[:1] in ("'", '"') else content
        one = self.object_in(content)
        if one.shape not in SEQUENCES or one.missing or not depth:
            return "?"
        return [self._plain(held.content, depth - 1) for held in one.parts.values()]


def _is_sudoku(cells: str) -> bool:
    """Other squares of digits are tables, whose zeros must be seen."""
    return len(cells) == 81 and 0 < max(map(cells.count, "123456789")) <= 9
