"""The parts of an editor's view: the editor, the buttons, the output and how the run ended."""

from dataclasses import dataclass
from typing import Any

from ninefold.editor.colouring import coloured
from ninefold.editor.output import faulty_line, output
from ninefold.editor.state import EditorState, EditorWidget
from ninefold.practice.sandbox import MAX_OUTPUT
from ninefold.ui.controls import Ui, row
from ninefold.ui.inputs import textarea
from ninefold.ui.markup import Content, Html, tag


@dataclass(frozen=True)
class EditorView:
    widget: EditorWidget[Any]
    state: EditorState
    ui: Ui

    def editor(self, shortcut: str) -> Html:
        """`shortcut` is the action of Ctrl+Enter."""
        say, code, language = self.ui.say, self.state.code, self.widget.language
        # A parser drops a newline straight after this tag; the last keeps an empty line's room.
        still = tag("pre.highlight", "\n", coloured(code, language), "\n", aria_hidden=True)
        box = textarea(code, aria_label=say(f"code.{language}"))
        editor = tag(
            "div.editor",
            tag("div.plain", still, box),
            id=self.ui.id("editor"),
            data_editor=language,
            data_revision=self.state.revision,
            data_faulty_line=faulty_line(self.state.last("error")),
            data_shortcut=shortcut,
            data_borrows=" ".join(self.widget.cells_before) or None,
        )
        return tag("div.editing", self._offer(), editor, tag("p.keys", say("code.keys")))

    def buttons(self, *first: Content) -> Html:
        ui, say, state = self.ui, self.ui.say, self.state
        return row(
            first,
            ui.button(say("code.run"), "run", kind="control" if first else "control.primary"),
            ui.button(say("common.stop"), "stop", enabled=state.busy),
            ui.button(say("code.reset"), "reset"),
            bool(state.replaced) and ui.button(say("code.bring_back"), "bring-back"),
        )

    def output(self) -> Html:
        ui, said = self.ui, output(self.state.events, self.ui)
        asking = self.state.phase == "ask"
        answer = asking and ui.entry(ui.say("code.answer"), "answer", "", data_take_focus=True)
        label = ui.say("code.output")
        screen = tag(
            "div.output", said, data_output=True, tabindex=0, role="group", aria_label=label
        )
        return tag("div.panel.screen", screen, answer, hidden=not (said or asking))

    def status(self) -> str:
        say, state = self.ui.say, self.state
        error, stop = state.last("error"), state.last("exit")
        if state.phase == "done" and error:
            line = faulty_line(error)
            return say("code.failed_at" if line else "code.failed", line=line)
        if state.phase == "done" and stop:
            return say("code.exited", code=stop.text)
        if state.phase == "done" and not state.events:
            return say("code.silent")
        return say(f"code.{state.phase or 'idle'}", seconds=self.widget.seconds, limit=MAX_OUTPUT)

    def _offer(self) -> Content:
        ui, widget = self.ui, self.widget
        if self.state.starter == widget.starter:
            return None
        question = tag("p", ui.say("code.new_starter"))
        code = tag("pre.highlight", coloured(widget.starter, widget.language), tabindex=0)
        take = ui.button(ui.say("code.take_new"), "reset", "new")
        buttons = row(take, ui.button(ui.say("code.keep"), "keep"))
        # Without an id of its own, the page would patch it into a second editor when it goes.
        return tag("div.panel.note.warning.offer", question, code, buttons, id=ui.id("offer"))
