"""A game as the fields of a link, and back."""

from ninefold.options import Options
from ninefold.players.choice import MAX_SEED
from ninefold.widgets.play.setup import Setup, State


def link_fields(setup: Setup, state: State) -> dict[str, str | None]:
    layers = ",".join(state.layers) or "none"
    player, first = setup.player(state), setup.initial
    return {
        "moves": state.moves,
        "opponent": state.opponent,
        "starts": state.starts,
        "first": state.first,
        "show": None if state.layers == first.layers else layers,
        "aid": state.aid or None,
        "strength": None if state.strength == first.strength else state.strength,
        # With it, the opponent gives the same reason for its last move.
        "seed": str(state.seed) if player and player.thinks else None,
    }


def opened_link(setup: Setup, link: Options) -> State:
    """It shows no layer or aid that the reader could not have asked for."""
    first = setup.initial
    asked = link.several("show", setup.board.layers, first.layers)
    aid = link.choice("aid", ("hint", "review"), "") if link.text("aid") else ""
    return State(
        link.text("moves", first.moves),
        link.choice("opponent", setup.opponents, first.opponent),
        link.text("starts", first.starts),
        link.text("first", first.first),
        setup.allowed_layers(asked),
        aid=aid if aid in setup.controls else "",
        seed=link.number("seed", first.seed, 0, MAX_SEED),
        strength=link.text("strength", first.strength),
    )
