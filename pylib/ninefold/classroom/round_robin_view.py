"""A round robin's table, in which each game is a button that sends `watch`, and its replays."""

from ninefold.boards.replay import replay
from ninefold.classroom.marks_table import scrolling
from ninefold.classroom.round_robin import Fixture, RoundRobin
from ninefold.ui.controls import Ui, table_head
from ninefold.ui.markup import Content, Html, join, selector, tag
from ninefold.ui.results import badge, name_text

COLUMNS = ("points", "win", "draw", "loss", "forfeits")


def league_table(robin: RoundRobin, ui: Ui) -> Html:
    standings = robin.standings()
    played = enumerate(robin.fixtures[: robin.played])
    numbers = {(game.first, game.second): number for number, game in played}

    def cell(first: int, second: int) -> Content:
        if (first, second) not in numbers:
            return tag("td")
        number = numbers[first, second]
        game = robin.fixtures[number]
        words = f"{title(robin, game, ui)}: {_outcome(robin, game, ui)}"
        label = badge(robin.result(game, first)), tag("span.unseen", words)
        kind = selector("game", forfeit=game.forfeit)
        return tag("td", ui.button(label, "watch", number, kind=kind, title=words, tabindex=-1))

    def place(points: int) -> int:
        """Players who are level share one."""
        return 1 + sum(counts["points"] > points for _, counts in standings)

    rows = (
        tag(
            "tr",
            tag("th", tag("small", place(counts["points"])), " ", robin.names[player], scope="row"),
            (tag(f"td.{name}", counts[name]) for name in COLUMNS),
            (cell(player, other) for other, _ in standings),
        )
        for player, counts in standings
    )
    names = (ui.say(f"class.column_{name}") for name in COLUMNS)
    opponents = (tag("span.opponent", robin.names[player]) for player, _ in standings)
    unfinished = robin.played < len(robin.fixtures) and tag(
        "p.note.warning", ui.say("class.unfinished", played=robin.played, games=len(robin.fixtures))
    )
    head = table_head(ui.say("class.pupil"), *names, *opponents)
    table = tag("table.marks.league", head, tag("tbody", rows))
    return join(
        unfinished,
        tag("p.key", ui.say("class.league_key")),
        scrolling(table, ui.say("class.round_robin")),
    )


def title(robin: RoundRobin, game: Fixture, ui: Ui) -> str:
    opening = robin.exercise.opening
    first, second = (
        f"{robin.names[robin.player_of(game, mark)]} ({name_text(opening.game, mark, ui.say)})"
        for mark in (opening.mover, opening.waiter)
    )
    return ui.say("class.against", first=first, second=second)


def game_replay(robin: RoundRobin, game: Fixture, rewound: int, ui: Ui) -> Html:
    return join(replay(game.line, rewound, ui), tag("p", _outcome(robin, game, ui)))


def _outcome(robin: RoundRobin, game: Fixture, ui: Ui) -> str:
    winner = robin.winner(game)
    if game.forfeit:
        loser = robin.names[robin.player_of(game, game.line.mover)]
        return ui.say("class.forfeited", name=loser, reason=game.forfeit)
    return (
        ui.say("class.draw") if winner is None else ui.say("class.wins", name=robin.names[winner])
    )
