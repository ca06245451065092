"""The `grundy` fence: a table of who wins, over the heaps of a rule or the options of a game."""

from collections.abc import Mapping
from dataclasses import replace

from ninefold.games.heap_rule import Rule
from ninefold.games.heaps import read_rule
from ninefold.jobs import Job
from ninefold.options import Options, read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.widgets.grundy.facts import Facts, State, of_rule, of_sheet
from ninefold.widgets.grundy.sheet import Sheet
from ninefold.widgets.grundy.view import GrundyView, entry_name, verdict
from ninefold.widgets.markup import Html
from ninefold.widgets.ui import Ui
from ninefold.widgets.widget import Action, Step, Widget, require, unexpected

MAX_UPTO = 5_000


class Grundy(Widget[State, Facts]):
    def __init__(self, options: Options) -> None:
        covered = options.flag("covered")
        self.sheet = Sheet.read(options) if options.text("game") else None
        if self.sheet:
            last = len(self.sheet.cells) - 1
            first = next(filter(self.sheet.line, range(last + 1)))
            self.initial = State("", last, first, covered)
        else:
            upto = options.number("upto", 29, 1, MAX_UPTO)
            self.initial = State(
                read_rule(options).text, upto, 0 if covered else min(upto, 7), covered
            )

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        if self.sheet:
            require((state.rule, state.upto) == (self.initial.rule, self.initial.upto))
        else:
            require(1 <= state.upto <= MAX_UPTO and Rule.read(state.rule).text == state.rule)
        require(
            all(0 <= index <= state.upto for index in (state.picked, *state.right, *state.wrong))
        )
        require(self.initial.covered or not state.covered)

    def update(self, state: State, action: Action) -> Job[State | Step[State]]:
        match action.name:
            case "pick" | "page" | "heap":
                return replace(state, picked=read_number(action.value, 0, state.upto))
            case "rule" if not self.sheet:
                return self._retyped(
                    state, action.value, action.fields.get("upto", str(state.upto))
                )
            case "guess":
                return (yield from self._guess(state, action.value))
            case "uncover":
                return replace(state, covered=not state.covered)
            case "open" if not self.sheet:
                fields = {**self.share(state), **action.fields}
                opened = self._retyped(state, fields["rule"], fields["upto"])
                return replace(opened, picked=read_number(fields["heap"], 0, opened.upto))
        raise unexpected()

    def study(self, state: State) -> Job[Facts]:
        return of_sheet(self.sheet, state) if self.sheet else of_rule(state)

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        return GrundyView(self.sheet, state, self.initial.covered, ui).draw(facts)

    def share(self, state: State) -> Mapping[str, str]:
        if self.sheet:
            return {}
        return {"rule": state.rule, "upto": str(state.upto), "heap": str(state.picked)}

    def _retyped(self, state: State, rule: str, upto: str) -> State:
        last = read_number(upto, 1, MAX_UPTO)
        return State(Rule.read(rule).text, last, min(state.picked, last), state.covered)

    def _guess(self, state: State, guess: str) -> Job[Step[State]]:
        """Uncovers the picked entry, and moves on to the next that is still covered."""
        entries, picked = (yield from self.study(state)).entries, state.picked
        entry, guessed = entries[picked], {*state.right, *state.wrong}
        require(guess in ("win", "loss"))
        if entry is None or not state.covered or picked in guessed:
            raise Refusal("grundy.pick_covered")
        correct = guess == entry.value.word
        news = Phrase(
            "grundy.right" if correct else "grundy.wrong",
            verdict=verdict(entry_name(self.sheet, picked), entry),
        )
        onward = (*range(picked + 1, len(entries)), *range(picked))
        following = next((i for i in onward if entries[i] and i not in guessed), None)
        if correct:
            state = replace(state, right=(*state.right, picked))
        else:
            state = replace(state, wrong=(*state.wrong, picked))
        if following is None:
            return Step(replace(state, covered=False), notices=(news,))
        return Step(replace(state, picked=following), notices=(news,))
