"""The controls that views share. docs/architecture.md lists the attributes that the page obeys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ninefold.locales import Catalogue
from ninefold.phrases import Phrase
from ninefold.ui.markup import Content, Html, join, selector, spaced, tag, words


@dataclass(frozen=True)
class Ui:
    """What a view needs to know that is not its own state."""

    say: Catalogue
    widget_id: str
    can_undo: bool = False
    can_redo: bool = False
    refusal: Phrase | None = None
    notices: tuple[Phrase, ...] = ()  # from the widget
    news: Phrase | None = None  # from what all widgets share: links, Start over, saved work
    dropped: Phrase | None = None  # about unfinished work that this press cut short
    can_take_back: bool = False  # whether this press replaced what the reader had
    done: bool = False  # whether the reader has done the task, now or earlier
    job: Literal["working", "stopped"] | None = None
    steps: int = 0
    showing_link: bool = False
    picked: str = ""  # until the next press: the first half of a move that takes two
    pointed: str = ""  # likewise: the place in a picture that the reader is pointing at
    accepted: str = ""  # the action that has just been carried out
    sent: Mapping[str, str] = field(default_factory=dict)  # the last action's value and fields

    def id(self, name: str) -> str:
        return f"{self.widget_id}--{name}"

    def status(self, *sentences: str) -> Html:
        """How things stand, in words, after any refusal or news. Every view has exactly one."""
        say = self.say
        urgent = say.sentences(*(say(phrase) for phrase in (self.dropped, self.refusal) if phrase))
        text = spaced(
            urgent and tag("span.refusal", urgent, data_urgent=True),
            self.news is not None and tag("span.news", say(self.news)),
            say.sentences(
                *map(say, self.notices), *(s for s in sentences if not isinstance(s, Html))
            ),
            *(sentence for sentence in sentences if isinstance(sentence, Html)),
        )
        kind = selector("p.status", refused=self.refusal)
        spoken = tag(kind, text, role="status", id=self.id("s"))
        back = self.can_take_back and row(self.button(say("common.take_back"), "take-back"))
        # The running count stays outside the status, or a screen reader would read every one.
        return tag("div.report", spoken, self._job() or back)

    def goal(self, task: Content, label: str = "") -> Html:
        """What a challenge or an exercise asks for. Once met, it looks met for good."""
        label = label or self.say("play.done" if self.done else "play.challenge")
        kind, hook = selector("div.note.goal", met=self.done), "met" if self.done else "open"
        return tag(kind, tag("strong", label), task, data_challenge=hook)

    def button(
        self,
        label: Content,
        action: str,
        value: str | int | None = None,
        *,
        enabled: bool = True,
        kind: str = "control",
        **attributes: str | int | None,
    ) -> Html:
        if name := attributes.get("aria_label"):
            # Someone who steers by voice says what they see, so the name must hold it (WCAG 2.5.3).
            label = join(label)
            if (seen := words(label)) and f" {seen} " not in f" {words(name)} ":
                attributes["aria_label"] = f"{seen}{self.say('common.between_items')}{name}"
        # Not `disabled`: that would drop the keyboard's focus, and leave a press unexplained.
        return tag(
            f"button.{kind}",
            label,
            type="button",
            data_action=action,
            data_value=value,
            aria_disabled=None if enabled else True,
            **attributes,
        )

    def arrow(self, glyph: str, label: str, action: str, value: str | int, enabled: bool) -> Html:
        """A button that shows only a glyph."""
        named = {"aria_label": label, "title": label, "kind": "control.arrow"}
        return self.button(glyph, action, value, enabled=enabled, data_repeats=True, **named)

    def pager(self, page: int, pages: int, earlier: str, later: str) -> Html | None:
        """Sends the action `page`. The last two are the labels of its arrows."""
        back = self.arrow("‹", earlier, "page", max(page - 1, 0), page > 0)
        on = self.arrow("›", later, "page", min(page + 1, pages - 1), page < pages - 1)
        return row(back, tag("span", f"{page + 1} / {pages}"), on) if pages > 1 else None

    def switch(self, label: str, action: str, on: bool, value: str | None = None) -> Html:
        return self.button(label, action, value, kind="control.switch", aria_pressed=on)

    def select(self, label: str, action: str, choices: Mapping[str, str], chosen: str) -> Html:
        control = tag("select", options(choices, chosen), data_action=action, autocomplete="off")
        return tag("label.field", tag("span", label), control)

    def box(
        self, label: str, action: str | None, name: str, text: str, **attributes: str | int | None
    ) -> Html:
        """A line of a form. What was typed gives way to `text` once `action` has accepted it."""
        box = tag(
            "input",
            type="text",
            name=name,
            value=text,
            data_accepted=self.sent.get(name) if action == self.accepted else None,
            autocomplete="off",
            spellcheck="false",
            **attributes,
        )
        return tag("label.field", tag("span", label), box)

    def form(self, action: str, *boxes: Content, kind: str = "entry") -> Html:
        """Boxes with a Go button."""
        go = tag("button.control", self.say("common.go"), type="submit")
        return tag(f"form.{kind}", boxes, go, data_action=action)

    def entry(self, label: str, action: str, text: str, **attributes: str | int | None) -> Html:
        return self.form(action, self.box(label, action, "value", text, **attributes))

    def history(self) -> Html:
        return join(
            self.button(self.say("common.undo"), "undo", enabled=self.can_undo, data_repeats=True),
            self.button(self.say("common.redo"), "redo", enabled=self.can_redo, data_repeats=True),
        )

    def reset(self) -> Html:
        return self.button(self.say("common.reset"), "reset")

    def link(self) -> Html:
        """The page fills the box in, since only it knows its own address."""
        label = self.say("common.link_label")
        box = tag("input.link", type="text", readonly=True, data_link=True, aria_label=label)
        return join(self.button(self.say("common.link"), "link"), self.showing_link and box)

    def _job(self) -> Html | None:
        if self.job == "working":
            progress = tag("span.working", self.say("common.working", count=self.steps))
            stop = self.button(self.say("common.stop"), "stop")
            return tag("p.job", progress, stop, data_urgent=True)
        if self.job == "stopped":
            resume = self.button(self.say("common.resume"), "resume", data_focus=True)
            return tag("p.job", tag("span", self.say("common.stopped")), resume, data_urgent=True)
        return None


def options(choices: Mapping[str, str], chosen: str) -> Html:
    return join(tag("option", text, value=v, selected=v == chosen) for v, text in choices.items())


def table_head(*names: Content) -> Html:
    return tag("thead", tag("tr", (tag("th", name, scope="col") for name in names)))


def row(*controls: Content) -> Html:
    content = join(*controls)
    return tag("div.controls", content) if content else content
