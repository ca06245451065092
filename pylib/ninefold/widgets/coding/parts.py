"""The parts of a desk's picture: the editor, the buttons, the output and how the run ended."""

from dataclasses import dataclass

from ninefold.practice.sandbox import MAX_OUTPUT
from ninefold.widgets.coding.colouring import coloured
from ninefold.widgets.coding.desk import Desk, Work
from ninefold.widgets.coding.output import faulty_line, output
from ninefold.widgets.markup import Content, Html, tag
from ninefold.widgets.ui import Ui, row


@dataclass(frozen=True)
class DeskView:
    work: Work
    desk: Desk
    ui: Ui

    def editor(self, shortcut: str) -> Html:
        """`shortcut` is the action of Ctrl+Enter."""
        say, code, language = self.ui.say, self.desk.code, self.work.language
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
            data_revision=self.desk.revision,
            data_faulty_line=faulty_line(self.desk.last("error")),
            data_shortcut=shortcut,
            data_borrows=" ".join(self.work.setup) or None,
        )
        return tag("div.desk", self._offer(), editor, tag("p.keys", say("code.keys")))

    def buttons(self, *first: Content) -> Html:
        ui, say, desk = self.ui, self.ui.say, self.desk
        return row(
            first,
            ui.button(say("code.run"), "run", kind="control" if first else "control.primary"),
            ui.button(say("common.stop"), "stop", enabled=desk.busy),
            ui.button(say("code.reset"), "reset"),
            bool(desk.replaced) and ui.button(say("code.bring_back"), "bring-back"),
        )

    def output(self) -> Html:
        ui, said = self.ui, output(self.desk.events, self.ui)
        asking = self.desk.phase == "ask"
        answer = asking and ui.entry(ui.say("code.answer"), "answer", "", data_take_focus=True)
        label = ui.say("code.output")
        screen = tag(
            "div.output", said, data_output=True, tabindex=0, role="group", aria_label=label
        )
        return tag("div.screen", screen, answer, hidden=not (said or asking))

    def status(self) -> str:
        say, desk = self.ui.say, self.desk
        error, stop = desk.last("error"), desk.last("exit")
        if desk.phase == "done" and error:
            line = faulty_line(error)
            return say("code.failed_at" if line else "code.failed", line=line)
        if desk.phase == "done" and stop:
            return say("code.exited", code=stop.text)
        if desk.phase == "done" and not desk.events:
            return say("code.silent")
        return say(f"code.{desk.phase or 'idle'}", seconds=self.work.seconds, limit=MAX_OUTPUT)

    def _offer(self) -> Content:
        ui, work = self.ui, self.work
        if self.desk.starter == work.starter:
            return None
        return tag(
            "div.offer",
            tag("p", ui.say("code.new_starter")),
            tag("pre.highlight", coloured(work.starter, work.language), tabindex=0),
            row(
                ui.button(ui.say("code.take_new"), "reset", "new"),
                ui.button(ui.say("code.keep"), "keep"),
            ),
            # Without an id of its own, the page would patch it into a second editor when it goes.
            id=ui.id("offer"),
        )
