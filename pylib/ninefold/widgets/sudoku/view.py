"""The `sudoku` widget's layout: the grid and its pad, and beside them the words and controls."""

from functools import partial
from typing import Any

from ninefold.boards.sudoku.drawing import GridDrawing
from ninefold.boards.sudoku.grid_input import input_drawer
from ninefold.sudoku.checking import Verdict, boxes_only_verdict, fools_boxes_only, verdict
from ninefold.sudoku.explaining import Explanation
from ninefold.sudoku.generating import LEVELS_BY_SIZE
from ninefold.sudoku.grid import SIZES
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, selector, tag
from ninefold.ui.stepping import step_buttons
from ninefold.widgets.sudoku.facts import Facts
from ninefold.widgets.sudoku.scenes import scene_of
from ninefold.widgets.sudoku.setup import Setup
from ninefold.widgets.sudoku.state import ERASERS, PER_PAGE, SHEET_COUNTS, State


class SudokuView:
    def __init__(self, setup: Setup, state: State, facts: Facts, ui: Ui) -> None:
        self.setup, self.state, self.facts, self.ui, self.say = setup, state, facts, ui, ui.say
        self.scene = scene_of(state, facts)
        self.grid = self.scene.drawing.grid
        self.fooled = setup.boxes_only and fools_boxes_only(state.current)

    def draw(self) -> Html:
        ui, path, drawing = self.ui, self.facts.path, self.scene.drawing
        entering = self.state.entering
        sheet = tag(
            selector("div.panel.sheet", watching=path, guided=drawing.units),
            drawing.playable(ui, self.state.selected, not (path or drawing.units), entering),
            self._stepper(path) if path else self._pad(),
            data_paste="paste" if self._offered("open") else None,
            id=ui.id("sheet"),
        )
        panel = tag(
            selector("div.panel", explaining=self.state.aid),
            entering and self._givens(),  # first, so that a phone shows Lock with the pad
            self._verdicts(),
            ui.status(self._status()),
            self._more_clashes(),
            not entering and self._givens(),
            not entering and self._aids(),
            self._legend(),
            self._solutions(),
            self._offered("marks") and not entering and self._marks(),
            self._collection(),
            self._tools(),
            self._drawers(),
        )
        # The status stays the same while digits go in without a clash, so it would say nothing.
        typed = ui.accepted in ("digit", "key") and drawing.label(self.state.selected, self.say)
        echo = tag("span.unseen", typed, aria_live="polite", id=ui.id("echo"))
        top = ui.goal(self.say("sudoku.fool_it")) if self.setup.boxes_only else self._enter()
        return join(top, tag("div.beside", sheet, panel), echo)

    def _offered(self, control: str) -> bool:
        return control in self.setup.controls

    def _status(self) -> str:
        """A sentence to a line, since many begin or end with a digit."""
        say = self.say
        notices = self.setup.notices if self.state == self.setup.initial else ()
        fooled = "sudoku.fooled_by_link" if self.state.linked else "sudoku.fooled"
        lines = [say(fooled)] if self.fooled else []
        lines += map(say, self.scene.words + notices)
        if self._invites_a_puzzle():
            lines.append(say("sudoku.or_enter"))
        return "\n".join(["", *lines] if self.ui.notices else lines)

    def _invites_a_puzzle(self) -> bool:
        offered = self._offered("open") and not self.setup.boxes_only
        return offered and not (self.state.entering or any(self.grid.cells))

    def _enter(self) -> Content:
        ui, entering = self.ui, self.state.entering
        kind = selector("control", primary=self._invites_a_puzzle())
        button = ui.button(self.say("sudoku.enter"), "enter", kind=kind, aria_pressed=entering)
        return self._offered("open") and tag("div.controls", button, id=ui.id("enter"))

    def _givens(self) -> Content:
        ui, state = self.ui, self.state
        if self.setup.boxes_only or not self._offered("open"):
            return None
        if state.has_givens:
            button = self.setup.is_own(state) and self._unlock()
        else:
            kind, typed = selector("control", primary=state.entering), any(self.grid.cells)
            lock = ui.button(self.say("sudoku.lock"), "lock", enabled=typed, kind=kind)
            button = (typed or state.entering) and lock
        return button and tag("div.controls", button, id=ui.id("givens"))

    def _unlock(self) -> Content:
        offered = self._offered("open") and self.state.has_givens
        return offered and self.ui.button(self.say("sudoku.unlock"), "unlock")

    def _verdicts(self) -> Html:
        word = verdict(self.grid)
        right = self._badge(word, data_verdict=word)
        if not self.setup.boxes_only:
            return right
        mistaken = boxes_only_verdict(self.grid)
        badges = {"boxes_only": self._badge(mistaken, data_boxes_only=mistaken), "all_units": right}
        names = {name: tag("dt", self.say(f"sudoku.{name}")) for name in badges}
        return tag("dl.checkers", (tag("div", names[n], tag("dd", badges[n])) for n in badges))

    def _badge(self, word: Verdict, **hook: str) -> Html:
        return tag(f"p.verdict.{word}", self.say(f"sudoku.{word}"), **hook)

    def _more_clashes(self) -> Content:
        clashes = self.scene.more_clashes
        return bool(clashes) and tag(
            "details.clashes",
            tag("summary", self.say("sudoku.more_clashes", count=len(clashes))),
            tag("ul", (tag("li", self.say(clash)) for clash in clashes)),
        )

    def _pad(self) -> Html:
        ui, say, pencil = self.ui, self.say, self.state.pencil
        key = partial(ui.button, action="digit", data_repeats=True)
        in_ink = not (pencil or self.state.entering)

        def writing(text: object, keys: object) -> dict[str, Any]:
            """So that the page can show it before Python has come."""
            return {"data_writes": str(text), "data_writes_keys": str(keys)} if in_ink else {}

        digits = (key(n, value=n, **writing(n, n)) for n in self.grid.geometry.digits)
        if self.state.entering:
            blank = key(say("sudoku.skip"), value="0", kind="control.blank")
            erase = key(say("sudoku.erase"), value="Backspace")
            return join(tag("div.controls.pad", digits), row(blank, erase, ui.history()))
        erase = key(say("sudoku.erase"), value="0", **writing("", " ".join(ERASERS)))
        switch = self._offered("marks") and ui.switch(say("sudoku.pencil"), "pencil", pencil)
        pad = tag(selector("div.controls.pad", pencil=pencil), digits)
        return join(pad, row(erase, switch, ui.history()))

    def _stepper(self, path: Explanation) -> Html:
        say, last = self.say, len(path.steps)
        step = min(self.state.step, last)
        names = [f"{number}. {say(step.name)}" for number, step in enumerate(path.steps, 1)]
        choices = {str(at): name for at, name in enumerate([*names, say("sudoku.path_end")])}
        return join(
            row(step_buttons(self.ui, step, last)),
            row(self.ui.select(say("sudoku.path_steps", count=last), "step", choices, str(step))),
        )

    def _aids(self) -> Content:
        ui, say, aid = self.ui, self.say, self.state.aid
        hint, outcome = self.facts.hint, self.facts.outcome
        stage = aid if hint and hint.step else "none"
        several = outcome and len(outcome.solutions) > 1
        labels = {
            "path": "sudoku.path",
            "solutions": "sudoku.show_two" if several else "sudoku.show",
        }
        label = say(f"sudoku.after_{stage}")
        ask = ui.button(label, "hint", kind="control.primary", data_focus=True, data_repeats=True)
        offered = [] if hint else filter(self._offered, labels)
        others = (ui.button(say(labels[name]), name, aria_pressed=aid == name) for name in offered)
        hide = hint is not None and ui.button(say("sudoku.hide"), "hide")
        buttons = join(self._offered("hint") and ask, hide, others)
        return buttons and tag("div.controls", buttons, id=ui.id("aids"))

    def _legend(self) -> Content:
        step, links = self.scene.drawing.step, self.scene.drawing.links
        if step is None:
            return None
        samples = {
            "pattern": set(step.pattern) - set(step.place),
            "placed": step.place,
            "removed": step.remove,
            "strong": [link for link in links if link.strong],
            "weak": [link for link in links if not link.strong],
        }
        entries = (
            tag("li", tag(f"span.sample.{name}"), self.say(f"sudoku.key_{name}"))
            for name, shown in samples.items()
            if shown
        )
        return tag("ul.chips.legend", entries)

    def _solutions(self) -> Content:
        outcome = self.facts.outcome
        if not (outcome and outcome.solutions and self.state.aid == "solutions"):
            return None
        flags, givens = dict.fromkeys(outcome.differences, "differs"), self.state.puzzle.text
        drawings = (
            GridDrawing(grid, givens, flags=flags).still(self.say("sudoku.solution", number=number))
            for number, grid in enumerate(outcome.solutions, 1)
        )
        return tag("div.solutions", drawings)

    def _marks(self) -> Html:
        ui, state = self.ui, self.state
        written = bool(state.removed or (state.noted and not state.filled))
        label = self.say("sudoku.restore_marks" if state.filled else "sudoku.clear_marks")
        return row(
            ui.switch(self.say("sudoku.fill"), "fill", state.filled),
            ui.button(label, "clear-marks", enabled=written),
        )

    def _collection(self) -> Content:
        ui, say, state = self.ui, self.say, self.state
        texts, number = state.shelf.split(), state.chosen
        if not texts:
            return None
        # Undo can go back to a grid from before this file.
        from_here = 0 < number <= len(texts) and texts[number - 1] == state.puzzle.text
        key = "sudoku.shelf_at" if from_here else "sudoku.shelf"
        label = say(key, number=number, count=len(texts))
        return tag(
            "div.controls.collection",
            ui.entry(label, "choose", "", inputmode="numeric"),
            ui.arrow("‹", say("sudoku.previous_grid"), "choose", "back", number > 1),
            ui.arrow("›", say("sudoku.next_grid"), "choose", "on", number < len(texts)),
            id=ui.id("collection"),
        )

    def _tools(self) -> Html:
        ui, link = self.ui, self._offered("link") and self.ui.link()
        unlock = not self.setup.is_own(self.state) and self._unlock()
        return tag(
            "div.controls", ui.reset(), unlock, self._other_puzzles(), link, id=ui.id("tools")
        )

    def _other_puzzles(self) -> Html:
        ui, say, own = self.ui, self.say, self.setup.is_own(self.state)
        original = "sudoku.original" if self.setup.initial.has_givens else "sudoku.original_empty"
        earlier = ui.button(say("sudoku.own_earlier" if own else "sudoku.own"), "own")
        return join(
            bool(self.state.other_puzzles) and earlier,
            own and ui.button(say(original), "original"),
        )

    def _drawers(self) -> Content:
        starts_empty = not self.setup.initial.grid.strip(".")
        drawers = join(
            self._offered("new") and self._new_puzzle(),
            self._offered("open") and input_drawer(self.ui, opened=starts_empty),
        )
        return drawers and tag("div.drawers", drawers)

    def _new_puzzle(self) -> Html:
        ui, say, state = self.ui, self.say, self.state
        size, action = state.new_size, "sheet" if state.printing else "new"
        sizes = {str(size): f"{size} × {size}" for size in SIZES}
        levels = (ui.button(say(f"techniques.{n}"), action, n) for n in LEVELS_BY_SIZE[size])
        choice = ui.select(say("sudoku.size"), "size", sizes, str(size))
        controls = tag("div.panel", self._sheet(), row(choice, tag("div.levels", levels)))
        return tag("details.drawer", tag("summary", say("sudoku.new")), controls, id=ui.id("new"))

    def _sheet(self) -> Html:
        ui, say, state = self.ui, self.say, self.state
        counts, layouts = ({str(n): str(n) for n in each} for each in (SHEET_COUNTS, PER_PAGE))
        settings = state.printing and (
            ui.select(say("sudoku.sheet_count"), "sheet-count", counts, str(state.sheet_count)),
            ui.select(say("sudoku.per_page"), "per-page", layouts, str(state.per_page)),
        )
        return row(ui.switch(say("sudoku.sheet"), "printing", state.printing), settings)
