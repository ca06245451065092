"""An author's options for a search figure."""

from dataclasses import dataclass
from typing import Self

from ninefold.analysis.tracing import METHODS, check_searchable
from ninefold.authored.games import read_opening
from ninefold.games import Line
from ninefold.games.leaves import leaves_of, read_tree, tree_text
from ninefold.games.numbered_tree import NumberedTree
from ninefold.options import BadOption, Options
from ninefold.phrases import Phrase, Refusal
from ninefold.players.choice import MAX_SEED
from ninefold.widgets.search.nodes import WHOLE_TREE
from ninefold.widgets.search.state import MCTS, STEPPED, State

MAX_DEPTH, MAX_PLAYOUTS = 20, 1_000


@dataclass(frozen=True)
class Setup:
    opening: Line
    initial: State
    compared: tuple[str, ...]  # the methods whose counts are shown
    by_hand: bool
    playouts: int  # this and the seed are for mcts
    seed: int

    @classmethod
    def read(cls, options: Options) -> Self:
        opening = read_opening(options)
        game, method = opening.game, options.choice("method", (*STEPPED, MCTS), "alpha-beta")
        compare = options.flag("compare", default=True)
        by_hand = options.choice("challenge", ("none", "by-hand"), "none") == "by-hand"
        with options.unclaimed() as rest:
            for option in ("depth",) if method == MCTS else ("effort", "seed"):
                if option in rest.given:
                    raise BadOption(option, Phrase("search.not_for_method", method=method))
            depth = rest.number("depth", 1, 1, MAX_DEPTH) * ("depth" in rest.given)
            playouts = rest.number("effort", 30, 1, MAX_PLAYOUTS)
            seed = rest.number("seed", 0, 0, MAX_SEED)
        if method != MCTS:
            _check_size(opening, depth)
        leaves, methods = "", tuple(METHODS)
        if isinstance(game, NumberedTree) and method != MCTS:
            leaves, methods = tree_text(game.tree), STEPPED
        if by_hand and (cause := _unfit_for_hand(opening, leaves, depth)):
            raise BadOption("challenge", cause)
        initial = State(opening.text, method, depth, leaves)
        return cls(
            opening, initial, methods if compare and not by_hand else (), by_hand, playouts, seed
        )


def _check_size(opening: Line, depth: int) -> None:
    """Adds the remedies that an author has, and a reader has not."""
    try:
        check_searchable(opening, depth)
    except Refusal as refusal:
        if refusal.reason.key != "limits.tree":
            raise
        raise Refusal("search.too_big", cause=refusal.reason) from None


def _unfit_for_hand(opening: Line, leaves: str, depth: int) -> Phrase | None:
    if not leaves:
        return Phrase("by_hand.needs_tree")
    if depth:
        return Phrase("by_hand.no_depth")
    if opening.over:
        return Phrase("by_hand.at_a_leaf")
    count = len(leaves_of(read_tree(leaves)))
    return (
        Phrase("by_hand.too_many", limit=WHOLE_TREE, leaves=count) if count > WHOLE_TREE else None
    )
