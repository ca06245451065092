"""Players against each other, and against every possible opponent."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from ninefold.analysis.counting import check_size
from ninefold.games import DRAWN, AnyGame, Line
from ninefold.games.line import mover, victor
from ninefold.jobs import STEPS_PER_PAUSE, Job

# The moves that a player might make in a position, each as likely as the others.
Strategy = Callable[[AnyGame, Any], Job[Sequence[str]]]


def odds(opening: Line, first: Strategy, second: Strategy) -> Job[dict[str, Fraction]]:
    """The exact chance that each mark wins, and of a draw. `first` has the game's first mark."""
    game, ply = opening.game, opening.ply
    check_size(game, opening.position)
    chances = dict.fromkeys((*game.marks, DRAWN), Fraction(0))
    layer = {opening.position: Fraction(1)}
    while layer:
        following: dict[Any, Fraction] = {}
        for position, chance in layer.items():
            mark = mover(game, position, ply)
            if not game.moves(position):
                chances[victor(mark, game.outcome(position))] += chance
                continue
            moves = yield from (first if mark == game.marks[0] else second)(game, position)
            for move in moves:
                after = game.play(position, move)
                following[after] = following.get(after, 0) + chance / len(moves)
            yield 1
        layer, ply = following, ply + 1
    return chances


def every_game(opening: Line, player: Strategy, mark: str) -> Job[dict[str, list[Line]]]:
    """All the games that a player can be led into, under any tie-break, by winner."""
    game = opening.game
    check_size(game, opening.position)
    games: dict[str, list[Line]] = {winner: [] for winner in (*game.marks, DRAWN)}
    chosen: dict[Any, Sequence[str]] = {}
    stack = [opening]
    steps = 0
    while stack:
        line = stack.pop()
        moves = line.legal
        if line.winner:
            games[line.winner].append(line)
        elif line.mover == mark:
            if line.position not in chosen:
                chosen[line.position] = yield from player(game, line.position)
            moves = chosen[line.position]
        stack += [line.then(move) for move in reversed(moves)]
        steps += 1
        if steps % STEPS_PER_PAUSE == 0:
            yield STEPS_PER_PAUSE
    return games
