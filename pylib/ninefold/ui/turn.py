"""One press, from the action to the finished view, in as many slices as it takes."""

from collections.abc import Generator, Mapping
from dataclasses import asdict, replace
from typing import Any

from ninefold.jobs import Job
from ninefold.phrases import Phrase, Refusal, excerpt
from ninefold.ui.controls import Ui
from ninefold.ui.history import History, changed
from ninefold.ui.markup import tag
from ninefold.ui.restoring import restored
from ninefold.ui.widget import Action, Download, Printout, Request, TypedLine, Update, as_update

LINK_FORMAT = "1"


class Turn:
    def __init__(self, history: History, options: Mapping[str, str], ui: Ui) -> None:
        self.history, self.options, self.ui = history, options, ui
        self.widget = history.widget
        self.facts: Any = None
        self.effects: dict[str, object] = {}
        self.at_stake: Phrase | None = None  # what to tell the reader if this turn is dropped now

    def play(self, action: Action) -> Job[None]:
        """Carries out an action. If any part of it is refused, all of it is taken back."""
        if action.name == "stop":
            self.ui = replace(self.ui, job="stopped")
            return
        if action.name == "restore":
            self._restore(action)
        before, ui = self.history, replace(self.ui, sent=action.fields | {"value": action.value})
        self.ui, self.at_stake = ui, Phrase("common.press_dropped")
        try:
            request = yield from self._apply(action)
            downloads = isinstance(request, Download | Printout)
            self.at_stake = Phrase("common.download_dropped") if downloads else None
            yield from self.settle()
            if isinstance(request, Download):
                text = yield from request.text
                self.effects["download"] = {"name": request.name, "text": text}
            elif isinstance(request, Printout):
                self.effects["printout"] = yield from request.draw(self.ui)
            elif isinstance(request, TypedLine):
                self.effects["line"] = request.text
            elif request:
                self.effects["run"] = asdict(request)
            self.ui = replace(self.ui, accepted=action.name)
        except Refusal as refusal:
            self.history, self.facts, self.at_stake = before, None, None
            self.ui = replace(ui, refusal=refusal.reason)
            try:
                yield from self.settle()
            except Refusal:  # the state before was past a limit too
                return

    def start_afresh(self, reason: Phrase) -> None:
        """For a state that cannot be used. The page keeps it where the reader can read it."""
        self.history = History(self.widget, self.widget.start())
        self.ui = replace(self.ui, news=Phrase("common.set_aside", reason=reason), done=False)
        self.effects["set_aside"] = True

    def settle(self) -> Job[None]:
        # A reply belongs to the press that drew it, so one Undo takes back both.
        self.history = replace(self.history, now=(yield from self.widget.reply(self.history.now)))
        self.facts = yield from self.widget.study(self.history.now)

    def frame(self, steps: int | None = None, *, stopped: bool = False) -> dict[str, Any]:
        """What the page should show and do. `steps` is the count so far of unfinished work."""
        history, busy = self.history, steps is not None and not stopped
        done = self.widget.done(history.now, self.facts)
        done = None if done is None else done or self.ui.done
        ui = replace(
            self.ui, can_undo=bool(history.past), can_redo=bool(history.future), done=bool(done)
        )
        if steps is not None:  # its notices are not true yet
            ui = replace(ui, job="working" if busy else "stopped", steps=steps, notices=())
        html = tag(
            "div.view",
            self.widget.view(history.now, self.facts, ui),
            data_keys=" ".join(self.widget.keys) or None,
            data_afresh=ui.accepted in ("reset", "original", "open", "take-back"),
        )
        frame: dict[str, Any] = {
            "state": history.to_json(),
            "html": html,
            "done": done,
            "busy": busy,
        }
        frame["text"] = self.widget.as_text(history.now)
        if done is not None:
            difficulties = self.widget.difficulties(history.now, self.facts)
            frame["difficulties"] = {
                "help": int(difficulties.help),
                "wrong": list(difficulties.wrong),
            }
        if "set_aside" in self.effects:  # at once, or the page would save over the old work
            frame["set_aside"] = bool(self.effects.pop("set_aside"))
        return frame | (self.effects if steps is None else {})

    def _apply(self, action: Action) -> Job[Request | None]:
        match action.name:
            case "resume" | "restore":
                pass
            case "piece":
                self.ui = replace(self.ui, picked=action.value)
            case "point":
                self.ui = replace(self.ui, pointed=action.value)
            case "undo" | "take-back":
                self.history = self.history.undo()
            case "redo":
                self.history = self.history.redo()
            case "reset" if not self.widget.has_editor:  # an editor keeps its own history
                self._start_over(self.widget.restart(self.history.now))
            case "original" if not self.widget.undoable:
                self._start_over(self.widget.start())
            case "link":
                yield from self._offer_link()
            case "open":
                yield from self._open(action)
            case _:
                update = yield from self._update(self.history.now, action)
                self.history = self.history.then(update.state)
                self.ui = replace(self.ui, notices=update.notices)
                return update.request
        return None

    def _update(self, state: Any, action: Action) -> Job[Update[Any]]:
        answer = self.widget.update(state, action)
        update = as_update((yield from answer) if isinstance(answer, Generator) else answer)
        self.widget.check(update.state)
        return update

    def _restore(self, action: Action) -> None:
        if fitting := restored(self.history, self.options, action):
            self.history, self.ui = fitting[0], replace(self.ui, notices=fitting[1])
        else:
            self.start_afresh(Phrase("common.outdated_state"))

    def _start_over(self, state: Any) -> None:
        if self._differ(self.history.now, state):
            self.ui = replace(self.ui, news=Phrase("common.started_over"), can_take_back=True)
        self.history = self.history.replaced_by(state)

    def _offer_link(self) -> Job[None]:
        """Opens the link itself, so as to promise no more than the link will do."""
        shared = self.widget.share(self.history.now)
        if not shared:
            raise Refusal("common.link_unwanted")
        fields = {name: text for name, text in shared.items() if text is not None}
        opened = yield from self._update(self.widget.start(), Action("open", fields=fields))
        partial = self._differ(self.history.now, (yield from self.widget.reply(opened.state)))
        news = Phrase("common.link_partial" if partial else "common.link_ready")
        self.effects["link"] = {"v": LINK_FORMAT, **fields}
        self.ui = replace(self.ui, showing_link=True, news=news)

    def _open(self, action: Action) -> Job[None]:
        now, start = self.history.now, self.widget.start()
        try:
            if action.fields.get("v") != LINK_FORMAT:
                raise Refusal("common.link_version")
            known = self.widget.share(start)
            if not known:
                raise Refusal("common.link_unwanted")
            # Passing over `game=chess` would show the reader something that was never sent.
            if unknown := sorted(action.fields.keys() - {"v", *known}):
                raise Refusal("common.link_field", field=excerpt(unknown[0]))
            opened = (yield from self._update(now, action)).state  # a link runs no request
        except Refusal as refusal:
            raise Refusal("common.bad_link", cause=refusal.reason) from None
        if self._differ(now, opened) and self._differ(now, (yield from self.widget.reply(start))):
            self.ui = replace(self.ui, news=Phrase("common.link_replaced"), can_take_back=True)
        self.history = self.history.replaced_by(opened)

    def _differ(self, one: Any, other: Any) -> bool:
        return bool(changed(one, other).difference(self.widget.personal))
