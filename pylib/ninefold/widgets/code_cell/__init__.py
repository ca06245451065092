"""The `python run` and `sql run` fences: code that a reader can edit and run."""

import json

from ninefold.editor.state import EditorSetup, EditorState
from ninefold.editor.view import EditorView
from ninefold.options import Options
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html, join, tag
from ninefold.ui.widget import Action, Update, Widget

LANGUAGES = ("python", "sql")


class CodeCell(Widget[EditorState, None]):
    identity = ("language",)
    has_editor = True

    def __init__(self, options: Options) -> None:
        self.setup = EditorSetup(
            options.choice("language", LANGUAGES, "python"),
            options.text("code"),
            options.number("seconds", 30, 1, 600),
            json.loads(options.text("setup", "{}")),  # the build gives each cell's code by id
        )
        self.fails = options.flag("fails")  # tells `ninefold check` that the error is meant
        self.check(self.start())

    def start(self) -> EditorState:
        return EditorState(self.setup.starter, self.setup.starter)

    def check(self, state: EditorState) -> None:
        self.setup.check(state)

    def restore(self, state: EditorState, action: Action) -> EditorState:
        return self.setup.restore(state, action)

    def update(self, state: EditorState, action: Action) -> EditorState | Update[EditorState]:
        return self.setup.update(state, action)

    def view(self, state: EditorState, facts: None, ui: Ui) -> Html:
        parts = EditorView(self.setup, state, ui)
        bar = tag("div.toolbar", parts.buttons(), ui.status(parts.status()))
        return join(parts.editor("run"), bar, parts.output())
