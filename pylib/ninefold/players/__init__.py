"""Opponents, by the name that fences use."""

from ninefold.games import Line
from ninefold.phrases import Refusal
from ninefold.players import perfect, random, rules, weighted
from ninefold.players.choice import Choice, Player

__all__ = ["PLAYERS", "Choice", "Player", "able_players"]

PLAYERS: dict[str, Player] = {
    "random": random.PLAYER,
    "weighted": weighted.PLAYER,
    "rules": rules.PLAYER,
    "perfect": perfect.PLAYER,
}


def able_players(line: Line) -> list[str]:
    """The names of the players that can carry on from a line."""
    able = []
    for name, player in PLAYERS.items():
        try:
            player.check(line)
        except Refusal:
            continue
        able.append(name)
    return able
