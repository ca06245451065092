"""The reader against the player that they wrote."""

from dataclasses import dataclass, replace
from functools import cached_property

from ninefold.boards import board_for
from ninefold.games import AnyGame, Line
from ninefold.phrases import Refusal
from ninefold.practice.events import RunEvent
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, tag
from ninefold.ui.results import last_played, name_of, standing
from ninefold.ui.widget import require
from ninefold.widgets.exercise.state import State


def answered_moves(answers: RunEvent, line: Line) -> list[str]:
    """The legal moves that a program gave for this position."""
    text = answers.fields.get(line.game.text(line.position), "")
    return [m for m in (text if line.game.short_moves else text.split(",")) if m in line.legal]


@dataclass(frozen=True)
class OwnGame:
    game: AnyGame
    state: State

    @cached_property
    def line(self) -> Line:
        return Line.read(self.game, self.state.moves)

    @property
    def awaits_program(self) -> bool:
        return not self.line.over and self.line.mover != self.state.side

    def after(self, move: str) -> State:
        require(self.state.side)
        if self.awaits_program:
            raise Refusal("play.wait")
        return replace(self.state, moves=self.line.then(move).text)

    def with_known_answers(self, seed: int) -> State:
        """Plays for the program, for as long as it has given an answer to the position."""
        line, answers = self.line, self.state.last("answers")
        while answers and not line.over and line.mover != self.state.side:
            moves = answered_moves(answers, line)
            if not moves:
                break
            line = line.then(moves[seed % len(moves)])
        return replace(self.state, moves=line.text)

    def status(self, ui: Ui) -> str:
        say = ui.say
        if self.awaits_program and self.state.last("error"):
            return say("code.failed")
        if self.awaits_program:
            return say("exercise.thinking" if self.state.busy else "exercise.no_answer")
        return say.sentences(last_played(self.line, say), standing(self.line, say))

    def view(self, ui: Ui) -> Content:
        state, board = self.state, board_for(self.game)
        if state.edited or not state.last("answers") or (state.busy and not state.side):
            return None
        sides = (
            ui.button(ui.say("exercise.play_as", mark=name_of(self.game, mark)), "side", mark)
            for mark in self.game.marks
        )
        playable = self.line.mover == state.side
        drawn = bool(state.side) and board.full(
            self.line, ui, board.plain_overlay, playable=playable
        )
        cut_short = state.side and self.awaits_program and state.phase in ("stopped", "timeout")
        go_on = bool(cut_short) and ui.button(ui.say("common.resume"), "ask-again")
        return tag("div.panel.replay.own-game", drawn, row(go_on, sides), id=ui.id("own-game"))
