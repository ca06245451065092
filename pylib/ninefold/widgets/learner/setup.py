"""What an author chose for a `learner` fence, and the state of its matchboxes."""

from dataclasses import dataclass, field, replace
from typing import Self

from ninefold.analysis.solving import solver
from ninefold.authored.games import read_opening
from ninefold.authored.opponents import Opponent, player_named, read_opponent
from ninefold.games import AnyGame, Line, Value
from ninefold.games.game import other, per_game
from ninefold.jobs import finish
from ninefold.options import BadOption, Options, items, plain, read_number
from ninefold.phrases import Phrase, Refusal
from ninefold.players import able_players
from ninefold.players.matchboxes import MAX_BOXES, MAX_POSITIONS, Matchboxes, Menace
from ninefold.ui.openings import STARTERS, read_from

RESULTS = (Value.WIN, Value.DRAW, Value.LOSS)  # the order of rewards, and of counts of games
MAX_REWARD = 99
BATCHES = ("10", "100", "1000", "5000")  # games in one spell of training
PAGE = 12  # boxes on show at once


@dataclass(frozen=True)
class State:
    moves: str
    rewards: tuple[int, ...]
    trainer: str
    learnt: dict[str, dict[str, int]] = field(default_factory=dict)  # only the boxes that were used
    results: tuple[tuple[int, ...], ...] = ()  # of all its games, in spells of equal length
    seed: int = 0
    reward: int | None = None  # what it took from the game on the board, once that has ended
    testing: bool = False
    rewound: int = 0  # of the game that the test lost
    page: int = 0
    last_only: bool = False  # whether a reward is only for the last bead drawn

    @property
    def totals(self) -> list[int]:
        """Its wins, draws and losses."""
        return [sum(spell[index] for spell in self.results) for index in range(len(RESULTS))]


@dataclass(frozen=True)
class Setup:
    opening: Line
    boxes: Matchboxes
    first_beads: tuple[int, ...]
    authors: Opponent  # the trainer that the fence names
    trainers: list[str]
    initial: State

    @classmethod
    def read(cls, options: Options) -> Self:
        opening = read_opening(options)
        trainer = read_opponent(options, opening, "random")
        if opening.over:
            raise BadOption("moves", Phrase("play.challenge_over"))
        if not trainer.solvable:
            raise Refusal("learner.too_big", boxes=MAX_BOXES, positions=MAX_POSITIONS)
        with options.unclaimed() as rest:
            with rest.about("beads"):
                words = items(rest.text("beads", "8,4,2,1")) or [""]
                first_beads = tuple(read_number(word, 1, MAX_REWARD) for word in words)
            with rest.about("rewards"):
                rewards = read_rewards(items(rest.text("rewards", "3,1,-1")))
        if options.text("starts"):
            starts = options.choice("starts", STARTERS, "") == "opponent"
        else:  # it takes a side on which there is something to learn
            _matchboxes(
                opening.game, opening.text, opening.mover
            )  # which refuses a big game sooner
            starts = finish(solver(opening.game).value(opening.position)) is not Value.LOSS
        boxes = _matchboxes(opening.game, opening.text, opening.mover if starts else opening.waiter)
        quick = (name for name in able_players(opening, True) if not player_named(name).thinks)
        trainers = list(dict.fromkeys([trainer.name, *quick]))
        initial = State(opening.text, rewards, trainer.name, seed=trainer.tuning.seed)
        initial = replace(initial, last_only=options.flag("last-only"))
        return cls(opening, boxes, first_beads, trainer, trainers, initial)

    @property
    def mark(self) -> str:
        """The learner's."""
        return self.boxes.mark

    @property
    def readers_mark(self) -> str:
        return other(self.mark)

    def line(self, state: State) -> Line:
        return read_from(self.opening, state.moves)

    def menace(self, state: State) -> Menace:
        return Menace(self.boxes, self.first_beads, state.learnt)


def read_rewards(words: list[str]) -> tuple[int, ...]:
    def reward(word: str) -> int:
        text = plain(word).replace("−", "-")
        size = read_number(text[1:] if text[:1] in "+-" else text, 0, MAX_REWARD)
        return -size if text.startswith("-") else size

    try:
        win, draw, loss = map(reward, words)
    except (ValueError, Refusal):
        raise Refusal("learner.bad_rewards", limit=MAX_REWARD) from None
    return win, draw, loss


@per_game
def _matchboxes(game: AnyGame, moves: str, mark: str) -> Matchboxes:
    return Matchboxes(Line.read(game, moves), mark)
