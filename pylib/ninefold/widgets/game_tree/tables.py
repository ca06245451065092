"""The inspector's two tables: the moves out of a node, and the tree below it by ply."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from ninefold.analysis.counting import Layer
from ninefold.games import AnyGame, Line
from ninefold.ui.controls import Ui, table_head
from ninefold.ui.markup import Html, join, selector, tag
from ninefold.ui.results import (
    WINNERS,
    badge,
    bar,
    count_text,
    name_of,
    outlook_words,
    some,
    winner_words,
)
from ninefold.widgets.game_tree.facts import PAGE, Branch


def moves_table(branches: Sequence[Branch], line: Line, page: int, ui: Ui) -> Html:
    say, game = ui.say, line.game
    best = max(branch.solution.merit for branch in branches)
    counted = bool(branches[0].winners)
    pages = ceil(len(branches) / PAGE)

    def table_row(branch: Branch) -> Html:
        twins = len(branch.twins) > 1 and say("tree.twins", moves=some(branch.twins))
        button = ui.button(
            (branch.move, twins and tag("small", f"×{len(branch.twins)}")),
            "move",
            branch.move,
            kind="control.move",
            data_move=branch.move,
            title=twins or None,
            aria_label=say.sentences(say("tree.make", move=branch.move), twins or ""),
        )
        return tag(
            selector("tr", best=branch.solution.merit == best),
            tag("th", button, scope="row"),
            tag("td", badge(branch.solution.value, outlook_words(branch.solution, say))),
            counted and tag("td.results", _counts(game, branch.winners, ui), bar(branch.winners)),
        )

    names = say("tree.move"), say("tree.value_for", mark=name_of(game, line.mover))
    head = table_head(*names, _legend(game, ui)) if counted else table_head(*names)
    shown = branches[page * PAGE :][:PAGE]
    pager = ui.pager(page, pages, say("tree.earlier"), say("tree.later"))
    return join(tag("table.branches", head, tag("tbody", map(table_row, shown))), pager)


def ply_table(game: AnyGame, layers: Sequence[Layer], merged: bool, ui: Ui) -> Html:
    say = ui.say
    most = max(layer.winners.total() for layer in layers)
    different = sum(layer.new_positions for layer in layers)

    def line(name: str | int, part: Sequence[Layer], positions: int, charted: bool) -> Html:
        winners = sum((layer.winners for layer in part), Counter[str]())
        numbers = [sum(layer.nodes for layer in part), positions, winners.total()]
        chart = winners.total() > 0 and (_counts(game, winners, ui), charted and bar(winners, most))
        cells = (tag("td.count", count_text(number)) for number in numbers)
        return tag("tr", tag("th", name, scope="row"), cells, tag("td.results", chart))

    names = (say(f"tree.{name}") for name in ("ply", "nodes", "positions", "games_ending"))
    table = tag(
        "table.plies",
        tag("caption", say("tree.by_ply_merged" if merged else "tree.by_ply_all")),
        table_head(*names, _legend(game, ui)),
        tag("tbody", (line(layer.ply, [layer], layer.positions, charted=True) for layer in layers)),
        tag("tfoot", line(say("tree.total"), layers, different, charted=False)),
    )
    return tag("div.scrolls", table, tabindex=0, role="group", aria_label=say("tree.by-ply"))


def _legend(game: AnyGame, ui: Ui) -> Html:
    names = (tag(f"span.won-{winner}", winner_words(game, winner, ui.say)) for winner in WINNERS)
    return tag(selector("span.counts", long=game.players != ("X", "O")), names)


def _counts(game: AnyGame, winners: Counter[str], ui: Ui) -> Html:
    def count(winner: str) -> Html:
        name = tag("span.unseen", f" {winner_words(game, winner, ui.say)} ")
        return tag(f"span.won-{winner}", name, count_text(winners[winner]))

    return tag(selector("span.counts", long=winners.total() > 10**6), map(count, WINNERS))
