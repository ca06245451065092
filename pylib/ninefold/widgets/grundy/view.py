"""The `grundy` widget's picture: the table, and beside it the working for one entry."""

from dataclasses import dataclass

from ninefold.games.heap_rule import NONE, ONE, Rule
from ninefold.games.nimbers import mex
from ninefold.games.periods import Period
from ninefold.phrases import Phrase, excerpt
from ninefold.ui.controls import Ui, row
from ninefold.ui.markup import Content, Html, join, selector, tag
from ninefold.ui.paper import instruction
from ninefold.ui.results import some
from ninefold.widgets.grundy.facts import Entry, Facts, State
from ninefold.widgets.grundy.option_ranges import Name, OptionRanges
from ninefold.widgets.grundy.plot import plot
from ninefold.widgets.grundy.table import Table, is_hidden

SHOWN_VALUES = 12  # on either side of the mex
SPELT_DIGITS = 6


def entry_name(ranges: OptionRanges | None, index: int) -> Name:
    return ranges.name(index) if ranges else Phrase("grundy.heap_of", size=index)


def verdict(name: Name, entry: Entry | None) -> Phrase:
    return Phrase(f"grundy.{entry.value.word if entry else 'none'}", name=name)


@dataclass(frozen=True)
class GrundyView:
    ranges: OptionRanges | None
    state: State
    initial: State
    ui: Ui

    def draw(self, facts: Facts | None) -> Html:
        ui, state = self.ui, self.state
        panel = tag(
            "div.panel",
            ui.status(*self._status(facts) if facts else [ui.say("grundy.table")]),
            self.initial.covered and self._guesses(),
            facts is not None and self._mex(facts),
            self.ranges is not None and row(self._reset()),
        )
        table = tag("div.panel", facts is not None and (self._table(facts), self._key(facts)))
        return join(
            not self.ranges and self._rule(),
            tag("div.beside", table, panel),
            facts is not None and not (self.ranges or state.covered) and self._pattern(facts),
        )

    def paper(self, facts: Facts) -> Html:
        table = tag("div.panel.to-fill", self._table(facts), self._key(facts))
        meaning = not self.ranges and tag("p", self._meaning(Rule.read(self.state.rule)))
        return join(instruction(self.ui.say("grundy.fill_in")), meaning, table)

    def _status(self, facts: Facts) -> list[str]:
        say, picked = self.ui.say, self.state.picked
        name = entry_name(self.ranges, picked)
        if facts.entries[picked] and is_hidden(self.state, picked):
            return [say("grundy.who_wins", name=name)]
        if self.ui.accepted == "guess":  # so it was the last
            return [say("grundy.all_guessed", count=len(self.state.right))]
        winning = some(facts.winning, 6)
        moves = say("grundy.winning", moves=winning, count=len(winning)) if winning else ""
        return [self._describe(facts, picked), moves]

    def _describe(self, facts: Facts, index: int) -> str:
        say, entry, name = self.ui.say, facts.entries[index], entry_name(self.ranges, index)
        if entry and is_hidden(self.state, index):
            return say("grundy.is_covered", name=name)
        worth = "" if not entry or entry.grundy is None else say("grundy.worth", value=entry.grundy)
        return say.sentences(say(verdict(name, entry)), worth)

    def _table(self, facts: Facts) -> Content:
        table = Table(self.state, facts, lambda index: self._describe(facts, index), self.ui)
        if not self.ranges:
            return table.strip(range(self.state.upto + 1))
        axes = self.ranges.axes
        return table.square(*axes) if len(axes) == 2 else table.strip(axes[0].values)

    def _key(self, facts: Facts) -> Html:
        say = self.ui.say
        numbers = any(entry and entry.grundy is not None for entry in facts.entries)
        return tag(
            "p.key",
            tag("span.is-loss", say("grundy.key_zero" if numbers else "grundy.key_p")),
            tag("span.is-win", say("grundy.key_n")),
            facts.in_reach is not None and tag("span.is-in-reach", say("grundy.key_reach")),
            bool(self.state.wrong) and tag("span.is-missed", say("grundy.key_missed")),
        )

    def _guesses(self) -> Html:
        ui, state = self.ui, self.state
        hidden = is_hidden(state, state.picked)
        answers = (
            ui.button(ui.say(f"grundy.guess_{word}"), "guess", word, enabled=hidden)
            for word in ("win", "loss")
        )
        uncover = ui.switch(ui.say("grundy.uncover"), "uncover", not state.covered)
        return join(row(answers), row(uncover, ui.reset()))

    def _reset(self) -> Content:
        """A covered table has it among its guesses."""
        return not self.initial.covered and self.state != self.initial and self.ui.reset()

    def _mex(self, facts: Facts) -> Content:
        say, entry = self.ui.say, facts.entries[self.state.picked]
        if entry is None or entry.grundy is None or is_hidden(self.state, self.state.picked):
            return None
        least = mex(facts.leaves)
        below = range(max(0, least - SHOWN_VALUES), least)
        above = sorted(value for value in facts.leaves if value > least)

        def chip(value: int) -> Html:
            example = say("grundy.missing") if value == least else excerpt(facts.leaves[value], 12)
            example = example.replace(",", ", ")  # or two heaps would read as one number
            return tag(selector("li", least=value == least), tag("b", value), tag("small", example))

        chips = (
            below.start > 0 and tag("li", "…"),
            map(chip, [*below, least, *above[:SHOWN_VALUES]]),
            len(above) > SHOWN_VALUES and tag("li", "…"),
        )
        heading = tag("p", say("grundy.leaves" if facts.leaves else "grundy.no_moves"))
        return tag(
            "div.mex", heading, tag("ol.chips", chips), tag("p", say("grundy.mex", value=least))
        )

    def _rule(self) -> Html:
        ui, state = self.ui, self.state
        rule = ui.box(ui.say("grundy.rule"), None, "value", state.rule)
        upto = ui.box(ui.say("grundy.upto"), None, "upto", str(state.upto), inputmode="numeric")
        meaning = tag("p.meaning", self._meaning(Rule.read(state.rule)))
        form = ui.form("rule", rule, upto, kind="entry.rule")
        return join(row(form, self._reset(), ui.link()), meaning)

    def _meaning(self, rule: Rule) -> str:
        say = self.ui.say
        if all(digit == NONE | ONE for _, digit in rule.digits):
            return say("grundy.takes", takes=some([str(take) for take, _ in rule.digits]))
        sentences = [say(f"grundy.digit_{digit}", count=take) for take, digit in rule.digits]
        return say.sentences(*some(sentences, SPELT_DIGITS))

    def _pattern(self, facts: Facts) -> Html:
        values = [entry.grundy or 0 for entry in facts.entries if entry]
        period = facts.period
        standing = "none" if period is None else "proved" if period.proved else "seen"
        words = tag(f"p.note.period.{standing}", self._period(period), data_period=standing)
        return join(plot(values, period, self.state.picked, self.ui), words)

    def _period(self, period: Period | None) -> Content:
        say = self.ui.say
        if period is None:
            return say("grundy.no_period", last=self.state.upto)
        standing = "proved" if period.proved else "seen"
        claim = say(f"grundy.period_{standing}", length=period.length, start=period.start)
        why = say(f"grundy.why_{standing}", needs=period.needs)
        return tag("strong", say(f"grundy.{standing}")), say.sentences(claim, why)
