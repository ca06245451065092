"""The inspector's picture: a breadcrumb, the drawn tree, and the moves out of the chosen node."""

from dataclasses import dataclass

from ninefold.boards import board_for
from ninefold.boards.breadcrumb import breadcrumb
from ninefold.boards.move_tree import after_words, move_tree
from ninefold.games import DRAWN, Line
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, tag
from ninefold.ui.paper import instruction
from ninefold.ui.results import games_words, name_of, position_hook, standing
from ninefold.widgets.game_tree.facts import LEVELS, Facts, State
from ninefold.widgets.game_tree.tables import moves_table, ply_table

CONTROLS = ("symmetry", "by-ply", "play", "jump", "link")


@dataclass(frozen=True)
class TreeView:
    opening: Line
    line: Line
    state: State
    controls: set[str]
    ui: Ui

    def draw(self, facts: Facts | None, can_reset: bool) -> Html:
        ui, state = self.ui, self.state
        tree = tag(
            "div.panel.figure", self._tree(facts), self._key(), ui.status(*self._status(facts))
        )
        return join(
            self._breadcrumb(),
            tag("div.panel.inspector", tree, tag("div.table-side", self._choices(facts))),
            self._controls(can_reset),
            facts is not None and state.by_ply and self._plies(facts),
            position_hook(self.line),
        )

    def to_fill_in(self, facts: Facts) -> Html:
        ui = self.ui
        blank = {ply: dict.fromkeys(one.move for one in row) for ply, row in facts.branches.items()}
        tree = move_tree(self.line, facts.spine, blank, LEVELS, ui, arrows=False)
        task = instruction(ui.say("tree.fill_in", key=ui.say("tree.values_key")))
        return join(task, tag("div.panel.to-fill", tree, self._choices(facts)))

    def _plies(self, facts: Facts) -> Html:
        if facts.layers:
            return ply_table(self.line.game, facts.layers, self.state.merged, self.ui)
        return tag("p.key", self.ui.say("tree.uncounted"))

    def _status(self, facts: Facts | None) -> list[str]:
        say, line = self.ui.say, self.line
        where = after_words(line, self.ui) if line.moves else ""
        if line.over or not facts:
            return [where, standing(line, say)]
        winner, plies = line.victor(facts.solution.value), facts.solution.remoteness
        outlook = "draw" if winner == DRAWN else "win" if plies is None else "win_in"
        if winner != DRAWN and (lead := facts.solution.margin):
            outlook, plies = "win_by", abs(lead)
        best = say(f"tree.best_{outlook}", mark=name_of(line.game, winner), count=plies)
        games = facts.winners and games_words(line.game, facts.winners, say)
        return [where, standing(line, say), best, games or say("tree.uncounted")]

    def _breadcrumb(self) -> Html:
        ui, line = self.ui, self.line
        back = ui.arrow("↑", ui.say("tree.up"), "key", "ArrowUp", line.ply > self.opening.ply)
        best = ui.arrow("↓", ui.say("tree.down"), "key", "ArrowDown", not line.over)
        return tag("div.path", breadcrumb(self.opening, line, ui), row(back, best))

    def _tree(self, facts: Facts | None) -> Html:
        levels = facts.branches.items() if facts else ()
        branches = {ply: {one.move: one.solution for one in level} for ply, level in levels}
        spine = facts.spine if facts else self.line
        return move_tree(self.line, spine, branches, LEVELS, self.ui, arrows=True)

    def _key(self) -> Html:
        say = self.ui.say
        edges = (tag(f"span.{edge}", say(f"tree.edge_{edge}")) for edge in ("taken", "best"))
        return tag("p.key", edges, tag("span", say("tree.values_key")))

    def _choices(self, facts: Facts | None) -> Content:
        line, board = self.line, board_for(self.line.game)
        if self.state.playing:
            playable = line.mover == self.state.playing
            return board.full(line, self.ui, board.plain_overlay, playable=playable)
        if line.over:
            return board.still(line, self.ui)
        branches = facts.branches[line.ply] if facts else []
        return bool(branches) and moves_table(branches, line, self.state.page, self.ui)

    def _controls(self, can_reset: bool) -> Html:
        ui, state = self.ui, self.state
        switches = {"symmetry": state.merged, "by-ply": state.by_ply, "play": bool(state.playing)}
        offered = (name for name in switches if name in self.controls)
        return row(
            (ui.switch(ui.say(f"tree.{name}"), name, switches[name]) for name in offered),
            "jump" in self.controls and ui.entry(ui.say("tree.jump"), "jump", state.moves),
            can_reset and ui.reset(),
            "link" in self.controls and ui.link(),
        )
