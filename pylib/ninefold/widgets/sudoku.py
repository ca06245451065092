"""The `sudoku` fence: type or paste a grid, and see every clash."""

from dataclasses import dataclass, replace

from ninefold.jobs import Job, ready
from ninefold.options import BadOption, Options, read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.sudoku.checking import Conflict, conflicts, verdict
from ninefold.sudoku.grid import Grid
from ninefold.sudoku.reading import read_grids, reading
from ninefold.widgets.markup import Html, join, selector, tag
from ninefold.widgets.ui import Ui, row
from ninefold.widgets.widget import Action, Step, Widget, require, unexpected

ERASERS = ("0", ".", "Backspace", "Delete")

Clashes = tuple[Conflict, ...]


@dataclass(frozen=True)
class State:
    givens: str
    grid: str
    cell: int = 0


class Sudoku(Widget[State, Clashes]):
    undoable = ("givens", "grid")
    keys = (*"123456789", *ERASERS)

    def __init__(self, options: Options) -> None:
        with options.about("grid"):
            grid, *more = read_grids(options.text("grid", Grid.empty().text)).grids
        if more:
            raise BadOption("grid", Phrase("sudoku.one_grid", count=len(more) + 1))
        self.initial = State(grid.text, grid.text, max(grid.text.find("."), 0))

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        givens, grid = Grid.from_text(state.givens), Grid.from_text(state.grid)
        require(givens.size == grid.size)
        require(all(a in (0, b) for a, b in zip(givens.cells, grid.cells, strict=True)))
        require(state.cell >= 0)

    def update(self, state: State, action: Action) -> Job[State | Step[State]]:
        grid = Grid.from_text(state.grid)
        cell = min(state.cell, len(grid.cells) - 1)
        match action.name:
            case "cell":
                require(action.value in grid.geometry.cell_named)
                return replace(state, cell=grid.geometry.cell_named[action.value])
            case "digit" | "key":
                if state.givens[cell] != ".":
                    raise Refusal("sudoku.locked", cell=grid.geometry.names[cell])
                digit = 0 if action.value in ERASERS else read_number(action.value, 1, grid.size)
                return replace(state, grid=grid.with_digit(cell, digit).text)
            case "paste":
                read = yield from reading(action.value)
                pasted = read.grids[0]
                notice = Phrase("sudoku.pasted", count=len(read.grids))
                return Step(
                    State(Grid.empty(pasted.size).text, pasted.text), None, (notice, *read.notices)
                )
        raise unexpected()

    def study(self, state: State) -> Job[Clashes]:
        return ready(conflicts(Grid.from_text(state.grid)))

    def view(self, state: State, facts: Clashes | None, ui: Ui) -> Html:
        say, grid, clashes = ui.say, Grid.from_text(state.grid), facts or ()
        word = verdict(grid)
        digits = (ui.button(digit, "digit", digit) for digit in grid.geometry.digits)
        box = tag("textarea", name="value", rows=4, spellcheck="false")
        form = tag(
            "form",
            tag("label.field", tag("span", say("sudoku.paste_help")), box),
            tag("button.control", say("sudoku.load"), type="submit"),
            data_action="paste",
        )
        panel = tag(
            "div.panel",
            tag("div.pad", digits, ui.button(say("sudoku.erase"), "digit", "0")),
            tag(f"p.verdict.{word}", say(f"sudoku.{word}"), data_verdict=word),
            ui.status(*[say(clash.reason) for clash in clashes] or [say(f"checking.{word}")]),
            row(ui.history(), ui.button(say("common.reset"), "reset")),
            tag("details", tag("summary", say("sudoku.paste")), form),
        )
        return join(tag("div.beside", _cells(state, grid, clashes, ui), panel))


def _cells(state: State, grid: Grid, clashes: Clashes, ui: Ui) -> Html:
    shape, clashing = grid.geometry, {cell for clash in clashes for cell in clash.cells}
    selected = min(state.cell, len(grid.cells) - 1)

    def draw(cell: int, digit: int) -> Html:
        line, column, name = shape.row_of[cell] + 1, shape.column_of[cell] + 1, shape.names[cell]
        label = [
            ui.say("sudoku.cell", row=line, column=column),
            str(digit or ui.say("sudoku.empty")),
        ]
        label += [ui.say("sudoku.conflict")] if cell in clashing else []
        kind = selector(
            "cell",
            given=state.givens[cell] != ".",
            clash=cell in clashing,
            box_right=column % shape.box_width == 0,
            box_bottom=line % shape.box_height == 0,
        )
        return ui.button(
            digit or None,
            "cell",
            name,
            kind=kind,
            data_cell=name,
            aria_label=ui.say("common.between_items").join(label),
            aria_current=cell == selected or None,
            tabindex=0 if cell == selected else -1,
        )

    return tag(
        "div.grid",
        (draw(cell, digit) for cell, digit in enumerate(grid.cells)),
        role="group",
        aria_label=ui.say("sudoku.grid"),
        data_grid=grid.size,
        data_select_on_focus=True,
        data_paste="paste",
        style=f"--size:{grid.size}",
    )
