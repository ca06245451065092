"""An editor that can be stepped through. While it is, the stepper stands right under the code."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ninefold.editor.output import output
from ninefold.editor.stepper.call_tree import CallTree, call_text, result_text
from ninefold.editor.stepper.recorded_run import RecordedRun
from ninefold.editor.stepper.state import STEP_KEYS, SteppableEditor, SteppableState
from ninefold.editor.stepper.variables import VariablesView
from ninefold.editor.view import EditorView
from ninefold.phrases import excerpt
from ninefold.practice.events import RunEvent
from ninefold.ui.controls import row
from ninefold.ui.markup import Content, Html, join, tag
from ninefold.ui.stepping import slider, step_buttons


@dataclass(frozen=True)
class SteppableView(EditorView):
    widget: SteppableEditor[Any]
    state: SteppableState
    run: RecordedRun | None

    @property
    def step(self) -> int:
        return min(self.state.bookmark.step, self.run.last if self.run else 0)

    def current_line(self) -> int | None:
        return self.run.lines[self.step] if self.run else None

    def after_run(self) -> Content:
        return self.widget.language == "python" and self.ui.button(
            self.ui.say("trace.open"), "trace"
        )

    def status(self) -> str:
        is_outdated = self.state.bookmark.open and self.state.edited and not self.state.busy
        return self.ui.say("trace.edited") if is_outdated else super().status()

    def stepper(self, about: Content = None) -> Html:
        """`about` says what was run, if that is not simply the code."""
        ui, run, state = self.ui, self.run, self.state
        # Only the author's own code is ever run without a press.
        is_due = (
            not (run or ui.job) and self.widget.first_bookmark.open and state.code == state.starter
        )
        return tag(
            "div.stepper",
            self._bar(),
            ui.status(*self._story()),
            about,
            self._panels(run) if run else None,
            is_due and tag("span", hidden=True, data_when_seen="record"),
            id=ui.id("stepper"),
            data_keys=" ".join(STEP_KEYS),
            data_trace=run is not None,
            data_steps=run.last + 1 if run else None,
            data_calls=len(run.calls) - 1 if run else None,
        )

    def _bar(self) -> Html:
        ui, say, step = self.ui, self.ui.say, self.step
        last = self.run.last if self.run else 1

        def stride(name: str) -> Html:
            back = ui.arrow("‹", say(f"trace.back_{name}"), "step", f"back-{name}", step > 0)
            words, enabled = say(f"trace.{name}"), step < last
            on = ui.button(words, "step", name, enabled=enabled, data_repeats=True)
            return tag("span.stride", back, on)

        close = ui.button(
            "×", "close-trace", kind="control.arrow.close", aria_label=say("trace.close")
        )
        place = slider(say("search.step", step=step, last=last), step, last, None)
        return tag(
            "div.step-bar",
            row(step_buttons(ui, step, last), close),
            (row(stride("over"), stride("out")), place) if self.run else None,
            role="group",
            aria_label=say("trace.open"),
            tabindex=-1,
            data_take_focus=self.run is not None,
            data_focus=True,
        )

    def _story(self) -> list[str]:
        run, step, say = self.run, self.step, self.ui.say
        if not run:
            return [] if self.ui.job == "working" else [say("trace.unrecorded")]
        kind, call, line = run.kind(step), run.running[step], run.lines[step]
        if kind == "end":
            return [self.status() if self.state.events else say("code.done")]
        blanks = {"call": call_text(run, call, 24), "value": result_text(run, call, step)}
        source = "".join(self.state.code.split("\n")[max(line - 1, 0) : line]).strip()
        quoted = tag("code", excerpt(source, 70)) if kind == "line" else ""
        return [say(f"trace.at_{kind}", line=line, **blanks), quoted]

    def _panels(self, run: RecordedRun) -> Html:
        ui, step = self.ui, self.step
        variables = tag("div.panel", VariablesView(run, step, ui).draw(), self._output(run))
        return join(self._cut_short(run), tag("div.panel.panes", variables, self._tree(run)))

    def _cut_short(self, run: RecordedRun) -> Content:
        say, ending = self.ui.say, run.kind(run.last)
        if ending == "end":
            return None
        if ending == "full":
            words = say("trace.full", count=run.last)
        else:
            why = say("trace.too_slow") if self.state.phase == "timeout" else self.status()
            words = say.sentences(say("trace.cut_short", count=run.last), why)
        return tag("p.note.warning", words)

    def _tree(self, run: RecordedRun) -> Content:
        ui, all_calls = self.ui, self.state.bookmark.all_calls
        if len(run.calls) == 1:
            return "def " in self.state.code and tag("p.key", ui.say("trace.no_calls"))
        has_helpers = run.recursive and run.recursive != run.functions
        switch = bool(has_helpers) and ui.switch(ui.say("trace.all_calls"), "all-calls", all_calls)
        count = tag("p.key", ui.say("trace.calls", count=len(run.calls) - 1))
        picture = CallTree(run, self.step, all_calls, ui).picture()
        return tag("div.panel.call-tree", picture, row(count, switch))

    def _output(self, run: RecordedRun) -> Content:
        events = self.state.events if self.step == run.last else self._so_far(run)
        said, label = output(events, self.ui), self.ui.say("trace.output")
        hooks = {"data_output": True, "data_follow": True, "tabindex": 0}
        screen = tag("div.output", said, **hooks, role="group", aria_label=label)
        return said and tag("div.field", tag("span", label, aria_hidden=True), screen)

    def _so_far(self, run: RecordedRun) -> Iterator[RunEvent]:
        room = run.printed[self.step]
        for event in self.state.events:
            made = event.fields.get("step", "")
            if event.kind in ("text", "typed") and room > 0:
                yield replace(event, text=event.text[:room])
                room -= len(event.text)
            elif made.isdecimal() and len(made) < 10 and int(made) <= self.step:
                yield event
