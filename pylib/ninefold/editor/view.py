"""The parts of an editor's view: the editor, the buttons, the output and how the run ended."""

from dataclasses import dataclass
from typing import Any

from ninefold.editor.colouring import coloured, listing
from ninefold.editor.output import faulty_line, output
from ninefold.editor.state import EditorState, EditorWidget
from ninefold.editor.versions import put_aside_before
from ninefold.practice.events import RunEvent
from ninefold.practice.streams import MAX_OUTPUT
from ninefold.ui.controls import Ui, row
from ninefold.ui.inputs import textarea
from ninefold.ui.markup import Content, Html, tag


@dataclass(frozen=True)
class EditorView:
    widget: EditorWidget[Any, Any]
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
            data_faulty_line=None if self.state.edited else faulty_line(self.state.last("error")),
            data_current_line=self.current_line(),
            data_tell_edit=bool(self.state.phase) and not self.state.edited,
            data_shortcut=shortcut,
        )
        return tag("div.editing", self._offer(), editor, tag("p.keys", say("code.keys")))

    def current_line(self) -> int | None:
        """The one that a stepper is at."""
        return None

    def after_run(self) -> Content:
        """Any button that follows Run."""
        return None

    def buttons(self, *first: Content, run: str = "", last: Content = None) -> Html:
        """`run` is another label for the Run button."""
        ui, say, state = self.ui, self.ui.say, self.state
        put_aside = put_aside_before(state.versions, state.code)
        return row(
            first,
            ui.button(
                run or say("code.run"), "run", kind="control" if first else "control.primary"
            ),
            self.after_run(),
            ui.button(say("common.stop"), "stop", enabled=state.busy),
            ui.button(say("code.reset"), "reset"),
            put_aside and ui.button(say("code.bring_back"), "bring-back", data_repeats=True),
            last,
        )

    def versions(self) -> Content:
        ui, versions = self.ui, self.state.versions

        def version(number: int) -> Html:
            code, put_aside = versions[number - 1].code, versions[number - 1].put_aside
            kind = tag("span", ui.say("code.version_aside" if put_aside else "code.version_run"))
            shown = listing(code, self.widget.language)
            bring = ui.button(ui.say("code.bring_version"), "version", number)
            return tag("div.version", shown, row(kind, bring))

        if all(version.code == self.state.code for version in versions):
            return None
        summary = tag("summary", ui.say("code.versions", count=len(versions)))
        newest_first = tag("div.panel", map(version, range(len(versions), 0, -1)))
        return tag("details.versions", summary, newest_first, id=ui.id("versions"))

    def output(self) -> Html:
        ui, said = self.ui, output(self.state.events, self.ui)
        # Once it has asked, the box stays while the program works, so that no typed key is lost.
        has_asked = any(map(self.state.last, ("ask", "answered", "typed")))
        asking = self.state.busy and has_asked
        answer = asking and self._answer_box()
        label = ui.say("code.output")
        # A table is read from its top. Anything else ends with what matters most.
        ends_with = self.state.events[-1].kind if self.state.events else ""
        hooks = {"data_output": True, "data_follow": ends_with != "table"}
        screen = tag("div.output", said, **hooks, tabindex=0, role="group", aria_label=label)
        note = self.state.edited and tag("p.outdated", ui.say("code.outdated"))
        shown = said or asking
        return tag("div.panel.screen", note, screen, answer, id=ui.id("screen"), hidden=not shown)

    def status(self) -> str:
        say, state = self.ui.say, self.state
        error, stop = state.last("error"), state.last("exit")
        if state.phase == "done" and error:
            line = None if state.edited else faulty_line(error)
            return say("code.failed_at" if line else "code.failed", line=line)
        if state.phase == "done" and stop:
            return say("code.exited", code=stop.text)
        if state.phase == "done" and not state.events:
            return say("code.silent")
        last = state.events[-1] if state.events else RunEvent("")
        if state.busy and last.kind == "loading":
            percent = last.fields.get("percent")
            return say(
                "code.loading_at" if percent else "code.loading", name=last.text, percent=percent
            )
        if state.phase == "ask" and last.text == "all":
            return say("code.ask_all")
        if state.phase == "timeout" and state.last("slow"):
            return say("code.slow", seconds=self.widget.seconds)
        blanks = {"seconds": self.widget.seconds, "limit": MAX_OUTPUT, "name": last.text}
        return say(f"code.{state.phase or 'idle'}", **blanks)

    def _answer_box(self) -> Html:
        ui = self.ui
        # A reader who has gone on typing code keeps the focus there.
        hooks = {"data_take_focus": not self.state.edited, "data_sent_once": True}
        label, box_id = ui.say("code.answer"), ui.id("answer")
        box = ui.box(label, None, "value", "", id=box_id, autocapitalize="off", **hooks)
        return ui.form("answer", box)

    def _offer(self) -> Content:
        ui, widget = self.ui, self.widget
        if self.state.starter == widget.starter:
            return None
        question = tag("p", ui.say("code.new_starter"))
        code = listing(widget.starter, widget.language)
        take = ui.button(ui.say("code.take_new"), "reset", "new")
        buttons = row(take, ui.button(ui.say("code.keep"), "keep"))
        # Without an id of its own, the page would patch it into a second editor when it goes.
        return tag("div.panel.note.warning.offer", question, code, buttons, id=ui.id("offer"))
