"""A few levels of a game's tree, in which each node is a button that sends the action `node`."""

from collections.abc import Mapping

from ninefold.analysis.lookahead import Outlook
from ninefold.boards import board_for
from ninefold.games import Line
from ninefold.ui.controls import Ui
from ninefold.ui.drawn_tree import TreeNode, TreeRow, around, drawn_tree
from ninefold.ui.markup import Html, join, selector, spaced, tag
from ninefold.ui.results import name_of, outlook_badge, outlook_words

UNDER_A_NODE = 4  # characters of a move; a longer one would push its value out of sight
SPELT_OUT = 200  # characters of MOVES


def move_tree(
    line: Line,
    spine: Line,
    branches: Mapping[int, Mapping[str, Outlook | None]],
    levels: int,
    ui: Ui,
    *,
    arrows: bool,
) -> Html:
    """`spine` carries the reader's line on by best play. `branches` leave it, by ply.

    Where the `arrows` keys walk the tree, only the current node is a stop for the Tab key.
    """
    top = spine.until(min(branches, default=line.ply))
    rows = [TreeRow([TreeNode(_node(line, top, None, ui, arrows), opened=True)])]
    for ply, outlooks in branches.items():
        parent, chosen, moves = spine.until(ply), spine.moves[ply], list(outlooks)
        edge = "taken" if ply < line.ply else "best"
        nodes = []
        for move in around(moves, moves.index(chosen)):
            node = _node(line, parent.then(move), outlooks[move], ui, arrows)
            nodes.append(TreeNode(node, edge if move == chosen else "", move == chosen))
        hidden = len(moves) - len(nodes)
        rows.append(TreeRow(nodes, hidden > 0 and ui.say("tree.more", count=hidden)))
    return drawn_tree(rows, levels, ui.say("tree.label"))


def after_words(line: Line, ui: Ui) -> str:
    whole = len(line.text) <= SPELT_OUT
    return ui.say("tree.after", moves=line.text if whole else ("…", *line.moves[-3:]))


def _node(line: Line, node: Line, outlook: Outlook | None, ui: Ui, arrows: bool) -> Html:
    say, current = ui.say, node.moves == line.moves
    label = [after_words(node, ui) if node.moves else say("games.start")]
    under = join(move for move in node.moves[-1:] if len(move) <= UNDER_A_NODE)
    if outlook:
        mover = name_of(node.game, node.last_mover)
        label.append(say("tree.for", mark=mover, value=outlook_words(outlook, say)))
        under = join(under, outlook_badge(outlook))
    picture = tag("span.picture", board_for(node.game).small(node.position))
    return ui.button(
        spaced(picture, tag("span.under", under)),
        "node",
        node.text,
        kind=selector("node", on_path=line.extends(node)),
        aria_label=say.sentences(*label),
        aria_current=current or None,
        data_focus=current and arrows,
        tabindex=-1 if arrows and not current else 0,
    )
