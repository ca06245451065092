"""The `sudoku` fence: a grid to fill in, check, and be helped with."""

from collections.abc import Mapping
from dataclasses import replace

from ninefold.boards.sudoku.grid_input import readers_grids
from ninefold.jobs import Job
from ninefold.options import Options, read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.sudoku.checking import fools_boxes_only
from ninefold.sudoku.explaining import LEVELS
from ninefold.sudoku.generating import generate
from ninefold.sudoku.grid import SIZES, Grid
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.stepping import step_to
from ninefold.ui.widget import Action, Update, Widget, require, unexpected
from ninefold.widgets.sudoku.facts import Facts, find_facts, find_hint, find_path
from ninefold.widgets.sudoku.setup import Setup
from ninefold.widgets.sudoku.state import HINT_STAGES, MAX_COLLECTION, State
from ninefold.widgets.sudoku.view import SudokuView

ERASERS = ("0", ".", "Backspace", "Delete")
SHORTCUTS = {"p": "pencil", "P": "pencil", "h": "hint", "H": "hint"}
# The control that an author must offer for each of these actions and aids.
NEEDS = {
    **dict.fromkeys(("pencil", "fill", "clear-marks"), "marks"),
    **dict.fromkeys(("hint", *HINT_STAGES), "hint"),
    **dict.fromkeys(("path", "step"), "path"),
    **dict.fromkeys(("new", "size"), "new"),
    **dict.fromkeys(("paste", "file", "choose", "lock"), "open"),
    "solutions": "solutions",
}


class Sudoku(Widget[State, Facts]):
    undoable = ("givens", "grid", "filled", "noted", "removed", "chosen")

    def __init__(self, options: Options) -> None:
        self.setup = Setup.read(options)
        shortcuts = (key for key, action in SHORTCUTS.items() if self._offers(action))
        self.keys = (*"123456789", *ERASERS, *shortcuts)

    def start(self) -> State:
        return self.setup.initial

    def check(self, state: State) -> None:
        state.check()
        require(self._offers(state.aid) and (self._offers("pencil") or not state.pencil))
        if state.givens != self.start().givens and not self.setup.controls & {"new", "open"}:
            raise Refusal("sudoku.other_puzzle")

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        name = SHORTCUTS.get(action.value, "digit") if action.name == "key" else action.name
        value, grid = action.value, state.current
        require(self._offers(name))
        match name:
            case "cell":
                require(value in grid.geometry.cell_named)
                return replace(state, cell=grid.geometry.cell_named[value])
            case "digit":
                return state.typed(0 if value in ERASERS else read_number(value, 1, grid.size))
            case "pencil":
                notice = Phrase("sudoku.pencil_off" if state.pencil else "sudoku.pencil_on")
                return Update(replace(state, pencil=not state.pencil), notices=(notice,))
            case "fill":
                return replace(state, filled=not state.filled)
            case "clear-marks":
                return replace(state, noted=state.noted if state.filled else "", removed="", aid="")
            case "restart":
                return state.with_puzzle(Grid.from_text(state.givens))
            case "hint":
                return (yield from _next_stage(state))
            case "path" | "solutions":
                return replace(state, aid="" if state.aid == name else name, step=0)
            case "step":
                last = len((yield from find_path(state)).steps)
                return replace(state, aid="path", step=step_to(value, state.step, last))
            case "hide":
                return replace(state, aid="")
            case "size":
                return replace(state, new_size=read_number(value, min(SIZES), max(SIZES)))
            case "new":
                return (yield from self._generate(state, value, action.seed))
            case "paste" | "file":
                return (yield from self._read(state, action))
            case "choose":
                return self._choose(state, value)
            case "lock" if state.has_givens:
                unlocked = state.with_puzzle(state.puzzle, locked=False)
                return Update(unlocked, notices=(Phrase("sudoku.unlocked"),))
            case "lock":
                return replace(state, givens=state.grid)
            case "open":
                givens = Grid.from_text(action.fields.get("givens", state.givens))
                entered = Grid.from_text(action.fields.get("grid", givens.text))
                cell = max(entered.text.find("."), 0)
                return replace(state, givens=givens.text, grid=entered.text, cell=cell)
        raise unexpected()

    def study(self, state: State) -> Job[Facts]:
        return find_facts(state, self._offers("solutions"))

    def done(self, state: State, facts: Facts | None) -> bool | None:
        return fools_boxes_only(state.current) if self.setup.boxes_only else None

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        return SudokuView(self.setup, state, facts or Facts(), ui).draw()

    def share(self, state: State) -> Mapping[str, str | None]:
        return {"givens": state.givens, "grid": None if state.grid == state.givens else state.grid}

    def _offers(self, name: str) -> bool:
        return name not in NEEDS or NEEDS[name] in self.setup.controls

    def _with_puzzle(
        self, state: State, grid: Grid, collection: str = "", chosen: int = 0
    ) -> State:
        fresh = state.with_puzzle(grid, locked=not self.setup.boxes_only)
        return replace(fresh, shelf=collection, chosen=chosen)

    def _generate(self, state: State, level: str, seed: int) -> Job[Update[State]]:
        require(level in LEVELS)
        puzzle = yield from generate(state.new_size, level, seed)
        count = len(puzzle.cells) - puzzle.cells.count(0)
        notice = Phrase("sudoku.generated", level=Phrase(f"techniques.{level}"), count=count)
        return Update(self._with_puzzle(state, puzzle), notices=(notice,))

    def _read(self, state: State, action: Action) -> Job[Update[State]]:
        read = yield from readers_grids(action)
        first, count = read.grids[0], len(read.grids)
        notices = [Phrase("sudoku.read", count=count), *read.notices]
        if count > MAX_COLLECTION:
            line = read.lines[MAX_COLLECTION]
            notices.append(Phrase("sudoku.shelf_full", limit=MAX_COLLECTION, line=line))
        collection = (
            " ".join(grid.text for grid in read.grids[:MAX_COLLECTION]) if count > 1 else ""
        )
        fresh = self._with_puzzle(state, first, collection, chosen=1 if collection else 0)
        return Update(fresh, notices=tuple(notices))

    def _choose(self, state: State, which: str) -> Update[State]:
        texts = state.shelf.split()
        require(texts)
        if which in ("back", "on"):
            number = step_to(which, state.chosen - 1, len(texts) - 1) + 1 if state.chosen else 1
        else:
            number = read_number(which, 1, len(texts))
        chosen = self._with_puzzle(state, Grid.from_text(texts[number - 1]), state.shelf, number)
        return Update(chosen, notices=(Phrase("sudoku.chosen", number=number, count=len(texts)),))


def _next_stage(state: State) -> Job[State | Update[State]]:
    """Where to look, which technique, why it holds; and one more press takes the step."""
    step = (yield from find_hint(state)).step if state.aid in HINT_STAGES else None
    if step is None:
        return replace(state, aid=HINT_STAGES[0])
    if state.aid == HINT_STAGES[-1]:
        return Update(state.after(step), notices=(Phrase("sudoku.taken", technique=step.name),))
    return replace(state, aid=HINT_STAGES[HINT_STAGES.index(state.aid) + 1])
