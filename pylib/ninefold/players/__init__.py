"""Opponents, by the name that fences use."""

from contextlib import suppress

from ninefold.games import Line
from ninefold.phrases import Refusal
from ninefold.players import mcts, perfect, random, rules, search, weighted
from ninefold.players.choice import Choice, Player, Tuning

__all__ = ["HUMAN", "PLAYERS", "Choice", "Player", "Tuning", "able_players"]

MOST_MOVES = 1_000  # with more, a player that thinks could not try each of them once
HUMAN = "human"  # in place of a player's name: a second person
PLAYERS: dict[str, Player] = {
    "random": random.PLAYER,
    "weighted": weighted.PLAYER,
    "rules": rules.PLAYER,
    "mcts": mcts.PLAYER,
    "search": search.PLAYER,
    "perfect": perfect.PLAYER,
}


def able_players(line: Line, solvable: bool) -> list[str]:
    """The names of the players that are worth offering, to carry on from a line."""
    able = []
    for name, player in PLAYERS.items():
        if (name == "perfect" and not solvable) or (player.thinks and len(line.legal) > MOST_MOVES):
            continue
        with suppress(Refusal):
            player.check(line)
            able.append(name)
    return able
