"""The `grundy` fence: a table of who wins, over the heaps of a rule or the options of a game."""

from collections.abc import Mapping
from dataclasses import replace

from ninefold.games.heap_rule import Rule
from ninefold.games.heaps import read_rule
from ninefold.jobs import Job
from ninefold.options import Options, read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.ui.controls import Ui
from ninefold.ui.markup import Html
from ninefold.ui.widget import Action, Update, Widget, require, unexpected
from ninefold.widgets.grundy.facts import Facts, State, of_ranges, of_rule
from ninefold.widgets.grundy.option_ranges import OptionRanges
from ninefold.widgets.grundy.view import GrundyView, entry_name, verdict

MAX_UPTO = 5_000


class Grundy(Widget[State, Facts]):
    def __init__(self, options: Options) -> None:
        covered = options.flag("covered")
        self.ranges = OptionRanges.read(options) if options.text("game") else None
        if self.ranges:
            last = len(self.ranges.cells) - 1
            first = next(filter(self.ranges.line, range(last + 1)))
            self.initial = State("", last, first, covered)
        else:
            upto = options.number("upto", 29, 1, MAX_UPTO)
            picked = 0 if covered else min(upto, 7)
            self.initial = State(read_rule(options).text, upto, picked, covered)

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        if self.ranges:
            require((state.rule, state.upto) == (self.initial.rule, self.initial.upto))
        else:
            require(1 <= state.upto <= MAX_UPTO and Rule.read(state.rule).text == state.rule)
        indexes = state.picked, *state.right, *state.wrong
        require(all(0 <= index <= state.upto for index in indexes))
        require(self.initial.covered or not state.covered)

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        match action.name:
            case "pick" | "page" | "heap":
                return replace(state, picked=read_number(action.value, 0, state.upto))
            case "rule" if not self.ranges:
                upto = action.fields.get("upto", str(state.upto))
                return self._retyped(state, action.value, upto)
            case "guess":
                return (yield from self._guess(state, action.value))
            case "uncover":
                return replace(state, covered=not state.covered)
            case "open" if not self.ranges:
                return self._opened(Options(action.fields))
        raise unexpected()

    def study(self, state: State) -> Job[Facts]:
        return of_ranges(self.ranges, state) if self.ranges else of_rule(state)

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        return GrundyView(self.ranges, state, self.initial, ui).draw(facts)

    def paper(self, answers: bool, ui: Ui) -> Job[Html | None]:
        if not self.initial.covered:
            return None
        state = replace(self.initial, covered=not answers)
        facts = replace((yield from self.study(state)), in_reach=None)
        return GrundyView(self.ranges, state, self.initial, ui).paper(facts)

    def share(self, state: State) -> Mapping[str, str | None]:
        if self.ranges:
            return {}
        table = {"rule": state.rule, "upto": str(state.upto), "heap": str(state.picked)}
        return table | {"covered": None if state.covered == self.initial.covered else "false"}

    def _opened(self, link: Options) -> State:
        first = self.initial
        state = self._retyped(
            first, link.text("rule", first.rule), link.text("upto", str(first.upto))
        )
        picked = link.number("heap", state.picked, 0, state.upto)
        return replace(state, picked=picked, covered=link.flag("covered", first.covered))

    def _retyped(self, state: State, rule: str, upto: str) -> State:
        last = read_number(upto, 1, MAX_UPTO)
        return State(Rule.read(rule).text, last, min(state.picked, last), state.covered)

    def _guess(self, state: State, guess: str) -> Job[Update[State]]:
        """Uncovers the picked entry, and moves on to the next that is still covered."""
        entries, picked = (yield from self.study(state)).entries, state.picked
        entry, guessed = entries[picked], {*state.right, *state.wrong}
        require(guess in ("win", "loss"))
        if entry is None or not state.covered or picked in guessed:
            raise Refusal("grundy.pick_covered")
        correct = guess == entry.value.word
        news = Phrase(
            "grundy.right" if correct else "grundy.wrong",
            verdict=verdict(entry_name(self.ranges, picked), entry),
        )
        onward = (*range(picked + 1, len(entries)), *range(picked))
        following = next((i for i in onward if entries[i] and i not in guessed), None)
        if correct:
            state = replace(state, right=(*state.right, picked))
        else:
            state = replace(state, wrong=(*state.wrong, picked))
        if following is None:
            return Update(replace(state, covered=False), notices=(news,))
        return Update(replace(state, picked=following), notices=(news,))
