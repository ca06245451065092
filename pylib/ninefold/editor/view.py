"""The parts of an editor's view: the editor, the buttons, the output and how the run ended."""

from dataclasses import dataclass

from ninefold.editor.colouring import coloured
from ninefold.editor.output import faulty_line, output
from ninefold.editor.state import EditorSetup, EditorState
from ninefold.practice.sandbox import MAX_OUTPUT
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, tag


@dataclass(frozen=True)
class EditorView:
    setup: EditorSetup
    state: EditorState
    ui: Ui

    def editor(self, shortcut: str) -> Html:
        """`shortcut` is the action of Ctrl+Enter."""
        say, code, language = self.ui.say, self.state.code, self.setup.language
        # A parser drops a newline straight after these tags; the last keeps an empty line's room.
        still = tag("pre.highlight", "\n", coloured(code, language), "\n", aria_hidden=True)
        box = tag(
            "textarea",
            "\n" + code,
            aria_label=say(f"code.{language}"),
            spellcheck="false",
            autocapitalize="off",
            autocomplete="off",
        )
        editor = tag(
            "div.editor",
            tag("div.plain", still, box),
            id=self.ui.id("editor"),
            data_editor=language,
            data_revision=self.state.revision,
            data_faulty_line=faulty_line(self.state.last("error")),
            data_shortcut=shortcut,
            data_borrows=" ".join(self.setup.cells_before) or None,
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
        return tag("div.screen", screen, answer, hidden=not (said or asking))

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
        return say(f"code.{state.phase or 'idle'}", seconds=self.setup.seconds, limit=MAX_OUTPUT)

    def _offer(self) -> Content:
        ui, setup = self.ui, self.setup
        if self.state.starter == setup.starter:
            return None
        return tag(
            "div.offer",
            tag("p", ui.say("code.new_starter")),
            tag("pre.highlight", coloured(setup.starter, setup.language), tabindex=0),
            row(
                ui.button(ui.say("code.take_new"), "reset", "new"),
                ui.button(ui.say("code.keep"), "keep"),
            ),
            # Without an id of its own, the page would patch it into a second editor when it goes.
            id=ui.id("offer"),
        )
