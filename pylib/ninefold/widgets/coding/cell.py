"""The `python run` and `sql run` fences: code that a reader can edit and run."""

import json

from ninefold.jobs import Job, ready
from ninefold.options import Options
from ninefold.widgets.coding.desk import Desk, Work
from ninefold.widgets.coding.parts import DeskView
from ninefold.widgets.markup import Html, join, tag
from ninefold.widgets.ui import Ui
from ninefold.widgets.widget import Action, Step, Widget

LANGUAGES = ("python", "sql")


class Cell(Widget[Desk, None]):
    identity = ("language",)

    def __init__(self, options: Options) -> None:
        self.work = Work(
            options.choice("language", LANGUAGES, "python"),
            options.text("code"),
            options.number("seconds", 30, 1, 600),
            json.loads(options.text("setup", "{}")),  # the build has put each cell's code to its id
        )
        self.fails = options.flag("fails")  # tells `ninefold check` that the error is meant
        self.check(self.start())

    def start(self) -> Desk:
        return Desk(self.work.starter, self.work.starter)

    def check(self, state: Desk) -> None:
        self.work.check(state)

    def restore(self, state: Desk, action: Action) -> Desk:
        return self.work.restore(state, action)

    def update(self, state: Desk, action: Action) -> Desk | Step[Desk]:
        return self.work.update(state, action)

    def study(self, state: Desk) -> Job[None]:
        return ready(None)

    def view(self, state: Desk, facts: None, ui: Ui) -> Html:
        parts = DeskView(self.work, state, ui)
        bar = tag("div.toolbar", parts.buttons(), ui.status(parts.status()))
        return join(parts.editor("run"), bar, parts.output())
