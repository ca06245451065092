"""What a player answers: the moves it likes equally, each with its reason."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self, TypeAlias

from ninefold.analysis.appraising import scaled_effort
from ninefold.analysis.chance import pick, seed_at
from ninefold.analysis.lookahead import Outlook
from ninefold.analysis.sampling import Sample
from ninefold.games import AnyGame, Line
from ninefold.games.tictactoe import TicTacToe
from ninefold.job_cache import cached_job
from ninefold.jobs import Job
from ninefold.options import BadOption, Options
from ninefold.phrases import Phrase, Refusal

STRENGTHS = {"easy": 0.1, "medium": 1, "hard": 10}  # times a player's usual effort
MAX_EFFORT, MAX_DEPTH, MAX_SEED = 1_000_000, 1_000, 2**32 - 1

Note: TypeAlias = Outlook | Sample


@dataclass(frozen=True)
class Choice:
    move: str
    reason: Phrase
    scores: Mapping[str, int] = field(default_factory=dict)
    threats: Sequence[str] = ()  # squares that would complete a line
    forks: Sequence[str] = ()  # squares that would make two threats at once
    notes: Mapping[str, Note] = field(default_factory=dict)  # on each move that it weighed
    expects: Sequence[str] = ()  # the moves that it thinks will follow


@dataclass(frozen=True)
class Tuning:
    """How hard a player tries. Most players take no notice."""

    strength: str = "medium"
    effort: int = 0  # in place of a strength
    depth: int = 0
    seed: int = 0
    mark: str = "X"  # its own

    @classmethod
    def read(cls, options: Options) -> Self:
        def number(name: str, most: int) -> int:
            given = options.number(name, 1, 1, most)
            return given if name in options.given else 0

        strength = options.choice("strength", STRENGTHS, "medium")
        effort, depth = number("effort", MAX_EFFORT), number("depth", MAX_DEPTH)
        if effort and "strength" in options.given:
            raise BadOption("effort", Phrase("players.effort_or_strength"))
        return cls(strength, effort, depth, options.number("seed", 0, 0, MAX_SEED))

    def effort_in(self, game: AnyGame, usual: int) -> int:
        return self.effort or scaled_effort(game, round(usual * STRENGTHS[self.strength]))


USUAL = Tuning()


@dataclass(frozen=True)
class Player:
    choices: Callable[..., Job[Sequence[Choice]]]  # takes a game, a position and perhaps a Tuning
    check: Callable[[Line], None] = lambda line: None  # refuses a game that it cannot play
    thinks: bool = False  # if so it takes a Tuning, and may take a while
    tuned_by: tuple[str, ...] = ()  # the options that make a difference to it

    def moves(self, game: AnyGame, position: Any) -> Job[Sequence[str]]:
        return [choice.move for choice in (yield from self.choices(game, position))]

    def consider(self, line: Line, tuning: Tuning) -> Job[Sequence[Choice]]:
        """Its choices at the end of a line, in the game that has the tuning's seed."""
        if not self.thinks:
            return self.choices(line.game, line.position)
        tuning = replace(tuning, seed=seed_at(tuning.seed, line.ply), mark=line.mover)
        return _remembered(self, line.game, line.position, tuning)

    def decide(self, line: Line, tuning: Tuning) -> Job[Choice]:
        return pick(
            (yield from self.consider(line, tuning)), Random(seed_at(tuning.seed, line.ply))
        )

    def take_turn(self, line: Line, tuning: Tuning) -> Job[Line]:
        """The line after as many moves as it has in a row."""
        mark = line.mover
        while not line.over and line.mover == mark:
            line = line.then((yield from self.decide(line, tuning)).move)
            line.game.vet(line.position)
        return line


_remembered = cached_job(lambda player, *question: player.choices(*question), kept=256)


def classic(game: AnyGame) -> TicTacToe:
    if isinstance(game, TicTacToe) and game.classic:
        return game
    raise Refusal("players.classic_only")


def check_classic(line: Line) -> None:
    classic(line.game)
