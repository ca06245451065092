"""Opponents, by the name that fences use."""

from ninefold.games import Line
from ninefold.phrases import Refusal
from ninefold.players import mcts, perfect, random, rules, search, weighted
from ninefold.players.choice import Choice, Player, Tuning

__all__ = ["HUMAN", "PLAYERS", "Choice", "Player", "Tuning", "able_players"]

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
    """The names of the players that can carry on from a line."""
    able = []
    for name, player in PLAYERS.items():
        try:
            player.check(line)
        except Refusal:
            continue
        able.append(name)
    return [name for name in able if solvable or name != "perfect"]
