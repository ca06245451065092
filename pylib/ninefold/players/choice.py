"""What a player answers: the moves it likes equally, each with its reason."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ninefold.games import AnyGame, Line
from ninefold.games.tictactoe import TicTacToe
from ninefold.jobs import Job
from ninefold.phrases import Phrase, Refusal


@dataclass(frozen=True)
class Choice:
    move: str
    reason: Phrase
    scores: Mapping[str, int] = field(default_factory=dict)
    threats: Sequence[str] = ()  # squares that would complete a line
    forks: Sequence[str] = ()  # squares that would make two threats at once


@dataclass(frozen=True)
class Player:
    choices: Callable[[AnyGame, Any], Job[Sequence[Choice]]]
    check: Callable[[Line], None] = lambda line: None  # refuses a game that it cannot play

    def moves(self, game: AnyGame, position: Any) -> Job[Sequence[str]]:
        return [choice.move for choice in (yield from self.choices(game, position))]


def classic(game: AnyGame) -> TicTacToe:
    if isinstance(game, TicTacToe) and game.classic:
        return game
    raise Refusal("players.classic_only")


def check_classic(line: Line) -> None:
    classic(line.game)
