"""The `python run` and `sql run` fences: code that a reader can edit and run."""

import json
from collections.abc import Mapping

from ninefold.editor.stepper.recorded_run import RecordedRun
from ninefold.editor.stepper.state import Bookmark, SteppableEditor, SteppableState
from ninefold.editor.stepper.view import SteppableView
from ninefold.options import BadOption, Options
from ninefold.phrases import Phrase
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, join, tag
from ninefold.ui.widget import Origin

LANGUAGES = ("python", "sql")


class CodeCell(SteppableEditor[SteppableState]):
    identity = ("language",)
    cosmetic = ("seconds", "setup", "fails", "step")

    def __init__(self, options: Options) -> None:
        self.language = options.choice("language", LANGUAGES, "python")
        self.starter = options.text("code")
        self.seconds = options.number("seconds", 30, 1, 600)
        self.cells_before = json.loads(options.text("setup", "{}"))  # the build writes this one
        self.fails = options.flag("fails")  # tells `ninefold check` that the error is meant
        self.first_bookmark = Bookmark(open=options.flag("step"))
        if self.first_bookmark.open and self.language != "python":
            raise BadOption("step", Phrase("trace.only_python"))
        self.check(self.start())

    def start(self) -> SteppableState:
        return SteppableState(self.starter, self.starter, bookmark=self.first_bookmark)

    def restore(self, state: SteppableState, origin: Origin) -> SteppableState | None:
        same_language = origin.options.get("language", "python") == self.language
        return super().restore(state, origin) if same_language else None

    def options_behind(self, oldest: SteppableState) -> Mapping[str, str]:
        return {"code": oldest.starter}

    def view(self, state: SteppableState, facts: RecordedRun | None, ui: Ui) -> Html:
        parts = SteppableView(self, state, ui, facts)
        if state.stepping:
            return join(parts.editor("run"), parts.stepper(), parts.buttons(), parts.versions())
        bar = tag("div.toolbar", parts.buttons(), ui.status(parts.status()))
        return join(parts.editor("run"), bar, parts.output(), parts.versions())
