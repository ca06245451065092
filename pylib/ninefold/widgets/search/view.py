"""A search figure's layout: the settings, the step controls, the story and the picture."""

from dataclasses import dataclass

from ninefold.games import Line
from ninefold.games.numbered_tree import NumberedTree
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, tag
from ninefold.ui.stepping import slider, step_buttons
from ninefold.widgets.search.by_hand import ByHandView
from ninefold.widgets.search.facts import Facts
from ninefold.widgets.search.mcts_view import MctsView
from ninefold.widgets.search.minimax_view import MinimaxView
from ninefold.widgets.search.nodes import NumberedNodes
from ninefold.widgets.search.setup import Setup
from ninefold.widgets.search.state import MCTS, STEPPED, State
from ninefold.widgets.search.tree_editing import editing_panel

TICK_MILLISECONDS = 700


@dataclass(frozen=True)
class SearchView:
    setup: Setup
    line: Line
    state: State
    ui: Ui

    def draw(self, facts: Facts | None) -> Html:
        ui, state, line, game = self.ui, self.state, self.line, self.line.game
        numbered = None
        if state.leaves and isinstance(game, NumberedTree):
            numbered = NumberedNodes(game, line.position, state.selected, ui)
        if numbered and self.setup.by_hand:
            return ByHandView(numbered, state, facts.roots[state.method] if facts else None).whole()
        if facts is None:
            return self._layout(None, [], None, None)
        step = min(state.step, facts.last_step)
        controls = self._controls(step, facts.last_step)
        if state.method == MCTS:
            sampling = MctsView(line, facts.rounds, step, ui)
            return self._layout(controls, sampling.story(), sampling.figure(), None)
        search = MinimaxView(line, facts.roots, numbered, state, ui)
        figure = join(search.figure(), editing_panel(numbered) if numbered else None)
        return self._layout(controls, search.story(), figure, search.savings())

    def _layout(self, controls: Content, story: list[str], figure: Content, aside: Content) -> Html:
        """One layout, working or not: a screen reader loses a status that moves in the page."""
        ui = self.ui
        edits = bool(self.state.leaves) and ui.history()
        footer = tag("div.panel", self._leaves(), row(edits, ui.reset(), ui.link()))
        return join(
            row(self._settings()),
            tag("div.panel.halves", tag("div.panel", controls), ui.status(*story)),
            tag("div.panel.figure", figure),
            tag("div.panel.halves.footer", aside, footer),
        )

    def _settings(self) -> Content:
        ui, say, state = self.ui, self.ui.say, self.state
        methods = {method: say(f"search.{method}") for method in STEPPED}
        depths = {str(depth): str(depth) for depth in range(1, self.setup.initial.depth + 1)}
        return join(
            state.method != MCTS
            and ui.select(say("search.method"), "method", methods, state.method),
            len(depths) > 1 and ui.select(say("search.depth"), "depth", depths, str(state.depth)),
            ui.button(say("search.random"), "random")
            if state.leaves
            else ui.entry(say("search.position"), "position", state.moves),
        )

    def _leaves(self) -> Content:
        ui, leaves = self.ui, self.state.leaves
        box = ui.box(ui.say("search.leaves"), "leaves", "value", leaves)
        return leaves and row(ui.form("leaves", box, kind="entry.long"))

    def _controls(self, step: int, last: int) -> Html:
        ui, say, playing = self.ui, self.ui.say, self.state.playing
        over = say("search.round" if self.state.method == MCTS else "search.over")
        buttons = row(
            step_buttons(ui, step, last, "search.*"),
            ui.button(over, "step", "over", enabled=step < last, data_repeats=True),
        )
        position = say("search.step", step=step, last=last)
        tick = TICK_MILLISECONDS if playing else None
        play = ui.button(say("search.pause" if playing else "search.auto"), "auto")
        return join(buttons, row(play, slider(position, step, last, tick)))
