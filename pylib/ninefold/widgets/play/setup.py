"""What an author chose for a `play` fence, and which side the reader has."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from ninefold.analysis.solving import solver
from ninefold.authored.games import read_opening
from ninefold.authored.opponents import Opponent, player_named, read_opponent
from ninefold.boards import Board, board_for
from ninefold.games import DRAWN, Line
from ninefold.games.tictactoe import TicTacToe
from ninefold.options import Options
from ninefold.phrases import Refusal
from ninefold.players import HUMAN, Player, Tuning, able_players
from ninefold.ui.openings import STARTERS, read_from

CHALLENGES = ("none", "safe-moves", "win", "draw")


@dataclass(frozen=True)
class State:
    moves: str
    opponent: str
    starts: str
    first: str  # the mark that moves first in the game
    layers: tuple[str, ...]
    seed: int = 0
    banked: tuple[int, ...] = (0, 0, 0)  # earlier games, in the order of `Setup.sides`
    aid: str = ""  # "hint" or "review", until the next press
    tried: tuple[str, ...] = ()  # the guesses at a safe-moves challenge
    linked: bool = False  # whether the game came from a link, and so is not the reader's to score
    strength: str = "medium"


@dataclass(frozen=True)
class Setup:
    options: Options
    opening: Line
    board: Board[Any]
    initial: State
    opponents: list[str]
    controls: set[str]
    challenge: str
    authors: Opponent  # the one that the fence names

    @classmethod
    def read(cls, options: Options) -> Self:
        opening = read_opening(options)
        authors = read_opponent(options, opening, others=[HUMAN])
        challenge = options.choice("challenge", CHALLENGES, "none")
        board = board_for(opening.game)
        known = ("opponent", "strength", "starts", "moves", "score", "hint", *board.layers)
        known += ("review", "link")
        controls = options.several("controls", known, known if challenge == "none" else ["moves"])
        # The theory would give a challenge away.
        explained = board.theory_shown and challenge == "none"
        usual = ["numbers"] * board.numbers_shown + ["theory"] * explained
        layers = options.several("show", board.layers, usual)
        starts = options.choice("starts", STARTERS, "reader")
        with options.about("challenge"):
            _check_challenge(challenge, opening, authors, starts, controls)
        first, shown = opening.game.marks[0], tuple(sorted(layers))
        initial = State(opening.text, authors.name, starts, first, shown, authors.tuning.seed)
        initial = replace(initial, strength=authors.tuning.strength)
        able = able_players(opening, authors.solvable)
        opponents = list(dict.fromkeys([*able, authors.name, HUMAN]))
        return cls(options, opening, board, initial, opponents, controls, challenge, authors)

    def player(self, state: State) -> Player | None:
        return None if state.opponent == HUMAN else player_named(state.opponent)

    def tuning(self, state: State) -> Tuning:
        """An author's effort and depth are for the opponent that the author named."""
        tuning = self.authors.tuning if state.opponent == self.authors.name else Tuning()
        return replace(tuning, strength=state.strength, seed=state.seed)

    def offers_strength(self, state: State) -> bool:
        player, tuning = self.player(state), self.tuning(state)
        takes_one = player is not None and "strength" in player.tuned_by
        return "strength" in self.controls and takes_one and not (tuning.effort or tuning.depth)

    @property
    def either_mark_starts(self) -> bool:
        """Whether two people can choose which of their marks goes first."""
        return isinstance(self.opening.game, TicTacToe) and not self.opening.moves

    def allowed_layers(self, wanted: Iterable[str]) -> tuple[str, ...]:
        """A layer that the reader cannot switch is as the author set it."""
        fixed = set(self.initial.layers) - self.controls
        return tuple(sorted(self.controls.intersection(wanted) | fixed))

    def line(self, state: State) -> Line:
        opening = self.opening
        if state.first != self.initial.first:
            opening = read_opening(Options({**self.options.given, "first": state.first}))
        return read_from(opening, state.moves)

    def reader_marks(self, state: State) -> tuple[str, ...]:
        if state.opponent == HUMAN:
            return "X", "O"
        return (self.opening.mover if state.starts == "reader" else self.opening.waiter,)

    def awaits_opponent(self, state: State, line: Line) -> bool:
        return not line.over and line.mover not in self.reader_marks(state)

    def sides(self, state: State) -> tuple[str, str, str]:
        """The winners that the score counts: the reader (or X), nobody, and the other."""
        return ("X", DRAWN, "O") if "X" in self.reader_marks(state) else ("O", DRAWN, "X")

    def score(self, state: State) -> tuple[int, ...]:
        """The game on the board counts only while it stands finished, so Undo needs no care."""
        winner = None if state.linked else self.line(state).winner
        pairs = zip(state.banked, self.sides(state), strict=True)
        return tuple(games + 1 if side == winner else games for games, side in pairs)


def _check_challenge(
    challenge: str, opening: Line, opponent: Opponent, starts: str, controls: set[str]
) -> None:
    if challenge == "none":
        return
    if opening.over:
        raise Refusal("play.challenge_over")
    if controls & {"opponent", "strength"}:
        raise Refusal("play.challenge_fixed")
    if challenge != "safe-moves":
        if opponent.name == HUMAN:
            raise Refusal("play.challenge_human")
    elif starts != "reader" or "starts" in controls:
        raise Refusal("play.challenge_reader")
    else:
        solver(opening.game).check_size(opening.position)
        if not opponent.solvable:
            raise Refusal("play.challenge_unsolved")
