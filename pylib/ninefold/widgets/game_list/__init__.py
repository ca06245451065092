"""The `game-list` fence: browse, filter, replay and download the record of every game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil

from ninefold.analysis.counting import check_countable, tally
from ninefold.analysis.listing import Record, Selection, csv_lines
from ninefold.authored.games import read_opening
from ninefold.boards.replay import replay, rewind
from ninefold.games import Line
from ninefold.jobs import Job
from ninefold.options import Options, read_number
from ninefold.phrases import Refusal
from ninefold.ui.controls import Ui, row, table_head
from ninefold.ui.markup import Html, join, tag
from ninefold.ui.openings import read_from
from ninefold.ui.results import WINNERS, standing, winner_words
from ninefold.ui.typed_json import MAX_INTEGER
from ninefold.ui.widget import Action, Download, Update, Widget, require, unexpected

PAGE = 8
MAX_DOWNLOAD = 1_000_000
MAX_LENGTH = 100_000
ANY = "any"


@dataclass(frozen=True)
class State:
    opening: str
    winner: str
    length: int  # 0 for any
    chosen: int = 0  # the record being replayed, counted within the selection; it sets the page
    rewound: int = 0  # how many of its moves are taken back


@dataclass(frozen=True)
class Facts:
    count: int
    page: list[Record]
    lengths: list[int]


class GameList(Widget[State, Facts]):
    def __init__(self, options: Options) -> None:
        self.opening = read_opening(options)
        self.initial = _read_filters(options, State(self.opening.text, ANY, 0))
        check_countable(self.opening)

    def start(self) -> State:
        return self.initial

    def check(self, state: State) -> None:
        require(state.winner in (ANY, *WINNERS))
        require(min(state.length, state.chosen, state.rewound) >= 0)
        self._selection(state)

    def update(self, state: State, action: Action) -> Job[State | Update[State]]:
        count = yield from self._selection(state).count()
        match action.name:
            case "opening":
                opening = read_from(self.opening, action.value).text
                return State(opening, state.winner, state.length)
            case "winner" | "length":
                return _read_filters(Options({action.name: action.value}), state)
            case "record" | "page" | "jump":
                digits = action.value.replace(",", "").replace("，", "")  # as the list prints them
                chosen = read_number(digits, 1, min(max(count, 1), MAX_INTEGER)) - 1
                return replace(state, chosen=chosen, rewound=0)
            case "rewind":
                return replace(state, rewound=read_number(action.value, 0, MAX_LENGTH))
            case "download":
                if count > MAX_DOWNLOAD:
                    raise Refusal("limits.download", count=count, limit=MAX_DOWNLOAD)
                return Update(state, Download("games.csv", _csv(self._selection(state))))
            case "open":
                return (yield from self._opened(Options(action.fields)))
        raise unexpected()

    def study(self, state: State) -> Job[Facts]:
        selection = self._selection(state)
        count = yield from selection.count()
        endings = yield from tally(self.opening.game).endings(self.opening.position)
        lengths = sorted({self.opening.ply + plies for _, plies in endings} | {state.length})
        first = _within(state, count).chosen // PAGE * PAGE
        page = list(islice(selection.records(skip=first), PAGE))
        return Facts(count, page, lengths)

    def view(self, state: State, facts: Facts | None, ui: Ui) -> Html:
        if facts is None:
            return join(self._filters(state, [state.length], ui), ui.status())
        filters = self._filters(state, facts.lengths, ui)
        state = _within(state, facts.count)
        if not facts.count:
            return join(filters, ui.status(ui.say("list.none")), row(ui.reset()))
        game = Line.read(self.opening.game, facts.page[state.chosen % PAGE].moves)
        shown = rewind(game, state.rewound)
        status = ui.status(
            ui.say("list.count", count=facts.count),
            ui.say("list.replaying", number=state.chosen + 1, ply=shown.ply, length=game.ply),
            standing(shown, ui.say),
        )
        records = tag("div.panel.records", _table(state, facts, ui), _pager(state, facts.count, ui))
        tools = row(ui.button(ui.say("list.download"), "download"), ui.reset(), ui.link())
        browser = tag("div.panel.browser", records, replay(game, state.rewound, ui))
        return join(filters, status, browser, tools)

    def share(self, state: State) -> Mapping[str, str | None]:
        return {
            "moves": state.opening,
            "winner": state.winner,
            "length": str(state.length or ANY),
            "record": str(state.chosen + 1),
            "back": str(state.rewound) if state.rewound else None,
        }

    def _opened(self, link: Options) -> Job[State]:
        opening = read_from(self.opening, link.text("moves", self.initial.opening)).text
        state = _read_filters(link, replace(self.initial, opening=opening))
        count = yield from self._selection(state).count()
        chosen = link.number("record", 1, 1, max(count, 1)) - 1
        return replace(state, chosen=chosen, rewound=link.number("back", 0, 0, MAX_LENGTH))

    def _selection(self, state: State) -> Selection:
        winner = None if state.winner == ANY else state.winner
        return Selection(read_from(self.opening, state.opening), winner, state.length or None)

    def _filters(self, state: State, lengths: list[int], ui: Ui) -> Html:
        say = ui.say
        winners = {ANY: say("list.any")} | {
            w: winner_words(self.opening.game, w, say) for w in WINNERS
        }
        plies = {ANY: say("list.any")} | {str(n): say("list.plies", count=n) for n in lengths if n}
        return row(
            ui.entry(say("list.opening"), "opening", state.opening),
            ui.select(say("list.result"), "winner", winners, state.winner),
            ui.select(say("list.length"), "length", plies, str(state.length or ANY)),
        )


def _within(state: State, count: int) -> State:
    """A course's game may have fewer games than when the reader's choice was saved."""
    return replace(state, chosen=min(state.chosen, max(count - 1, 0)))


def _read_filters(options: Options, state: State) -> State:
    winner = options.choice("winner", (ANY, *WINNERS), state.winner)
    if options.text("length", str(state.length or ANY)) == ANY:
        return State(state.opening, winner, 0)
    return State(state.opening, winner, options.number("length", state.length, 1, MAX_LENGTH))


def _csv(selection: Selection) -> Job[str]:
    lines, chunks = csv_lines(selection.records()), []
    while chunk := list(islice(lines, 2000)):
        chunks.append("".join(chunk))
        yield len(chunk)
    return "".join(chunks)


def _table(state: State, facts: Facts, ui: Ui) -> Html:
    def line(index: int, record: Record) -> Html:
        chosen = index == state.chosen
        text = record.moves or "–"
        moves = ui.button(text, "record", index + 1, kind="record", aria_pressed=chosen)
        cells = tag("td.count", f"{index + 1:,}"), tag("th", moves, scope="row")
        rest = tag("td", record.board), tag(f"td.won-{record.winner}", record.winner)
        return tag("tr.chosen" if chosen else "tr", cells, rest)

    # The columns keep the names that they have in the CSV file.
    head = table_head("#", "MOVES", "BOARD", "WINNER")
    body = (line(*numbered) for numbered in enumerate(facts.page, state.chosen // PAGE * PAGE))
    return tag("div.scrolls", tag("table", head, tag("tbody", body)))


def _pager(state: State, count: int, ui: Ui) -> Html:
    page, last = state.chosen // PAGE, ceil(min(count, MAX_INTEGER) / PAGE) - 1
    targets = {"first": 0, "previous": max(page - 1, 0), "next": min(page + 1, last), "last": last}
    arrows = (
        ui.arrow(glyph, ui.say(f"list.{name}"), "page", target * PAGE + 1, target != page)
        for glyph, (name, target) in zip("«‹›»", targets.items(), strict=True)
    )
    jump = ui.entry(ui.say("list.jump"), "jump", str(state.chosen + 1), inputmode="numeric")
    return row(arrows, jump)
