"""A grid as it is drawn: digits, pencil marks, flagged cells, and a step laid over them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ninefold.boards.sudoku.outlines import outlines
from ninefold.locales import Catalogue
from ninefold.sudoku.grid import Candidate, Grid, Unit
from ninefold.sudoku.techniques import Link, Step
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, selector, spaced, tag


@dataclass(frozen=True)
class GridDrawing:
    grid: Grid
    givens: str
    marks: frozenset[Candidate] = frozenset()
    # By cell: a class in the stylesheet. A playable grid also says it, as `sudoku.flag_<name>`.
    flags: Mapping[int, str] = field(default_factory=dict)
    units: tuple[Unit, ...] = ()  # outlined
    step: Step | None = None

    @property
    def links(self) -> tuple[Link, ...]:
        """Those of the step that join two cells: within one there is no room for a line."""
        links = self.step.links if self.step else ()
        return tuple(link for link in links if link.start[0][0] != link.end[0][0])

    def playable(self, ui: Ui, selected: int, highlight: bool, typing: bool) -> Html:
        """A button for each cell. `highlight` shows the selected cell's peers and equals.

        While `typing`, the selection moves by itself and takes the focus along.
        """
        shape, digits = self.grid.geometry, self.grid.cells
        peers = shape.peers[selected] if highlight else ()
        equal = digits[selected] if highlight else 0
        cells = (
            ui.button(
                self._content(cell, equal),
                "cell",
                name,
                kind=selector(
                    self._kind(cell), peer=cell in peers, equal=0 < equal == digits[cell]
                ),
                data_cell=name,
                data_writable="digit" if self.givens[cell] == "." else None,
                aria_label=self.label(cell, ui.say),
                aria_current=cell == selected or None,
                data_focus=typing and cell == selected,
                data_take_focus=typing and cell == selected and ui.accepted == "enter",
                tabindex=0 if cell == selected else -1,
            )
            for cell, name in enumerate(shape.names)
        )
        return self._framed(
            cells,
            role="group",
            aria_label=ui.say("sudoku.grid"),
            data_grid=shape.size,
            data_select_on_focus=True,
        )

    def still(self, label: str) -> Html:
        size, text = self.grid.size, self.grid.text
        rows = " / ".join(" ".join(text[at : at + size]) for at in range(0, len(text), size))
        cells = (tag(f"span.{self._kind(c)}", self._content(c)) for c in range(len(text)))
        return self._framed(cells, role="img", aria_label=f"{label} {rows}")

    def _framed(self, cells: Content, **attributes: str | int) -> Html:
        shape = self.grid.geometry
        numbers = [tag("span", number) for number in shape.digits]
        drawing = outlines(shape, self.units, self.links)
        return tag(
            "div.sudoku-grid",
            tag("div.column-numbers", numbers, aria_hidden=True),
            tag("div.row-numbers", numbers, aria_hidden=True),
            tag("div.cells", cells, drawing, **attributes),
            style=f"--size:{shape.size};--across:{shape.box_width};--down:{shape.box_height}",
        )

    def _kind(self, cell: int) -> str:
        return selector(
            f"cell.{self.flags.get(cell, '')}",
            given=self.givens[cell] != ".",
            in_unit=any(cell in unit.cells for unit in self.units),
        )

    def _content(self, cell: int, equal: int = 0) -> Content:
        if digit := self.grid.cells[cell]:
            return tag(f"span.digit.{self._role(cell, digit)}", digit)
        for placed, digit in self.step.place if self.step else ():
            if placed == cell and (cell, digit) not in self.marks:
                return tag("span.digit.placed", digit)
        marks = (
            tag(selector(f"span.pencilled.{self._role(cell, d)}", equal=d == equal), d, style=place)
            for d, place in self._marks_in(cell)
        )
        return spaced(*marks)

    def _marks_in(self, cell: int) -> Iterator[tuple[int, str]]:
        """Each digit has its own place in a cell, as in a box."""
        shape = self.grid.geometry
        for digit in shape.digits:
            if (cell, digit) in self.marks:
                down, across = divmod(digit - 1, shape.box_width)
                yield digit, f"grid-area:{down + 1}/{across + 1}"

    def _role(self, cell: int, digit: int) -> str:
        if step := self.step:
            roles = {"placed": step.place, "removed": step.remove, "pattern": step.pattern}
            return next((role for role, those in roles.items() if (cell, digit) in those), "")
        return ""

    def label(self, cell: int, say: Catalogue) -> str:
        shape, digit = self.grid.geometry, self.grid.cells[cell]
        words = [say("sudoku.cell", row=shape.row_of[cell] + 1, column=shape.column_of[cell] + 1)]
        words.append(str(digit or say("sudoku.empty")))
        if self.givens[cell] != ".":
            words.append(say("sudoku.given"))
        if marks := [digit for digit, _ in self._marks_in(cell)]:
            words.append(say("sudoku.marked", digits=marks))
        if cell in self.flags:
            words.append(say(f"sudoku.flag_{self.flags[cell]}"))
        return say("common.between_items").join(words)
