"""The `sudoku` fence: a grid to fill in, check, and be helped with."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from ninefold.jobs import Job
from ninefold.options import Options, read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.sudoku.checking import fools_boxes_only
from ninefold.sudoku.grid import SIZES, Grid
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.stepping import step_to
from ninefold.ui.widget import Action, Origin, Printout, Update, Widget, require, unexpected
from ninefold.widgets.sudoku.facts import Facts, find_facts, find_hint, find_path
from ninefold.widgets.sudoku.links import link_fields, opened_link
from ninefold.widgets.sudoku.paper import attempt_to_fool, grid_on_paper, puzzle_sheets
from ninefold.widgets.sudoku.puzzles import Puzzles
from ninefold.widgets.sudoku.setup import Setup
from ninefold.widgets.sudoku.state import AIDS, ERASERS, HINT_STAGES, PER_PAGE, SHEET_COUNTS, State
from ninefold.widgets.sudoku.view import SudokuView

SHORTCUTS = {"p": "pencil", "P": "pencil", "h": "hint", "H": "hint", "Space": "skip"}
# The control that an author must offer for each of these actions and aids.
NEEDS = {
    **dict.fromkeys(("pencil", "fill", "clear-marks"), "marks"),
    **dict.fromkeys(("hint", *HINT_STAGES), "hint"),
    **dict.fromkeys(("path", "step"), "path"),
    **dict.fromkeys(("new", "size", "printing", "sheet", "sheet-count", "per-page"), "new"),
    **dict.fromkeys(("paste", "file", "choose", "enter", "skip", "lock", "unlock"), "open"),
    "solutions": "solutions",
}


class Sudoku(Widget[State, Facts]):
    undoable = (
        *("givens", "grid", "filled", "noted", "removed"),
        *("chosen", "entering", "cursor", "linked"),
    )
    personal = (
        *("cell", "cursor", "pencil", "new_size", "printing", "sheet_count", "per_page"),
        *("shelf", "chosen", "own", "worked", "linked"),
    )
    cosmetic = ("controls", "show")

    def __init__(self, options: Options) -> None:
        self.setup = Setup.read(options)
        self.puzzles = Puzzles(self.setup)
        shortcuts = (key for key, action in SHORTCUTS.items() if self._offers(action))
        self.keys = (*"123456789", *ERASERS, *shortcuts)

    def start(self) -> State:
        return self.setup.initial

    def check(self, state: State) -> None:
        state.check()
        require(self._offers(state.aid) and (self._offers("pencil") or not state.pencil))
        require(not (state.entering and (state.has_givens or self.setup.boxes_only)))
        if self.setup.is_own(state) and not self.setup.controls & {"new", "open"}:
            raise Refusal("sudoku.other_puzzle")

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        name = SHORTCUTS.get(action.value, "digit") if action.name == "key" else action.name
        value, grid, puzzles = action.value, state.current, self.puzzles
        require(self._offers(name))
        match name:
            case "cell":
                require(value in grid.geometry.cell_named)
                return state.selecting(grid.geometry.cell_named[value])
            case "digit" if state.entering and value in ("Backspace", "Delete"):
                return state.backspaced()
            case "skip":
                return state.typed_given(0) if state.entering else state
            case "digit":
                digit = 0 if value in ERASERS else read_number(value, 1, grid.size)
                return state.typed_given(digit) if state.entering else state.typed(digit)
            case "pencil" | "hint" if state.entering:
                raise Refusal("sudoku.lock_first")
            case "pencil":
                notice = Phrase("sudoku.pencil_off" if state.pencil else "sudoku.pencil_on")
                return Update(replace(state, pencil=not state.pencil), notices=(notice,))
            case "fill":
                return replace(state, filled=not state.filled)
            case "clear-marks":
                return replace(state, noted=state.noted if state.filled else "", removed="", aid="")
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
                return (yield from puzzles.generated(state, value, action.seed))
            case "printing":
                return replace(state, printing=not state.printing)
            case "sheet-count":
                return replace(state, sheet_count=read_number(value, 1, max(SHEET_COUNTS)))
            case "per-page":
                return replace(state, per_page=read_number(value, 1, max(PER_PAGE)))
            case "sheet":
                return Update(state, Printout(partial(puzzle_sheets, state, value, action.seed)))
            case "paste" | "file":
                return (yield from puzzles.read(state, action))
            case "choose":
                return puzzles.chosen(state, value)
            case "enter":
                return state if state.entering else puzzles.blank(state)
            case "lock" if not state.has_givens:
                return (yield from puzzles.locked(state))
            case "unlock" if state.has_givens:
                return puzzles.unlocked(state)
            case "original":
                return puzzles.original(state)
            case "own" if state.other_puzzles:
                return puzzles.earlier(state)
            case "open":
                aids = list(filter(self._offers, AIDS))
                link = opened_link(self.setup, puzzles.leaving(state), Options(action.fields), aids)
                return replace(link, linked=bool(self.done(link, None)))
        raise unexpected()

    def restart(self, state: State) -> State:
        """The puzzle on show stays, whoever's it is."""
        first = self.start()
        if self.setup.is_own(state):
            cleared = state.with_puzzle(Grid.from_text(state.givens))
            cleared = replace(cleared, entering=state.entering)
        else:
            cleared = state.with_puzzle(first.current, locked=not self.setup.boxes_only)
        cell = max(cleared.grid.find("."), 0)
        return replace(cleared, filled=first.filled, pencil=False, cell=cell)

    def restore(self, state: State, origin: Origin) -> State | Update[State] | None:
        """Entries outlast the correction of a few givens, and the reader's own puzzle any edit."""
        state.check()
        marking, first = self._offers("pencil"), self.start()
        state = replace(state, aid=state.aid if self._offers(state.aid) else "")
        state = replace(state, pencil=state.pencil and marking)
        old = Setup.read(Options(origin.options))
        if old.boxes_only != self.setup.boxes_only:
            return None
        if old.initial.grid == first.grid or old.is_own(state):
            return state
        corrected = state.with_puzzle(first.current, locked=not old.boxes_only)
        if state.work == old.initial.work:
            return replace(corrected, cell=first.cell)
        if not origin.edited:  # a translation with a puzzle of its own
            return state
        if old.boxes_only or not _nearly_alike(old.initial.grid, first.grid):
            return None
        return Update(corrected.with_work(state.work), notices=(Phrase("sudoku.corrected"),))

    def options_behind(self, oldest: State) -> Mapping[str, str]:
        return {"grid": oldest.grid}

    def study(self, state: State) -> Job[Facts]:
        return find_facts(state, self._offers("solutions"))

    def done(self, state: State, facts: Facts | None) -> bool | None:
        if not self.setup.boxes_only:
            return None
        return fools_boxes_only(state.current) and not state.linked

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        return SudokuView(self.setup, state, facts or Facts(), ui).draw()

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        return grid_on_paper(self.setup, answers, ui)

    def task_title(self, ui: Ui) -> str:
        return ui.say("sudoku.fool_it")

    def work(self, state: State, facts: Facts | None, rewound: int, ui: Ui) -> Html:
        return attempt_to_fool(self.setup, state, ui)

    def as_text(self, state: State) -> str:
        """The givens, and then the grid with its entries, as they can be pasted in again."""
        size, grids = state.current.size, dict.fromkeys([state.puzzle.text, state.grid])
        return "\n\n".join("\n".join(re.findall(f".{{{size}}}", grid)) for grid in grids)

    def share(self, state: State) -> Mapping[str, str | None]:
        return link_fields(self.setup, state)

    def _offers(self, name: str) -> bool:
        return name not in NEEDS or NEEDS[name] in self.setup.controls


def _nearly_alike(one: str, other: str) -> bool:
    """Whether two grids differ in fewer cells than a row has."""
    differences = sum(a != b for a, b in zip(one, other, strict=False))
    return len(one) == len(other) and differences**2 < len(one)


def _next_stage(state: State) -> Job[State | Update[State]]:
    """Where to look, which technique, why it holds; and one more press takes the step."""
    step = (yield from find_hint(state)).step if state.aid in HINT_STAGES else None
    if step is None:
        return replace(state, aid=HINT_STAGES[0])
    if state.aid == HINT_STAGES[-1]:
        return Update(state.after(step), notices=(Phrase("sudoku.taken", technique=step.name),))
    return replace(state, aid=HINT_STAGES[HINT_STAGES.index(state.aid) + 1])
