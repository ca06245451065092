"""The `backtracking` fence: watch a Sudoku search, with propagation and without."""

from dataclasses import dataclass

from ninefold.boards.sudoku.drawing import GridDrawing
from ninefold.boards.sudoku.grid_input import authors_grid, input_drawer, readers_grids
from ninefold.job_cache import cached_job
from ninefold.jobs import Job
from ninefold.options import Options
from ninefold.phrases import Phrase
from ninefold.sudoku.backtracking import SearchEvent, Trace, trace
from ninefold.sudoku.grid import Grid
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Html, tag
from ninefold.ui.results import comparison
from ninefold.ui.stepping import KEYS, Playback, SteppedWidget, slider, step_buttons, stepped
from ninefold.ui.widget import Action, Update, require

TICK_MILLISECONDS = 300

Traces = dict[bool, Trace]  # by whether the search propagates

_trace = cached_job(trace)


@dataclass(frozen=True)
class State(Playback):
    """Step 0 is before the first event."""

    grid: str
    propagate: bool


class Backtracking(SteppedWidget[State, Traces]):
    cosmetic = ("compare",)
    keys = tuple(KEYS)

    def __init__(self, options: Options) -> None:
        grid, self.notices = authors_grid(options)
        self.initial = State(grid.text, options.flag("propagate"))
        self.compare = options.flag("compare", default=True)

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        Grid.from_text(state.grid)
        require(state.step >= 0 and (self.compare or state.propagate == self.initial.propagate))

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        if action.name == "propagate":
            return State(state.grid, not state.propagate)
        if action.name in ("paste", "file"):
            read = yield from readers_grids(action)
            notices = (Phrase("sudoku.read", count=len(read.grids)), *read.notices)
            return Update(State(read.grids[0].text, state.propagate), notices=notices)
        last = len(_shown((yield from _trace(Grid.from_text(state.grid), state.propagate))))
        return stepped(state, action, last)

    def restart(self, state: State) -> State:
        return State(state.grid, self.initial.propagate)

    def study(self, state: State) -> Job[Traces]:
        traces = {}
        for propagate in (False, True) if self.compare else (state.propagate,):
            traces[propagate] = yield from _trace(Grid.from_text(state.grid), propagate)
        return traces

    def view(self, state: State, facts: Traces | None, ui: Ui) -> Html:
        say, search = ui.say, facts[state.propagate] if facts else None
        past = _shown(search)[: state.step] if search else ()
        words = _story(search, len(past)) if search else []
        notices = self.notices if state == self.initial else ()
        grid = _drawing(state, past, search).still(say("sudoku.grid"))
        sheet = tag("div.panel.sheet", grid, _stepper(state, search, ui))
        guesses = past[-1].guesses if past else 0
        switch = ui.switch(say("backtracking.propagate"), "propagate", state.propagate)
        own_grid = state.grid != self.initial.grid
        original = ui.button(say("sudoku.original"), "original")
        panel = tag(
            "div.panel",
            tag("p.guesses", say("backtracking.guesses"), tag("b", f"{guesses:,}")),
            ui.status(*map(say, [*words, *notices])),
            row(self.compare and switch, ui.reset(), own_grid and original),
            self.compare and facts is not None and _comparison(facts, state, ui),
            tag("div.drawers", input_drawer(ui)),
        )
        return tag("div.beside", sheet, panel)


def _shown(search: Trace) -> tuple[SearchEvent, ...]:
    """The events that were kept; a long search then jumps to its end."""
    return search.events if search.length == len(search.events) else (*search.events, search.last)


def _story(search: Trace, step: int) -> list[Phrase]:
    if step == 0:
        return [Phrase("backtracking.start")]
    if step <= len(search.events):
        return [search.events[step - 1].reason]
    skipped = Phrase("backtracking.skipped", count=search.length - len(search.events))
    gave_up = Phrase("backtracking.gave_up", count=search.guesses)
    return [skipped, search.last.reason if search.finished else gave_up]


def _drawing(state: State, past: tuple[SearchEvent, ...], search: Trace | None) -> GridDrawing:
    if not (search and past):
        return GridDrawing(Grid.from_text(state.grid), state.grid)
    now = past[-1]
    if len(past) > len(search.events):  # which of its digits were guesses was not kept
        return GridDrawing(now.grid, state.grid)
    latest = {event.cell: event.kind for event in past}
    flags = {cell: "guess" for cell in now.grid.geometry.cells if latest.get(cell) == "guess"}
    flags = {cell: flag for cell, flag in flags.items() if now.grid.cells[cell]}
    if now.cell is not None:
        flags[now.cell] = f"latest.{now.kind.replace('_', '-')}"
    return GridDrawing(now.grid, state.grid, flags=flags, units=(now.unit,) if now.unit else ())


def _stepper(state: State, search: Trace | None, ui: Ui) -> Html:
    """It stays while the search runs, so that it keeps the focus."""
    say, last = ui.say, len(_shown(search)) if search else state.step + 1
    step = min(state.step, last)
    position = say("stepping.position", step=search.length if search and step == last else step)
    ticking = state.playing and search is not None  # a tick would restart the search
    play = ui.button(say("stepping.pause" if state.playing else "stepping.play"), "auto")
    bar = slider(position, step, last, TICK_MILLISECONDS if ticking else None)
    return tag("div.stepper", row(step_buttons(ui, step, last), play), bar)


def _comparison(traces: Traces, state: State, ui: Ui) -> Html:
    say, most = ui.say, max(1, *(search.guesses for search in traces.values()))
    rows = []
    for propagate, search in traces.items():
        name = say("backtracking.with" if propagate else "backtracking.without")
        key = "backtracking.exactly" if search.finished else "backtracking.over"
        count = say(key, count=search.guesses)
        rows.append((name, count, search.guesses / most, propagate == state.propagate))
    return comparison(say("backtracking.totals"), rows)
