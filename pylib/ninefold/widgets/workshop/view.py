"""The workshop's picture: the editor, the checker's findings, and then the game."""

from typing import Any

from ninefold.authored.snapshot import in_words
from ninefold.boards import Overlay, board_for
from ninefold.boards.move_tree import move_tree
from ninefold.editor.state import EditorWidget
from ninefold.editor.view import EditorView
from ninefold.phrases import Refusal
from ninefold.players import HUMAN
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, selector, tag
from ninefold.ui.openings import STARTERS
from ninefold.ui.results import last_played, opponent_names, position_hook, standing, standing_for
from ninefold.widgets.workshop.state import GameInPlay, State, game_in_play


class WorkshopView:
    def __init__(self, widget: EditorWidget[Any, None], state: State, ui: Ui) -> None:
        self.state, self.ui, self.say = state, ui, ui.say
        self.editor = EditorView(widget, state, ui)
        self.playing = game_in_play(state)

    def draw(self) -> Html:
        ui, say, editor = self.ui, self.say, self.editor
        findings = (tag("li", in_words(finding, say)) for finding in self.state.findings)
        download = ui.button(say("workshop.download"), "download")
        board, controls, tree = self._game()
        # The status stands beside the board, and keeps its place while there is none.
        panel = tag("div.panel", ui.status(*self._status()), controls, id=ui.id("panel"))
        return join(
            editor.editor("run"),
            editor.buttons(run=say("workshop.try"), last=download),
            tag("ul.note.findings", findings, id=ui.id("findings"), hidden=not self.state.findings),
            editor.output(),
            tag(selector("div.game", beside=board), board, panel, id=ui.id("game")),
            tree,
            editor.versions(),
        )

    def _status(self) -> list[str]:
        state, say, playing = self.state, self.say, self.playing
        if not state.phase:
            return [say("workshop.idle")]
        if state.edited and not state.busy:
            return [say("workshop.edited")]
        if playing is None or state.last("error") or not (state.busy or state.phase == "done"):
            checking = state.phase == "running" and not state.last("loading")
            return [say("exercise.checking") if checking else self.editor.status()]
        line, snapshot = playing.line, playing.snapshot
        if state.busy:
            return [say("workshop.thinking")]
        two = snapshot.opponent == HUMAN
        stands = standing(line, say) if two else standing_for(line, playing.side, say)
        return [last_played(line, say), in_words(snapshot.reason, say), stands]

    def _game(self) -> tuple[Content, Content, Content]:
        playing, ui = self.playing, self.ui
        if playing is None or self.state.edited:
            return None, None, None
        line, snapshot = playing.line, playing.snapshot
        outlooks = snapshot.levels[0] if self.state.values and snapshot.levels else {}
        overlay = Overlay(True, outlooks, notes={} if outlooks or line.over else snapshot.notes)
        playable = playing.is_readers(line) and not self.state.busy
        branches = dict(enumerate(snapshot.levels, line.ply))
        try:
            board = board_for(line.game).full(line, ui, overlay, playable=playable)
            drawn = move_tree(line, playing.spine, branches, len(branches) + 1, ui, arrows=False)
        except Refusal:  # a forged snapshot may lack what it needs
            return None, None, None
        key = tag("p.key", self.say("workshop.tree_key"))
        tree = tag("div.panel", drawn, key, position_hook(line), id=ui.id("tree"))
        return board, self._controls(playing), tree

    def _controls(self, playing: GameInPlay) -> Html:
        ui, say, state, line = self.ui, self.say, self.state, playing.line
        can_go_back = any(playing.is_readers(line.until(ply)) for ply in range(line.ply))
        names = opponent_names(playing.snapshot.opponents, say)
        starters = {name: say(f"play.{name}") for name in STARTERS}
        starts = ui.select(say("play.starts"), "starts", starters, state.starts)
        return join(
            row(
                ui.button(say("play.new"), "new", kind=selector("control", primary=line.over)),
                ui.button(say("common.undo"), "back", enabled=can_go_back),
                ui.switch(say("play.values"), "values", state.values),
            ),
            row(
                ui.select(say("play.opponent"), "opponent", names, playing.snapshot.opponent),
                playing.snapshot.opponent != HUMAN and starts,
            ),
        )
