"""The calls in progress at one step, each with its variables."""

from collections import Counter
from collections.abc import Iterable

from ninefold.editor.colouring import coloured
from ninefold.editor.stepper.recorded_run import Held, RecordedCall, RecordedRun
from ninefold.editor.stepper.values import BRACKETS, SEQUENCES, RecordedObject, ValuePicture, Values
from ninefold.practice.step_recorder import RESULT
from ninefold.practice.value_watcher import UNSEEN
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Content, Html, join, selector, spaced, tag

CALLS_SHOWN, VARIABLES_SHOWN = 4, 40
MAX_DEPTH, MAX_CELLS = 5, 200  # for one variable
SMALL = 12  # parts. A bigger object is drawn once, however many names it has
COLOURS = 4


class VariablesView:
    def __init__(self, run: RecordedRun, step: int, ui: Ui) -> None:
        self.run, self.step, self.ui = run, step, ui
        self.values, self.latest = Values(run, step), run.latest_change(step)
        self.stack = run.running[step].lineage()
        self.shown = [*self.stack[:-1][:CALLS_SHOWN], self.stack[-1]]
        self.variables = [self._variables_of(call) for call in self.shown]
        self.badges = self._shared(held for named in self.variables for held in named.values())
        self.first_names: dict[int, str] = {}  # of the shared objects drawn so far
        self.room = 0

    def draw(self) -> Html:
        say, hidden = self.ui.say, len(self.stack) - len(self.shown)
        *calls, program = map(self._call, self.shown, self.variables)
        more = hidden > 0 and tag("p.key", say("trace.more_calls", count=hidden))
        label, is_bare = say("trace.variables"), calls and not self.variables[-1]
        return tag(
            "div.variables.scrolls",
            calls,
            more,
            not is_bare and program,
            tabindex=0,
            role="group",
            aria_label=label,
        )

    def _variables_of(self, call: RecordedCall) -> dict[str, Held]:
        named = {str(n): held for n, held in self.run.slots(-call.number, self.step).items()}
        result = self.run.held(-call.number, RESULT, self.step)
        return named | {RESULT: result} if result else named

    def _shared(self, variables: Iterable[Held]) -> dict[int, int]:
        """A number for each object that can change and is reached in more ways than one."""
        waiting = [held.content for held in variables if isinstance(held.content, int)]
        ways, changeable = Counter[int](), set[int]()
        for box in waiting:  # which grows meanwhile
            ways[box] += 1
            if ways[box] == 1 and len(ways) < MAX_CELLS:
                one = self.values.object_in(box)
                waiting += [h.content for h in one.parts.values() if isinstance(h.content, int)]
                changeable |= {box} if one.shape != "tuple" else set()
        shared = sorted(box for box in changeable if ways[box] > 1)
        return {box: number for number, box in enumerate(shared, 1)}

    def _call(self, call: RecordedCall, variables: dict[str, Held]) -> Html:
        say = self.ui.say
        title = tag("code", f"{call.name}()") if call.number else say("trace.program")
        rows = join(self._variable(*item) for item in list(variables.items())[:VARIABLES_SHOWN])
        more = len(variables) - VARIABLES_SHOWN
        return tag(
            selector("div.scope", current=call is self.stack[0]),
            tag("p.title", title),
            rows and tag("dl", rows),
            more > 0 and tag("p.key", say("tree.more", count=more)),
        )

    def _variable(self, name: str, held: Held) -> Html:
        say, self.room = self.ui.say, MAX_CELLS
        first = self.first_names.get(held.content) if isinstance(held.content, int) else None
        same = first and tag("span.same", say("trace.same", name=first))
        label = say("trace.result") if name == RESULT else tag("code", name)
        return tag("div", tag("dt", label), tag("dd", spaced(self._slot(held, name, ()), same)))

    def _slot(self, held: Held, name: str, within: tuple[int, ...], fresh: bool = False) -> Html:
        """`fresh` is for the parts of something that is marked as a whole."""
        self.room -= 1
        changed, content = held.since == self.latest and not fresh, held.content
        before = None if changed or fresh else Values(self.run, self.latest - 1)
        picture = None if within else self.values.picture(content, before)
        if isinstance(content, str):
            drawn = join(
                picture.drawn if picture else None, tag("code", coloured(content, "python"))
            )
        else:
            drawn = self._object(content, name, within, fresh or changed, picture)
        note = changed and tag("span.unseen", self.ui.say("trace.changed"))
        return tag(selector("span.slot", changed=changed), spaced(drawn, note), data_reveal=changed)

    def _object(
        self,
        box: int,
        name: str,
        within: tuple[int, ...],
        fresh: bool,
        picture: ValuePicture | None,
    ) -> Html:
        one, number = self.values.object_in(box), self.badges.get(box)
        label = self.ui.say("trace.shared", number=number)
        badge = number and tag("span.badge", number, role="img", aria_label=label, title=label)
        is_repeat = box in self.first_names and (box in within or len(one.parts) > SMALL or picture)
        if number:
            self.first_names.setdefault(box, name)
        if is_repeat:
            body: Content = tag("code", one.name)
        elif one.shape == UNSEEN or len(within) == MAX_DEPTH or self.room <= 0:
            body = tag("code", f"{one.name} …")
        elif picture and picture.is_grid:
            body = picture.drawn
        else:
            body = picture.drawn if picture else None, self._parts(one, (*within, box), fresh)
        colour = number and f"shared.colour-{number % COLOURS}"
        return tag(f"span.object.{colour or ''}", badge, body, data_object=number)

    def _parts(self, one: RecordedObject, within: tuple[int, ...], fresh: bool) -> Html:
        cells: list[Content] = []
        for slot, held in one.parts.items():
            if self.room <= 0 and not (one.shape == "dict" and len(cells) % 2):
                break
            cells += [tag("code", slot)] * (one.shape == "object")
            cells.append(self._slot(held, "", within, fresh))
        in_pairs = one.shape in ("dict", "object")
        missing = one.length - len(cells) // (2 if in_pairs else 1)
        more = missing > 0 and tag("span.same", self.ui.say("tree.more", count=missing))
        contents = [held.content for held in one.parts.values()]
        rows = len(contents) > 1 and all(
            isinstance(row, int) and self.values.object_in(row).shape in SEQUENCES
            for row in contents
        )
        opening, closing = BRACKETS[one.shape]
        name = one.name != one.shape and tag("code", one.name)
        kind = selector(f"span.cells.{one.shape}-shape", pairs=in_pairs, rows=rows and not in_pairs)
        return spaced(name, tag(kind, spaced(*cells), data_open=opening, data_close=closing), more)
