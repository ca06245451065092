"""The table's entries, and the working behind the one that is picked."""

from dataclasses import dataclass, field

from ninefold.analysis.grundy import after_each_move, grundy
from ninefold.analysis.solving import solver
from ninefold.games import Line, Value
from ninefold.games.heap_rule import Rule
from ninefold.games.heaps import Heaps
from ninefold.games.nimbers import nimbers
from ninefold.games.periods import Period, find_period
from ninefold.jobs import Job
from ninefold.widgets.grundy.option_ranges import OptionRanges


@dataclass(frozen=True)
class State:
    rule: str  # empty in a table over a game's options
    upto: int
    picked: int
    covered: bool
    right: tuple[int, ...] = ()  # the entries that the reader has guessed, by how it went
    wrong: tuple[int, ...] = ()


@dataclass(frozen=True)
class Entry:
    value: Value  # for the player to move
    grundy: int | None = None

    @classmethod
    def worth(cls, grundy: int) -> "Entry":
        return cls(Value.WIN if grundy else Value.LOSS, grundy)


@dataclass
class Facts:
    entries: list[Entry | None]
    period: Period | None = None
    # Of the picked entry:
    winning: list[str] = field(default_factory=list)
    leaves: dict[int, str] = field(default_factory=dict)  # each value in reach, with one example
    in_reach: set[int] = field(default_factory=set)  # the entries that are one move away


def of_rule(state: State) -> Job[Facts]:
    rule = Rule.read(state.rule)
    values = yield from nimbers(rule).upto(state.upto)
    facts = Facts([Entry.worth(value) for value in values], find_period(rule, values))
    reached = yield from _work_out(Line.begin(Heaps(rule, (state.picked,))), facts)
    facts.in_reach = {sum(heaps) for heaps in reached if len(heaps) <= 1}
    return facts


def of_ranges(ranges: OptionRanges, state: State) -> Job[Facts]:
    lines, facts = [], Facts([])
    for index in range(len(ranges.cells)):
        lines.append(line := ranges.line(index))
        facts.entries.append((yield from _entry(line)) if line else None)
        yield 1
    picked = lines[state.picked]
    if picked and picked.game.impartial:
        reached = yield from _work_out(picked, facts)
        for index, (line, entry) in enumerate(zip(lines, facts.entries, strict=True)):
            # An option may change the rules, and then an equal position need not be the same one.
            if line and entry and reached.get(line.position, -1) == entry.grundy:
                facts.in_reach.add(index)
    elif picked and (yield from _entry(picked)).value is Value.WIN:
        moves = yield from solver(picked.game).moves(picked.position)
        facts.winning = [move for move, solution in moves.items() if solution.value is Value.WIN]
    return facts


def _entry(line: Line) -> Job[Entry]:
    if line.game.impartial:
        return Entry.worth((yield from grundy(line.game, line.position)))
    return Entry((yield from solver(line.game).value(line.position)))


def _work_out(line: Line, facts: Facts) -> Job[dict[tuple[int, ...], int]]:
    """Fills in the values that moves leave, and gives each position in reach with its value."""
    game, reached = line.game, {}
    for move, value in (yield from after_each_move(game, line.position)).items():
        after = game.play(line.position, move)
        reached[after] = value
        if value not in facts.leaves:
            facts.leaves[value] = game.text(after)
    return reached
