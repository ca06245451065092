"""A recording's calls as a tree. Those still to come are faint, and fill in as the steps go by."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from ninefold.editor.stepper.recorded_run import RecordedCall, RecordedRun
from ninefold.editor.stepper.values import Values
from ninefold.phrases import excerpt
from ninefold.practice.step_recorder import FAULT, RESULT
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, spaced, tag
from ninefold.ui.tree_diagram import TreeDiagram

LABEL, WIDEST_LABEL, SPOKEN = 16, 28, 60  # characters
ARROWS = {"return": "→", "yield": "⇢", "raise": "✕"}


def call_text(run: RecordedRun, call: RecordedCall, room: int = SPOKEN) -> str:
    texts = (Values(run, call.start).brief(content, room) for content in _arguments(run, call))
    return f"{call.name}({', '.join(texts)})"


def result_text(run: RecordedRun, call: RecordedCall, step: int, room: int = SPOKEN) -> str:
    """What it gave or raised at this step."""
    slot = RESULT if run.kind(step) in ("return", "yield") else FAULT
    held = run.held(-call.number, slot, step)
    return Values(run, step).brief(held.content, room) if held else ""


class CallTree(TreeDiagram[RecordedCall]):
    widest, levels, kind, has_buttons = 16, 6, "calls", True

    def __init__(self, run: RecordedRun, step: int, all_calls: bool, ui: Ui) -> None:
        self.run, self.step, self.ui = run, step, ui
        self.only = set() if all_calls else run.recursive
        self.path = [call for call in reversed(run.running[step].lineage()) if self._shows(call)]
        if len(top := self.children(self.path[0])) == 1:  # the program would add only a stalk
            self.path = self.path[1:] or list(top)
        self.longest = 0

    def picture(self) -> Html:
        calls, following = self.path, self.children(self.path[-1])
        route = [self._begun_by(a, b.start) - 1 for a, b in pairwise(calls)]
        if following:  # the call that comes next, or else the last
            route.append(min(self._begun_by(calls[-1], self.step), len(following) - 1))
        tree = self.draw(calls[0], route, self.ui.say("trace.tree"))
        return tag("div", tree, style=f"--characters:{self.longest}")

    def children(self, node: RecordedCall) -> Sequence[RecordedCall]:
        if not self.only:
            return node.children
        known = self.run.recursive_children
        if node.number not in known:
            known[node.number], waiting = [], node.children[::-1]
            while waiting:
                call = waiting.pop()
                if self._shows(call):
                    known[node.number].append(call)
                else:
                    waiting += call.children[::-1]
        return known[node.number]

    def stage(self, node: RecordedCall) -> str:
        if node.start > self.step:
            return "waiting"
        if node.end is not None and node.end < self.step:
            return "done"
        return "current" if node is self.path[-1] else "open"

    def node(self, node: RecordedCall) -> Content:
        run, say, kind = self.run, self.ui.say, self.stage(node)
        words = [call_text(run, node) if node.number else say("trace.program")]
        result = brief = ""
        if node.end is not None:  # so that the tree does not widen as results come in
            brief = result_text(run, node, node.end, LABEL - 2)
            self.longest = max(self.longest, len(brief) + 2)
        if node.end is not None and node.end <= self.step:
            way = run.kind(node.end)
            result = f"{ARROWS[way]} {brief}"
            words.append(say(f"trace.gave_{way}", value=result_text(run, node, node.end)))
        else:
            words.append(say("trace.to_come" if kind == "waiting" else "trace.in_progress"))
        is_here = node is self.path[-1]
        return self.ui.button(
            spaced(self._face(node), tag("span.outcome", tag("code", result))),
            "call",
            node.number,
            kind=f"node.{kind}",
            aria_label=say("common.between_items").join(words),
            title=words[0],
            data_reveal=is_here,
            tabindex=0 if is_here else -1,
        )

    def _face(self, call: RecordedCall) -> Html:
        if not call.number:
            return tag("span.face", self.ui.say("trace.program"))
        values, arguments = Values(self.run, call.start), _arguments(self.run, call)
        pictures = [values.picture(content) for content in arguments]
        for picture in filter(None, pictures):
            if not picture.is_grid:
                return tag("span.face.drawn", tag("span", picture.drawn, aria_hidden=True))

        def label(room: int) -> str:
            pairs = zip(arguments, pictures, strict=True)
            return ", ".join("▦" if grid else values.brief(one, room) for one, grid in pairs)

        text = label(LABEL)
        if len(text) > WIDEST_LABEL:
            room = max(WIDEST_LABEL // len(arguments) - 2, len("False"))
            text = excerpt(label(room), WIDEST_LABEL)
        self.longest = max(self.longest, len(text), min(len(call.name), LABEL) * 4 // 5)
        name = tag("span.function", tag("code", excerpt(call.name, LABEL)))
        return tag("span.face", spaced(name, tag("code", text or "()")))

    def _shows(self, call: RecordedCall) -> bool:
        return not (self.only and call.number) or call.name in self.only

    def _begun_by(self, parent: RecordedCall, step: int) -> int:
        return bisect_right(self.children(parent), step, key=lambda call: call.start)


def _arguments(run: RecordedRun, call: RecordedCall) -> list[str | int]:
    given = (run.held(-call.number, name, call.start) for name in call.parameters)
    return [held.content for held in given if held]
