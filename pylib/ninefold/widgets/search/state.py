"""A search figure's state."""

from dataclasses import dataclass, field

from ninefold.ui.stepping import Playback

STEPPED = ("minimax", "alpha-beta")
MCTS = "mcts"
PHASES = ("select", "expand", "play_out", "back_up")  # of each of its rounds


@dataclass(frozen=True)
class NodeAnswer:
    """What the reader has written at a node, in the challenge."""

    relation: str = "exact"
    value: str = ""
    alpha: str = "−∞"
    beta: str = "+∞"


@dataclass(frozen=True)
class State(Playback):
    moves: str
    method: str
    depth: int = 0
    # The rest is for a numbered tree, whose nodes go by their `node_key`.
    leaves: str = ""
    selected: str = ""
    answers: dict[str, NodeAnswer] = field(default_factory=dict)
    cuts: tuple[str, ...] = ()
    checked: bool = False
