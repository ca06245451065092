"""One press, from the action to the finished view, in as many slices as it takes."""

from collections.abc import Generator
from dataclasses import asdict, replace
from typing import Any

from ninefold.jobs import Job
from ninefold.phrases import Phrase, Refusal, excerpt
from ninefold.ui.controls import Ui
from ninefold.ui.history import History
from ninefold.ui.markup import tag
from ninefold.ui.widget import Action, Download, Run, Update

LINK_FORMAT = "1"


class Turn:
    def __init__(self, history: History, ui: Ui) -> None:
        self.history, self.ui = history, ui
        self.widget = history.widget
        self.facts: Any = None
        self.effects: dict[str, object] = {}

    def play(self, action: Action) -> Job[None]:
        """Carries out an action. If any part of it is refused, all of it is taken back."""
        if action.name == "stop":
            self.ui = replace(self.ui, job="stopped")
            return
        before = self.history
        self.ui = replace(self.ui, sent=action.fields | {"value": action.value})
        try:
            request = yield from self._apply(action)
            yield from self.settle()
            if isinstance(request, Download):
                text = yield from request.text
                self.effects["download"] = {"name": request.name, "text": text}
            elif request:
                self.effects["run"] = asdict(request)
            self.ui = replace(self.ui, accepted=action.name)
        except Refusal as refusal:
            self.history, self.facts = before, None
            self.ui = replace(self.ui, refusal=refusal.reason)
            try:
                yield from self.settle()
            except Refusal:  # the state before was past a limit too
                return

    def settle(self) -> Job[None]:
        # A reply belongs to the press that drew it, so one Undo takes back both.
        self.history = replace(self.history, now=(yield from self.widget.reply(self.history.now)))
        self.facts = yield from self.widget.study(self.history.now)

    def frame(self, steps: int | None = None) -> dict[str, Any]:
        """What the page should show and do. `steps` is the count so far of unfinished work."""
        ui = replace(self.ui, can_undo=bool(self.history.past), can_redo=bool(self.history.future))
        if steps is not None:
            ui = replace(ui, job="working", steps=steps)
        view = self.widget.view(self.history.now, self.facts, ui)
        html = tag("div.view", view, data_keys=" ".join(self.widget.keys) or None)
        frame = {
            "state": self.history.to_json(),
            "html": html,
            "done": self.widget.done(self.history.now, self.facts),
            "busy": steps is not None,
        }
        return frame | (self.effects if steps is None else {})

    def _apply(self, action: Action) -> Job[Download | Run | None]:
        match action.name:
            case "resume":
                pass
            case "undo":
                self.history = self.history.undo()
            case "redo":
                self.history = self.history.redo()
            case "restore":
                restored = self.widget.restore(self.history.now, action)
                self.history = replace(self.history, now=restored)
            case "reset" if self.widget.undoable:  # without Undo, `update` must spare the work
                self.history = self.history.then(self.widget.start())
            case "link":
                fields = {"v": LINK_FORMAT, **self.widget.share(self.history.now)}
                self.effects["link"] = {k: v for k, v in fields.items() if v is not None}
                notice = Phrase("common.link_ready")
                self.ui = replace(self.ui, showing_link=True, notices=(notice,))
            case "open":
                yield from self._open(action)
            case _:
                return (yield from self._update(self.history.now, action))
        return None

    def _open(self, action: Action) -> Job[None]:
        try:
            if action.fields.get("v") != LINK_FORMAT:
                raise Refusal("common.link_version")
            start = self.widget.start()
            known = self.widget.share(start)
            if not known:
                raise Refusal("common.link_unwanted")
            # Passing over `game=chess` would show the reader something that was never sent.
            if unknown := sorted(action.fields.keys() - {"v", *known}):
                raise Refusal("common.link_field", field=excerpt(unknown[0]))
            # Any request is dropped: a link runs nothing.
            yield from self._update(start, action)
        except Refusal as refusal:
            raise Refusal("common.bad_link", cause=refusal.reason) from None

    def _update(self, state: Any, action: Action) -> Job[Download | Run | None]:
        answer = self.widget.update(state, action)
        if isinstance(answer, Generator):
            answer = yield from answer
        update = answer if isinstance(answer, Update) else Update(answer)
        self.widget.check(update.state)
        self.history = self.history.then(update.state)
        self.ui = replace(self.ui, notices=update.notices)
        return update.request
